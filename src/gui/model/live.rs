//! A match that is being played.

use super::{Keeper, MatchStats, Motion, Transport, Viewer};
use crate::params::{Params, Players};
use crate::replay::Replay;
use crate::session::Session;
use crate::sim::{Event, Game, Input, Inputs, Side, TICKS_PER_SECOND, Tick};

/// The timeline and the plots show this much of a match while it runs.
const TRAILING_VIEW: Tick = 60 * TICKS_PER_SECOND;

#[derive(Debug)]
pub struct Live {
    session: Session,
    pub figures: MatchStats,
    pub transport: Transport,
    pub keeper: Keeper,
    /// The match so far, while it is scrubbed back.
    pub review: Option<Viewer>,
    /// The paused game as it was before the latest change to the tuning.
    pub before_change: Option<Game>,
}

impl Live {
    pub fn new(session: Session, motion: Motion) -> Self {
        let replay = recording(&session);
        let mut live = Self {
            figures: MatchStats::of(replay),
            transport: Transport::new(replay.ticks(), motion),
            keeper: Keeper::new(replay.ticks()),
            review: None,
            before_change: None,
            session,
        };
        live.trail_view();
        live
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn replay(&self) -> &Replay {
        recording(&self.session)
    }

    /// The recording, with what keeps it safe.
    pub fn keeping(&mut self) -> (&mut Keeper, &Replay) {
        (&mut self.keeper, recording(&self.session))
    }

    pub fn inputs(&self) -> Inputs {
        self.session.inputs()
    }

    pub fn players(&self) -> Players {
        self.session.lineup().stand_ins()
    }

    pub fn has_a_person(&self) -> bool {
        Side::BOTH.iter().any(|side| self.players().of(*side).is_person())
    }

    /// Won, or as long as a replay can be.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub fn is_running(&self) -> bool {
        self.transport.is_moving()
    }

    pub fn pause(&mut self) {
        self.transport.motion = Motion::Paused;
    }

    pub fn resume(&mut self) {
        self.review = None;
        self.transport.motion = if self.is_over() { Motion::Paused } else { Motion::Forward };
    }

    pub fn seat(&mut self, players: Players) {
        for side in Side::BOTH {
            self.session.seat(side, players.of(side));
        }
    }

    /// A person can have slow motion, but nothing faster than life.
    pub fn set_speed(&mut self, speed: f64) {
        self.transport.speed = if self.has_a_person() { speed.min(1.0) } else { speed };
    }

    pub fn hold(&mut self, side: Side, input: Input) {
        self.session.hold(side, input);
    }

    pub fn retune(&mut self, params: &Params) {
        self.session.retune(params.clone());
    }

    /// Plays up to the moment `at`, in ticks. True if a whole tick was played.
    pub fn play_to(&mut self, at: f64, on_event: &mut impl FnMut(Event)) -> bool {
        let before = self.replay().ticks();
        self.transport.at = at;
        self.session.play_to_with(self.transport.tick(), on_event);
        if self.is_over() {
            self.transport.at = self.replay().ticks().into();
            self.pause();
        }
        let played = self.replay().ticks() > before;
        if played {
            self.figures.catch_up(recording(&self.session));
            self.before_change = None;
            self.trail_view();
        }
        played
    }

    /// Pauses, and opens the match so far for scrubbing.
    pub fn look_back(&mut self) -> &mut Viewer {
        self.pause();
        let (replay, transport) = (recording(&self.session), &self.transport);
        let name = || self.keeper.file_name().unwrap_or_else(|| "this match".to_owned());
        self.review.get_or_insert_with(|| Viewer::new(replay.clone(), name(), transport.clone()))
    }

    fn trail_view(&mut self) {
        let from = self.replay().ticks().saturating_sub(TRAILING_VIEW);
        self.transport.zoom = Some((from.into(), TRAILING_VIEW.into()));
    }
}

fn recording(session: &Session) -> &Replay {
    session.replay().expect("a match in the window is always recorded")
}
