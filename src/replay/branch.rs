//! New replays made from an old one. All but a [`Replay::cut`] hold today's results, so they verify
//! from tick 0.

use super::limits::TooLarge;
use super::{About, Checkpoint, Edit, Origin, Replay};
use crate::params::Change;
use crate::sim::{State, Tick};

impl Replay {
    /// This match as far as `tick`. `source` is the name by which it will refer to this replay.
    pub fn up_to(&self, source: &str, tick: Tick) -> Result<Self, TooLarge> {
        self.part(origin(source, tick), 0, tick).rerun()
    }

    /// This match with the same inputs, had `changes` been made at `tick` and kept to.
    /// Changes that [`Params::with`](crate::params::Params::with) refuses there are not made.
    /// Later edits that they contradict, or that no longer fit in the court, are left out.
    pub fn what_if(&self, source: &str, tick: Tick, changes: &[Change]) -> Result<Self, TooLarge> {
        let tick = tick.min(self.ticks());
        let mut branch = self.part(origin(source, tick), 0, self.ticks());
        branch.tuning = self.tuning.between(0, tick);
        branch.about.notes = self.about.notes.between(0, tick);

        let untouched = |edit: &Edit| {
            let free = |change: &&Change| changes.iter().all(|(param, _)| *param != change.0);
            edit.changes.iter().filter(free).cloned().collect::<Vec<_>>()
        };
        let later = &self.tuning.edits()[self.tuning.count_before(tick)..];
        let (same_tick, later) = later.split_at(later.partition_point(|edit| edit.tick == tick));
        let together =
            same_tick.iter().flat_map(untouched).chain(changes.iter().cloned()).collect();
        let mut push = |tick, changes| {
            tick < self.ticks() && branch.tuning.push(Edit { tick, changes }).is_ok()
        };
        if !push(tick, together) {
            push(tick, changes.to_vec());
        }
        for edit in later {
            push(edit.tick, untouched(edit));
        }
        branch.rerun()
    }

    /// The rallies that `from..to` touches, as a replay that starts from a checkpoint.
    pub fn clip(&self, source: &str, from: Tick, to: Tick) -> Result<Self, TooLarge> {
        let (from, to) = self.whole_rallies(from, to);
        self.part(origin(source, from), from, to).rerun()
    }

    /// `from..to`, widened to the points on either side.
    pub fn whole_rallies(&self, from: Tick, to: Tick) -> (Tick, Tick) {
        let from = from.min(self.ticks().saturating_sub(1));
        let before = self.checkpoints_to(from).iter().rfind(|checkpoint| checkpoint.has_point());
        let rest = &self.checkpoints[self.checkpoints_to(to.saturating_sub(1).max(from)).len()..];
        let after = rest.iter().find(|checkpoint| checkpoint.has_point());
        (
            before.map_or(0, |checkpoint| checkpoint.state.tick),
            after.map_or(self.ticks(), |checkpoint| checkpoint.state.tick),
        )
    }

    /// The rally that `tick` lies in. From a point until the next serve, the one just played.
    pub(crate) fn rally_at(&self, tick: Tick) -> (Tick, Tick) {
        let (from, to) = self.whole_rallies(tick, tick);
        if self.checkpoints_between(from, tick).is_empty() {
            return self.whole_rallies(from.saturating_sub(1), from);
        }
        (from, to)
    }

    /// From the checkpoint at or before `from` to the one at or after `to`; the start and the end
    /// count as checkpoints. It keeps the recorded results, so it diverges where they do. `None` if
    /// no play lies between the two.
    pub fn cut(&self, source: &str, from: Tick, to: Tick) -> Option<Self> {
        let (before, to) = (self.checkpoints_to(from), to.min(self.ticks()));
        let from = before.last().map_or(0, |checkpoint| checkpoint.state.tick);
        let mut ends = self.steps().map(|(_, state)| state);
        let end = ends.find(|state| state.tick >= to).filter(|_| from < to)?;
        let moved = |state: &State| State { tick: state.tick.saturating_sub(from), ..*state };
        let mut cut = self.part(origin(source, from), from, end.tick);
        cut.end = moved(end);
        for Checkpoint { events, state } in self.checkpoints_to(end.tick).iter().skip(before.len())
        {
            cut.checkpoints.push(Checkpoint { events: events.clone(), state: moved(state) });
        }
        cut.start.is_none_or(|start| !start.is_over()).then_some(cut)
    }

    /// The inputs and edits from `from` up to `to`, still without results.
    fn part(&self, source: Origin, from: Tick, to: Tick) -> Self {
        let to = to.min(self.ticks());
        let about = self.about.between(source, from, to);
        match from {
            0 => Self { about, start: self.start, ..self.stretch(self.opening().state(), to) },
            _ => Self { about, ..self.stretch(self.seek(from).state(), to) },
        }
    }

    /// The inputs and edits from `start` up to `to`, without a header or results.
    pub(super) fn stretch(&self, start: &State, to: Tick) -> Self {
        let from = start.tick;
        Self {
            about: About::default(),
            seed: self.seed,
            tuning: self.tuning.between(from, to),
            start: Some(State { tick: 0, ..*start }),
            inputs: self.inputs.each_ref().map(|stream| stream.between(from, to)),
            checkpoints: Vec::new(),
            end: State { tick: to.saturating_sub(from), ..self.end },
        }
    }
}

fn origin(source: &str, tick: Tick) -> Origin {
    let replay = source.to_owned();
    Origin { replay, tick }
}
