use crate::sim::{Input, Tick};

/// One player's inputs, as changes only. An input at tick `t` first acts on the step to `t + 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputStream {
    changes: Vec<(Tick, Input)>,
}

impl InputStream {
    /// In order of their ticks. Before the first, the input is `Stay`.
    pub fn changes(&self) -> &[(Tick, Input)] {
        &self.changes
    }

    /// Holds `input` from `tick`, which is after every earlier change. True if that is a change.
    pub(crate) fn push(&mut self, tick: Tick, input: Input) -> bool {
        debug_assert!(self.changes.last().is_none_or(|(last, _)| *last < tick));
        let differs = self.held_after(self.changes.len()) != input;
        if differs {
            self.changes.push((tick, input));
        }
        differs
    }

    /// What is held during the tick that follows `tick`.
    pub fn at(&self, tick: Tick) -> Input {
        self.held_after(self.count_to(tick))
    }

    /// The changes that come after `tick`.
    pub(crate) fn changes_after(&self, tick: Tick) -> &[(Tick, Input)] {
        &self.changes[self.count_to(tick)..]
    }

    /// How many changes there are at or before `tick`.
    pub(super) fn count_to(&self, tick: Tick) -> usize {
        self.changes.partition_point(|(at, _)| *at <= tick)
    }

    /// The input that is held after the first `count` changes.
    pub(super) fn held_after(&self, count: usize) -> Input {
        self.changes[..count].last().map_or(Input::Stay, |(_, input)| *input)
    }

    /// The inputs from `from` up to `to`, with `from` as tick 0.
    pub(super) fn between(&self, from: Tick, to: Tick) -> Self {
        let mut part = Self::default();
        let later = self.changes[self.count_to(from)..].iter().copied();
        let all = std::iter::once((from, self.at(from))).chain(later);
        for (tick, input) in all.take_while(|(tick, _)| *tick < to) {
            part.push(tick - from, input);
        }
        part
    }
}
