use std::path::PathBuf;

use super::LiveMatch;
use crate::gui::date::recording_date;
use crate::gui::outbox::FeatureAction;
use crate::gui::sound::Tone;
use crate::gui::timeline::Motion;
use crate::params::{Params, PlayerKind, Players, Side};
use crate::session::Session;
use crate::sim::{Input, TICKS_PER_SECOND, Tick};
use crate::store::Home;

/// The match behind the title starts again before it has grown large.
const LONGEST_DEMO: Tick = 10 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub enum PlayAction {
    /// Ends the match in hand, if there is one, and starts the next.
    Start,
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
}

impl Play {
    pub fn new(home: Home, rescue_folder: PathBuf, seed: u64, params: &Params) -> Self {
        let demo = demo(params, !seed);
        Self { home, rescue_folder, next_seed: seed, demo, current: None, unsaved: Vec::new() }
    }

    pub fn current(&self) -> Option<&LiveMatch> {
        self.current.as_ref()
    }

    pub fn demo(&self) -> &LiveMatch {
        &self.demo
    }

    pub fn apply(&mut self, action: PlayAction, setup: MatchSetup) {
        match (action, &mut self.current) {
            (PlayAction::Start, _) => self.start(setup),
            (PlayAction::ToTitle, _) => _ = self.end_match(),
            (PlayAction::Pause, Some(live)) => live.pause(),
            (PlayAction::Resume, Some(live)) => live.resume(),
            (PlayAction::Step, Some(live)) => live.step(),
            (PlayAction::Speed(speed), Some(live)) => live.set_speed(speed),
            (PlayAction::Seat(side, kind), Some(live)) => live.seat(side, kind),
            (_, None) => {}
        }
    }

    fn start(&mut self, setup: MatchSetup) {
        let mut session = Session::recorded(setup.params, self.next_seed, setup.players);
        self.next_seed = self.next_seed.wrapping_add(1);
        if let Some(about) = session.about_mut() {
            about.preset = setup.preset_name;
        }
        self.begin(session, Motion::Forward);
    }

    /// Makes `session`, which records, the match in hand.
    pub fn begin(&mut self, mut session: Session, motion: Motion) {
        self.end_match();
        if let Some(about) = session.about_mut() {
            about.recorded = recording_date();
        }
        self.current = Some(LiveMatch::new(session, motion));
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
    pub fn run(&mut self, seconds: f64) -> Option<Tone> {
        if let Some(live) = &mut self.current {
            return live.run(seconds);
        }
        self.demo.run(seconds);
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
