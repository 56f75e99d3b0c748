//! One side's inputs over a few legs.

use std::ops::Range;

use crate::replay::InputStream;
use crate::sim::{Input, Tick};

/// Changes of input in order of their ticks. The first says what is held from the start.
#[derive(Clone, Debug, Default)]
pub(super) struct Script(Vec<(Tick, Input)>);

impl Script {
    pub fn changes(&self) -> &[(Tick, Input)] {
        &self.0
    }

    /// Holds `input` from `tick`, in place of whatever was to come from there on.
    pub fn put(&mut self, tick: Tick, input: Input) {
        while self.0.pop_if(|(later, _)| *later >= tick).is_some() {}
        if self.0.last().is_none_or(|(_, held)| *held != input) {
            self.0.push((tick, input));
        }
    }

    /// The changes from the one that is held at `tick` on.
    pub fn held_from(&self, tick: Tick) -> &[(Tick, Input)] {
        &self.0[self.0.partition_point(|(at, _)| *at <= tick).saturating_sub(1)..]
    }

    /// This script for a leg from `start`, with `other` taking over from its first change.
    pub fn overlaid(&self, other: &Self, start: Tick) -> Self {
        let mut script = Self(Vec::with_capacity(self.0.len() + other.0.len()));
        script.0.extend_from_slice(&self.0);
        for &(tick, input) in other.held_from(start) {
            script.put(tick.max(start), input);
        }
        script
    }

    /// The inputs of the `recorded` ticks, fitted to the `new` ones.
    ///
    /// The difference in length goes into one hold, the one that can best take it. So the inputs
    /// before it keep their distance from the start, those after it from the end, and a key is held
    /// for as long as it was. The inputs up to `fixed` all count from the start.
    pub fn retimed(
        stream: &InputStream,
        recorded: &Range<Tick>,
        new: &Range<Tick>,
        fixed: Tick,
    ) -> Self {
        let later = stream.changes_after(recorded.start);
        let later = &later[..later.iter().take_while(|(tick, _)| *tick < recorded.end).count()];
        let first = (recorded.start, stream.at(recorded.start));
        let changes = || std::iter::once(first).chain(later.iter().copied());

        let ends = later.iter().map(|(tick, _)| *tick).chain([recorded.end]);
        let slack = |((start, input), end): &((Tick, Input), Tick)| match input {
            Input::Stay | Input::To(_) => 8 * (end - start),
            Input::Up | Input::Down | Input::Glide { .. } => end - start,
        };
        let holds = changes().zip(ends).filter(|(_, end)| *end > fixed);
        let cut = holds.max_by_key(slack).map_or(recorded.end, |(_, end)| end);

        let from_end = |tick: Tick| new.end.saturating_sub(recorded.end - tick).max(new.start);
        let mut script = Self(Vec::with_capacity(later.len() + 1));
        script.put(new.start, first.1);
        for &(tick, input) in later {
            let from_start = new.start + (tick - recorded.start);
            script.put(
                if tick < cut { from_start.min(from_end(cut)) } else { from_end(tick) },
                input,
            );
        }
        script
    }
}
