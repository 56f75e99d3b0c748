use std::path::PathBuf;

use super::autosave::MatchAutosave;
use super::{Drill, LiveMatch};
use crate::gui::date::recording_date;
use crate::gui::outbox::FeatureAction;
use crate::gui::sound::Tone;
use crate::gui::timeline::Motion;
use crate::params::{Params, PlayerKind, Players, Side};
use crate::replay::PersonNumber;
use crate::session::Session;
use crate::sim::{Input, TICKS_PER_SECOND, Tick};
use crate::store::Home;

/// The match behind the title starts again before it has grown large.
const LONGEST_DEMO: Tick = 10 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Ends the match in hand, if there is one, and starts the next.
    Start,
    /// The same, but a drill or a branch starts over as it began.
    Restart,
    /// Plays the ball that was just missed again.
    Retry,
    StartDrill(Drill),
    Pause,
    Resume,
    /// Pauses, and plays one tick.
    Step,
    Speed(f64),
    Seat(Side, PlayerKind),
    ToTitle,
}

impl FeatureAction for PlayAction {}

/// What a new match is played with.
pub struct MatchSetup {
    pub params: Params,
    pub players: Players,
    pub persons: [PersonNumber; 2],
    pub preset_name: String,
}

pub struct Play {
    pub(super) home: Home,
    /// Where a match goes that cannot be saved at home when there is no one left to ask.
    pub(super) rescue_folder: PathBuf,
    pub next_seed: u64,
    /// The match behind the title screen. It is never saved.
    demo: LiveMatch,
    /// `None` on the title screen.
    pub(super) current: Option<LiveMatch>,
    /// Matches that are over and could not be written.
    pub(super) unsaved: Vec<LiveMatch>,
    /// Goes up whenever a match may have been saved.
    pub(super) saves: u64,
}

impl Play {
    pub fn new(home: Home, rescue_folder: PathBuf, seed: u64, params: &Params) -> Self {
        let demo = demo(params, !seed);
        let (current, unsaved) = (None, Vec::new());
        Self { home, rescue_folder, next_seed: seed, demo, current, unsaved, saves: 0 }
    }

    pub fn current(&self) -> Option<&LiveMatch> {
        self.current.as_ref()
    }

    pub fn demo(&self) -> &LiveMatch {
        &self.demo
    }

    pub fn apply(&mut self, action: PlayAction, setup: MatchSetup) {
        match (action, &mut self.current) {
            (PlayAction::Start, _) | (PlayAction::Restart, None) => self.start(setup),
            (PlayAction::Restart, Some(live)) => match (live.drill.take(), live.taken_over_at) {
                (Some(drill), _) => self.serve_drill(drill.restarted(), setup.players),
                (None, Some(tick)) => self.retry(tick),
                (None, None) => self.start(setup),
            },
            (PlayAction::Retry, Some(live)) => match (live.drill.take(), live.retry_tick()) {
                (Some(drill), _) => self.serve_drill(drill, setup.players),
                (None, Some(tick)) => self.retry(tick),
                (None, None) => {}
            },
            (PlayAction::StartDrill(drill), _) => self.serve_drill(drill, setup.players),
            (PlayAction::ToTitle, _) => _ = self.end_match(),
            (PlayAction::Pause, Some(live)) => live.pause(),
            (PlayAction::Resume, Some(live)) => live.resume(),
            (PlayAction::Step, Some(live)) => live.step(),
            (PlayAction::Speed(speed), Some(live)) => live.set_speed(speed),
            (PlayAction::Seat(side, kind), Some(live)) => {
                live.seat(side, kind, setup.persons[side]);
            }
            (_, None) => {}
        }
    }

    fn start(&mut self, setup: MatchSetup) {
        let mut session = Session::recorded(setup.params, self.next_seed, setup.players);
        self.next_seed = self.next_seed.wrapping_add(1);
        if let Some(about) = session.about_mut() {
            (about.preset, about.persons) = (setup.preset_name, setup.persons);
        }
        self.begin(session, Motion::Forward);
    }

    /// Makes `session`, which has been taken over from a replay, the match in hand. It is paused.
    pub fn take_over(&mut self, session: Session) {
        let live = self.begin(session, Motion::Paused);
        live.taken_over_at = Some(live.replay().ticks());
    }

    /// Makes `session`, which records, the match in hand.
    pub(super) fn begin(&mut self, mut session: Session, motion: Motion) -> &mut LiveMatch {
        self.end_match();
        if let Some(about) = session.about_mut() {
            about.recorded = recording_date();
        }
        self.current.insert(LiveMatch::new(session, motion))
    }

    /// Sends the drill's next ball or, after the last, leaves the court as it is.
    fn serve_drill(&mut self, mut drill: Drill, players: Players) {
        if let Some(session) = drill.serve(players) {
            let live = self.begin(session, Motion::Forward);
            live.autosave = MatchAutosave::never();
            live.get_ready();
        } else if let Some(live) = &mut self.current {
            live.pause();
        }
        if let Some(live) = &mut self.current {
            live.drill = Some(drill);
        }
    }

    /// A number that changes whenever a match may have been saved.
    pub fn saves(&self) -> u64 {
        self.saves
    }

    /// Sets the skill that `side` keeps for the match in hand alone.
    pub fn keep_skill(&mut self, side: Side, skill: Option<f64>) {
        if let Some(live) = &mut self.current {
            live.recorded_skills[side] = skill;
        }
    }

    /// Makes a live edit of whatever differs from `params`.
    pub fn retune(&mut self, params: &Params, is_dragging: bool) {
        self.current.as_mut().unwrap_or(&mut self.demo).retune(params, is_dragging);
    }

    /// Gives a person's input.
    pub fn hold(&mut self, side: Side, input: Input) {
        if let Some(live) = &mut self.current {
            live.hold(side, input);
        }
    }

    /// Lets time pass on the court, and gives the tone that is to be heard.
    pub fn run(&mut self, seconds: f64, has_hit_stops: bool) -> Option<Tone> {
        if let Some(live) = &mut self.current {
            let (was_running, players) = (live.is_running(), live.players());
            let tone = live.run(seconds, has_hit_stops);
            if let Some(mut drill) = live.drill.take_if(|_| was_running) {
                if drill.follow(live.replay(), seconds) {
                    self.serve_drill(drill, players);
                } else {
                    live.drill = Some(drill);
                }
            }
            return tone;
        }
        self.demo.run(seconds, has_hit_stops);
        let game = self.demo.game();
        if self.demo.is_over() || game.state().tick > LONGEST_DEMO {
            self.demo = demo(game.params(), game.seed().wrapping_add(1));
        }
        None
    }
}

fn demo(params: &Params, seed: u64) -> LiveMatch {
    LiveMatch::new(Session::recorded(params.clone(), seed, Players::AI), Motion::Forward)
}
