use super::limits::MAX_TICKS;
use super::{About, InputStream, ParamTimeline};
use crate::params::{Params, Side};
use crate::sim::{Event, Game, Inputs, State, Tick};

/// A recorded match.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Its name, its date and who played.
    pub about: About,
    /// Decides the serves.
    pub seed: u64,
    /// The parameters at tick 0, and the live edits.
    pub tuning: ParamTimeline,
    /// The state at tick 0 of a clip. A whole match starts afresh.
    pub start: Option<State>,
    /// The left player's inputs, then the right's.
    pub inputs: [InputStream; 2],
    /// One for each tick with a serve, a return or a point, in order.
    pub checkpoints: Vec<Checkpoint>,
    /// The state after the last tick.
    pub end: State,
}

/// The whole state after a tick, and that tick's serve, returns and point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// In the order in which they came. Walls are not kept.
    pub events: Vec<Event>,
    /// After the tick.
    pub state: State,
}

impl Checkpoint {
    /// Whether a rally ends on this tick.
    pub fn has_point(&self) -> bool {
        self.events.iter().any(|event| event.is_point())
    }
}

impl Replay {
    /// Those after tick `from`, up to and including tick `to`.
    pub(crate) fn checkpoints_between(&self, from: Tick, to: Tick) -> &[Checkpoint] {
        &self.checkpoints_to(to.max(from))[self.checkpoints_to(from).len()..]
    }

    /// Of two that are as near to `tick`, the earlier.
    pub(crate) fn nearest_checkpoint(&self, tick: Tick) -> Option<&Checkpoint> {
        self.checkpoints.iter().min_by_key(|checkpoint| checkpoint.state.tick.abs_diff(tick))
    }

    /// Whether its checkpoints and its end follow each other, as they do unless it has been altered.
    pub(crate) fn is_in_order(&self) -> bool {
        let ticks = self.checkpoints.iter().map(|checkpoint| checkpoint.state.tick);
        ticks.clone().is_sorted_by(|a, b| a < b)
            && ticks.max().unwrap_or(0) <= self.ticks()
            && self.ticks() <= MAX_TICKS
    }

    /// Whether there is anything in it to look at: a ball in play, or a note.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let has_play = !self.checkpoints.is_empty() || self.end.in_rally();
        self.ticks() > 0 && (has_play || !self.about.notes.is_empty())
    }

    /// A match at tick 0.
    pub(crate) fn unplayed(params: Params, seed: u64) -> Self {
        Self {
            about: About::default(),
            seed,
            end: *Game::new(params.clone(), seed).state(),
            tuning: ParamTimeline::new(params),
            start: None,
            inputs: Default::default(),
            checkpoints: Vec::new(),
        }
    }

    /// Its length.
    pub fn ticks(&self) -> Tick {
        self.end.tick
    }

    /// The serves, returns and points, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.checkpoints.iter().flat_map(|checkpoint| checkpoint.events.iter().copied())
    }

    /// The events and the state of each checkpoint, and then of the end if it adds to them.
    pub(super) fn steps(&self) -> impl Iterator<Item = (&[Event], &State)> {
        let is_new = self.checkpoints.last().is_none_or(|last| last.state != self.end);
        let end = is_new.then_some((&[][..], &self.end));
        self.checkpoints.iter().map(|it| (&it.events[..], &it.state)).chain(end)
    }

    /// How many returns were made.
    pub fn returns(&self) -> usize {
        self.events().filter(|event| event.is_hit()).count()
    }

    /// What the players hold during the tick that follows `tick`.
    pub fn inputs_at(&self, tick: Tick) -> Inputs {
        Side::BOTH.map(|side| self.inputs[side].at(tick))
    }

    /// The checkpoints at or before `tick`.
    pub fn checkpoints_to(&self, tick: Tick) -> &[Checkpoint] {
        let count = self.checkpoints.partition_point(|checkpoint| checkpoint.state.tick <= tick);
        &self.checkpoints[..count]
    }

    /// The game at tick 0.
    pub fn opening(&self) -> Game {
        let params = self.tuning.initial().clone();
        match self.start {
            Some(state) => Game::resume(params, self.seed, state),
            None => Game::new(params, self.seed),
        }
    }
}
