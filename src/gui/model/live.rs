//! A match that is being played.

use super::{Figures, Keeper, Motion, Transport, Viewer};
use crate::ai::Seats;
use crate::params::{Params, Players};
use crate::replay::{Recorder, Replay};
use crate::sim::{Advance, Event, Game, Input, Side, TICKS_PER_SECOND, Tick};

/// The timeline and the plots show this much of a match while it runs.
const TRAILING_VIEW: Tick = 60 * TICKS_PER_SECOND;

#[derive(Debug)]
pub struct Live {
    recorder: Recorder,
    seats: Seats,
    pub figures: Figures,
    pub transport: Transport,
    pub keeper: Keeper,
    /// The match so far, while it is scrubbed back.
    pub review: Option<Viewer>,
    /// The paused game as it was before the latest change to the tuning.
    pub before_change: Option<Game>,
}

impl Live {
    pub fn new(recorder: Recorder, motion: Motion) -> Self {
        let replay = recorder.replay();
        let mut live = Self {
            seats: Seats::new(replay.about.players, recorder.game()),
            figures: Figures::of(replay),
            transport: Transport::new(replay.ticks(), motion),
            keeper: Keeper::new(replay.ticks()),
            review: None,
            before_change: None,
            recorder,
        };
        live.trail_view();
        live
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn replay(&self) -> &Replay {
        self.recorder.replay()
    }

    /// The recording, with what keeps it safe.
    pub fn keeping(&mut self) -> (&mut Keeper, &Replay) {
        (&mut self.keeper, self.recorder.replay())
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn players(&self) -> Players {
        self.seats.players()
    }

    pub fn has_a_person(&self) -> bool {
        Side::BOTH.iter().any(|side| self.players().of(*side).is_human())
    }

    /// Won, or as long as a replay can be.
    pub fn is_over(&self) -> bool {
        self.game().state().is_over() || self.recorder.is_full()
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
        if players != self.players() && !self.is_over() {
            self.seats = Seats::new(players, self.game());
            self.recorder.about_mut().players = players;
        }
    }

    /// A person can have slow motion, but nothing faster than life.
    pub fn set_speed(&mut self, speed: f64) {
        self.transport.speed = if self.has_a_person() { speed.min(1.0) } else { speed };
    }

    pub fn hold(&mut self, side: Side, input: Input) {
        self.seats.hold(side, input);
    }

    pub fn retune(&mut self, params: &Params) {
        if params != self.game().params() && !self.is_over() {
            self.recorder.retune(params.clone());
            self.seats.retune(self.recorder.game());
        }
    }

    /// Plays up to the moment `at`, in ticks. True if a whole tick was played.
    pub fn play_to(&mut self, at: f64, on_event: &mut impl FnMut(Event)) -> bool {
        let before = self.replay().ticks();
        self.transport.at = at;
        self.seats.play(&mut self.recorder, self.transport.tick(), on_event);
        if self.is_over() {
            self.transport.at = self.replay().ticks().into();
            self.pause();
        }
        let played = self.replay().ticks() > before;
        if played {
            self.figures.catch_up(self.recorder.replay());
            self.before_change = None;
            self.trail_view();
        }
        played
    }

    /// Pauses, and opens the match so far for scrubbing.
    pub fn look_back(&mut self) -> &mut Viewer {
        self.pause();
        let (replay, transport) = (self.recorder.replay(), &self.transport);
        let name = || self.keeper.file_name().unwrap_or_else(|| "this match".to_owned());
        self.review.get_or_insert_with(|| Viewer::new(replay.clone(), name(), transport.clone()))
    }

    fn trail_view(&mut self) {
        let from = self.replay().ticks().saturating_sub(TRAILING_VIEW);
        self.transport.zoom = Some((from.into(), TRAILING_VIEW.into()));
    }
}
