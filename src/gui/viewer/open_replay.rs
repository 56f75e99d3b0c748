//! A replay that is being watched, with the other futures that can be drawn beside it.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::Comparison;
use super::outlook::Outlook;
use crate::analysis::MatchStats;
use crate::gui::sound::Tone;
use crate::gui::timeline::{Motion, TimelineAction, Transport};
use crate::gui::undo::History;
use crate::params::{Change, Params, Players};
use crate::render::CourtFrame;
use crate::replay::limits::TooLarge;
use crate::replay::{Divergence, Replay, Verdict};
use crate::session::Session;
use crate::sim::Tick;
use crate::store::Watchable;
use crate::what_if::{Question, StandIn, WhatIf, WhatIfError};

/// Where leaving the replay leads back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenedFrom {
    Library,
    /// It is the match in hand, scrubbed back.
    Match,
    Sweep,
}

#[derive(Debug)]
pub struct OpenReplay {
    pub replay: Replay,
    /// What it is called, here and by its branches.
    pub name: String,
    pub from: OpenedFrom,
    pub transport: Transport,
    /// That of its file, if it has one.
    pub(super) folder: Option<PathBuf>,
    /// The file that it was read from, unless that is a scenario or a pipe.
    pub(super) file: Option<PathBuf>,
    pub(super) stats: MatchStats,
    /// For a scenario, whether it got what it expects.
    pub(super) verdict: Option<Verdict>,
    pub(super) comparison: Option<Comparison>,
    pub(super) divergence: Option<Box<Divergence>>,
    /// The same inputs under today's rules, if those give something else.
    pub(super) today: Option<Replay>,
    pub(super) questions: History<Option<Question>>,
    /// The answer to the current question.
    pub(super) what_if: Option<WhatIf>,
    pub(super) outlook: Outlook,
}

impl OpenReplay {
    pub fn new(replay: Replay, name: String, from: OpenedFrom, transport: Transport) -> Self {
        let divergence = replay.verify().err();
        Self {
            today: divergence.as_ref().and_then(|_| replay.clone().rerun().ok()),
            stats: MatchStats::of(&replay),
            questions: History::default(),
            what_if: None,
            outlook: Outlook::new(&replay),
            folder: None,
            file: None,
            verdict: None,
            comparison: None,
            replay,
            name,
            from,
            transport,
            divergence,
        }
    }

    /// Paused at `tick` if one is given, or else playing from the start.
    pub fn of_file(path: &Path, watchable: Watchable, tick: Option<Tick>) -> Self {
        let Watchable { replay, verdict } = watchable;
        let motion = if tick.is_some() { Motion::Paused } else { Motion::Forward };
        let transport = Transport::new(tick.unwrap_or(0).min(replay.ticks()), motion);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let folder = std::path::absolute(path).ok().and_then(|it| Some(it.parent()?.to_owned()));
        let file = (verdict.is_none() && path.is_file()).then(|| path.to_owned());
        Self { folder, file, verdict, ..Self::new(replay, name, OpenedFrom::Library, transport) }
    }

    /// Shows the other replay as a ghost, and pauses at `tick` or else where the two part.
    pub fn compare(&mut self, comparison: Comparison, tick: Option<Tick>) {
        if let Some(tick) = tick.or(comparison.parting.as_ref().map(|parting| parting.tick)) {
            self.transport.apply(TimelineAction::Seek(tick), &self.replay, &self.stats);
            self.transport.motion = Motion::Paused;
        }
        self.comparison = Some(comparison);
    }

    pub fn frame(&self) -> CourtFrame {
        CourtFrame::recorded(&self.replay, self.transport.tick(), self.transport.fraction())
    }

    pub fn has_what_if(&self) -> bool {
        self.what_if.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.questions.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.questions.can_redo()
    }

    /// The what-if, once the playhead has reached it.
    pub fn begun_what_if(&self) -> Option<&WhatIf> {
        self.what_if.as_ref().filter(|it| it.question.tick <= self.transport.tick())
    }

    /// The future whose values the panels show: the what-if once it has begun, or else the recording.
    pub(super) fn shown_replay(&self) -> &Replay {
        self.begun_what_if().map_or(&self.replay, |what_if| &what_if.replay)
    }

    /// The values under which the tick after the playhead was recorded.
    pub fn recorded_params(&self) -> Params {
        self.replay.tuning.at(self.transport.tick() + 1)
    }

    /// The values that the panels show.
    pub fn params(&self) -> Params {
        self.shown_replay().tuning.at(self.transport.tick() + 1)
    }

    /// Who plays at the playhead, with the AI for a bot.
    pub fn players(&self) -> Players {
        self.replay.about.players_at(self.transport.tick()).stand_ins()
    }

    /// A match that goes on from what is showing, and the values that it is to go on with.
    pub fn take_over(&self, players: Players) -> Result<(Session, Params), TooLarge> {
        let replay = self.shown_replay();
        let tick = self.transport.tick().min(replay.ticks().saturating_sub(1));
        let mut session = Session::take_over(replay, &self.name, tick, players)?;
        if let (Some(what_if), Some(about)) = (self.begun_what_if(), session.about_mut()) {
            about.source.clone_from(&what_if.replay.about.source);
        }
        Ok((session, replay.tuning.at(tick + 1)))
    }

    /// Starts a what-if at the playhead, or adds to the one that has begun by then.
    pub(super) fn ask_what_if(&mut self, changes: &[Change]) -> Result<(), Box<dyn Error>> {
        self.transport.motion = Motion::Paused;
        let here = self.transport.tick().min(self.replay.ticks().saturating_sub(1));
        let earlier = self.questions.current().as_ref();
        let tick = earlier.map_or(here, |question| question.tick.min(here));
        let recorded = self.replay.tuning.at(tick + 1);
        let wanted = recorded.with(earlier.iter().flat_map(|it| &it.changes).chain(changes))?;
        let changes = wanted.changes_from(&recorded);
        let question = (!changes.is_empty()).then_some(Question { tick, changes });
        self.answer(question.clone())?;
        self.questions.drag(|current| *current = question);
        Ok(())
    }

    /// Changes the question by undoing, redoing or dropping it.
    pub(super) fn revise(
        &mut self,
        change: impl FnOnce(&mut History<Option<Question>>),
    ) -> Result<(), WhatIfError> {
        change(&mut self.questions);
        self.answer(self.questions.current().clone())
    }

    fn answer(&mut self, question: Option<Question>) -> Result<(), WhatIfError> {
        let stand_ins = self.outlook.stand_ins.map(StandIn::seat);
        let answer = |question| WhatIf::new(&self.replay, &self.name, question, stand_ins, 0);
        self.what_if = question.map(answer).transpose()?;
        self.outlook.reset();
        Ok(())
    }

    /// Moves the playhead on, and gives the tone that is to be heard.
    pub(super) fn run(&mut self, seconds: f64, has_hit_stops: bool) -> Option<Tone> {
        let (replay, from) = (&self.replay, self.transport.tick());
        let is_audible = self.transport.is_audible();
        let seconds = self.transport.after_hit_stop(seconds);
        self.transport.run(seconds, replay.ticks());
        if has_hit_stops {
            self.transport.stop_at_hit(replay, from);
        }
        let to = self.transport.tick();
        if !is_audible || to <= from {
            return None;
        }
        Tone::between(replay, from, to)
    }
}
