//! A match that is being played.

use super::autosave::MatchAutosave;
use crate::analysis::MatchStats;
use crate::gui::sound::Tone;
use crate::gui::timeline::{Motion, ShownMatch, Transport};
use crate::params::{Params, PlayerKind, Players};
use crate::render::CourtFrame;
use crate::replay::{Notes, Replay};
use crate::session::Session;
use crate::sim::{Game, Input, Side, TICKS_PER_SECOND, Tick};

/// The timeline and the plots show this much of a match while it runs.
const TRAILING_VIEW: Tick = 60 * TICKS_PER_SECOND;

#[derive(Debug)]
pub struct LiveMatch {
    session: Session,
    pub(super) stats: MatchStats,
    pub transport: Transport,
    /// Those of the replay that it was taken over from, until a difficulty is chosen.
    pub recorded_skills: [Option<f64>; 2],
    pub(super) autosave: MatchAutosave,
    /// The paused game as it was before the latest change to the tuning.
    pub(super) before_change: Option<Game>,
    /// Whether the drag that made that change is still going on.
    is_mid_change: bool,
}

impl LiveMatch {
    /// `session` is one that records.
    pub(super) fn new(session: Session, motion: Motion) -> Self {
        let replay = recording(&session);
        let mut live = Self {
            stats: MatchStats::of(replay),
            transport: Transport::new(replay.ticks(), motion),
            autosave: MatchAutosave::new(replay.ticks()),
            recorded_skills: [None; 2],
            before_change: None,
            is_mid_change: false,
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

    pub(super) fn autosave_and_replay(&mut self) -> (&mut MatchAutosave, &Replay) {
        (&mut self.autosave, recording(&self.session))
    }

    pub(super) fn set_notes(&mut self, notes: Notes) {
        if let Some(about) = self.session.about_mut() {
            about.notes = notes;
        }
    }

    /// What it is called: its file's name, once it has one.
    pub fn name(&self) -> String {
        self.autosave.file_name().unwrap_or_else(|| "this match".to_owned())
    }

    pub fn frame(&self) -> CourtFrame {
        CourtFrame::live(self.game(), self.session.inputs(), self.transport.fraction())
    }

    pub fn shown(&self) -> ShownMatch<'_> {
        let (replay, fastest_speed) = (self.replay(), self.fastest_speed());
        let Self { stats, transport, .. } = self;
        ShownMatch { replay, stats, transport, flags: Vec::new(), fastest_speed }
    }

    pub fn players(&self) -> Players {
        self.session.lineup().stand_ins()
    }

    pub fn has_a_person(&self) -> bool {
        self.players().people().next().is_some()
    }

    /// Won, or as long as a replay can be.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub fn is_running(&self) -> bool {
        self.transport.is_moving()
    }

    pub(super) fn pause(&mut self) {
        self.transport.motion = Motion::Paused;
    }

    pub(super) fn resume(&mut self) {
        self.transport.motion = if self.is_over() { Motion::Paused } else { Motion::Forward };
    }

    pub(super) fn seat(&mut self, side: Side, kind: PlayerKind) {
        self.session.seat(side, kind);
        self.set_speed(self.transport.speed);
    }

    /// A person can have slow motion, but nothing faster than life.
    fn fastest_speed(&self) -> f64 {
        if self.has_a_person() { 1.0 } else { f64::INFINITY }
    }

    pub(super) fn set_speed(&mut self, speed: f64) {
        self.transport.speed = speed.min(self.fastest_speed());
    }

    pub(super) fn hold(&mut self, side: Side, input: Input) {
        self.session.hold(side, input);
    }

    pub(super) fn retune(&mut self, params: &Params, is_dragging: bool) {
        if params != self.game().params() && !self.is_over() {
            if !self.is_mid_change && !self.is_running() {
                self.before_change = Some(self.game().clone());
            }
            self.is_mid_change = true;
            self.session.retune(params.clone());
        }
        self.is_mid_change &= is_dragging;
    }

    /// Plays on if it is running, and gives the tone that is to be heard.
    pub(super) fn run(&mut self, seconds: f64, has_hit_stops: bool) -> Option<Tone> {
        if !self.is_running() {
            return None;
        }
        let seconds = self.transport.after_hit_stop(seconds);
        let (end, mut tone) = (self.transport.at + self.transport.ticks_in(seconds), None);
        // Tick by tick, because what has been played past a return cannot be taken back.
        while self.is_running() && self.transport.at < end {
            let from = self.replay().ticks();
            tone = tone.max(self.play_to(end.min(f64::from(from + 1))));
            if has_hit_stops && self.transport.stop_at_hit(recording(&self.session), from) {
                break;
            }
        }
        tone.filter(|_| self.transport.is_audible())
    }

    pub(super) fn step(&mut self) {
        self.pause();
        self.play_to(f64::from(self.replay().ticks() + 1));
    }

    /// Plays up to the moment `at`, in ticks.
    fn play_to(&mut self, at: f64) -> Option<Tone> {
        let (before, mut tone) = (self.replay().ticks(), None);
        self.transport.at = at;
        self.session
            .play_to_with(self.transport.tick(), &mut |event| tone = tone.max(Tone::of(event)));
        if self.is_over() {
            self.transport.at = self.replay().ticks().into();
            self.pause();
        }
        if self.replay().ticks() > before {
            self.stats.catch_up(recording(&self.session));
            self.before_change = None;
            self.trail_view();
        }
        tone
    }

    fn trail_view(&mut self) {
        let from = self.replay().ticks().saturating_sub(TRAILING_VIEW);
        self.transport.zoom = Some((from.into(), TRAILING_VIEW.into()));
    }
}

fn recording(session: &Session) -> &Replay {
    session.replay().expect("a match in the window is always recorded")
}
