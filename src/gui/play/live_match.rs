//! A match that is being played.

use super::Drill;
use super::autosave::MatchAutosave;
use crate::analysis::{MatchStats, Miss};
use crate::gui::sound::Tone;
use crate::gui::timeline::{Motion, ShownMatch, Transport};
use crate::params::{Params, PlayerKind, Players};
use crate::player::SKILL_STOPS;
use crate::render::CourtFrame;
use crate::replay::{Notes, PersonNumber, Replay};
use crate::session::Session;
use crate::sim::{Game, Input, Side, TICKS_PER_SECOND, Tick};

/// The timeline and the plots show this much of a match while it runs.
const TRAILING_VIEW: Tick = 60 * TICKS_PER_SECOND;
/// How long a ball that is played again waits before it moves.
const READY_SECONDS: f64 = 0.7;

#[derive(Debug)]
pub struct LiveMatch {
    session: Session,
    pub(super) stats: MatchStats,
    pub transport: Transport,
    /// Those of the replay that it was taken over from, until a difficulty is chosen.
    pub recorded_skills: [Option<f64>; 2],
    /// The tick at which it was taken over from a replay.
    pub(super) taken_over_at: Option<Tick>,
    /// That of the last ball that was retried.
    pub(super) retried_at: Option<Tick>,
    /// The drill that it is one ball of.
    pub(super) drill: Option<Drill>,
    /// The balls that people have missed in it.
    pub(super) misses: Vec<Miss>,
    /// The seconds for which it still waits for a person to get ready.
    ready_in: f64,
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
            taken_over_at: None,
            retried_at: None,
            drill: None,
            misses: Vec::new(),
            ready_in: 0.0,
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

    /// Won, as long as a replay can be, or the last ball of a drill.
    pub fn is_over(&self) -> bool {
        self.session.is_over() || self.drill.as_ref().is_some_and(Drill::is_finished)
    }

    pub fn is_drill(&self) -> bool {
        self.drill.is_some()
    }

    /// Whether "Restart" goes back to where it was taken over.
    pub fn is_branch(&self) -> bool {
        self.taken_over_at.is_some()
    }

    pub fn can_retry(&self) -> bool {
        match &self.drill {
            Some(drill) => !drill.is_finished(),
            None => self.retry_tick().is_some(),
        }
    }

    /// The latest point, if a person lost it and has not retried it.
    pub(super) fn last_miss(&self) -> Option<&Miss> {
        let point = self.stats.rallies.last()?.ended;
        self.misses.last().filter(|miss| miss.lost == point && self.branched_at() < Some(point))
    }

    /// The difficulty above that of the computer which a person has beaten, and its skill.
    pub fn next_difficulty(&self) -> Option<(&'static str, f64)> {
        let (winner, players) = (self.game().state().winner()?, self.players());
        let skill = self.game().params().number(winner.other().params().skill);
        let has_skill = players.of(winner.other()).has_skill();
        let next = SKILL_STOPS.into_iter().find(|(_, stop)| *stop > skill);
        next.filter(|_| has_skill && players.of(winner).is_person())
    }

    pub(super) fn get_ready(&mut self) {
        self.ready_in = READY_SECONDS;
    }

    pub(super) fn is_getting_ready(&self) -> bool {
        self.ready_in > 0.0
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

    /// `person` is who it is, if `kind` is a person and the first on that side.
    pub(super) fn seat(&mut self, side: Side, kind: PlayerKind, person: PersonNumber) {
        let is_first = self.replay().about.last_device(side).is_none();
        if let Some(about) = self.session.about_mut().filter(|_| is_first && kind.is_person()) {
            about.persons[side] = person;
        }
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
        if !self.is_running() || self.drill.as_ref().is_some_and(Drill::is_showing_a_miss) {
            return None;
        }
        let waited = seconds.min(self.ready_in);
        self.ready_in -= waited;
        let seconds = self.transport.after_hit_stop(seconds - waited);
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
            self.note_misses(before);
            self.note_slow_motion();
            self.before_change = None;
            self.trail_view();
        }
        tone
    }

    fn note_misses(&mut self, after: Tick) {
        let players = self.players();
        let misses = Miss::all_after(recording(&self.session), after);
        self.misses.extend(misses.filter(|miss| players.of(miss.side).is_person()));
    }

    fn note_slow_motion(&mut self) {
        let is_stepped = !self.is_running() && !self.is_over();
        if (self.transport.speed < 1.0 || is_stepped)
            && self.has_a_person()
            && let Some(about) = self.session.about_mut()
        {
            about.slowed = true;
        }
    }

    fn trail_view(&mut self) {
        let from = self.replay().ticks().saturating_sub(TRAILING_VIEW);
        self.transport.zoom = Some((from.into(), TRAILING_VIEW.into()));
    }
}

fn recording(session: &Session) -> &Replay {
    session.replay().expect("a match in the window is always recorded")
}
