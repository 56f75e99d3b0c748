use crate::params::{Change, ParamError, Params};
use crate::sim::Tick;

/// Every so many edits the whole set of values is kept, so that a seek replays few of them and
/// memory still grows only with the edits.
const KEYFRAME_EVERY: usize = 64;

/// Changes made together after `tick` ticks. They act from the next one.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The ticks played before it.
    pub tick: Tick,
    /// In the order of the parameter table.
    pub changes: Vec<Change>,
}

impl Edit {
    /// `params` after this edit, which follows them in some [`ParamTimeline`].
    pub(crate) fn applied_to(&self, params: &Params) -> Params {
        apply(params, std::slice::from_ref(self))
    }
}

/// A match's parameters through time: those that it began with, and its live edits.
#[derive(Clone, Debug, PartialEq)]
pub struct ParamTimeline {
    edits: Vec<Edit>,
    /// The values before edit number 0, `KEYFRAME_EVERY`, and so on.
    keyframes: Vec<Params>,
    latest: Params,
    change_count: usize,
}

impl ParamTimeline {
    /// With no edits.
    pub fn new(initial: Params) -> Self {
        Self {
            edits: Vec::new(),
            keyframes: vec![initial.clone()],
            latest: initial,
            change_count: 0,
        }
    }

    /// The values at tick 0.
    pub fn initial(&self) -> &Params {
        &self.keyframes[0]
    }

    /// The values after every edit.
    pub fn latest(&self) -> &Params {
        &self.latest
    }

    /// In order of their ticks, at most one to a tick.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// How many values were changed, over all the edits.
    pub fn change_count(&self) -> usize {
        self.change_count
    }

    /// Adds an edit that is later than all the others. Of two values for one parameter, the last stands.
    pub(crate) fn push(&mut self, mut edit: Edit) -> Result<(), ParamError> {
        debug_assert!(self.edits.last().is_none_or(|last| last.tick < edit.tick));
        if edit.changes.is_empty() {
            return Ok(());
        }
        self.latest = self.latest.with(&edit.changes)?;
        edit.changes.reverse();
        edit.changes.sort_by_key(|(param, _)| *param);
        edit.changes.dedup_by_key(|(param, _)| *param);
        self.change_count += edit.changes.len();
        edit.changes.shrink_to_fit();
        self.edits.push(edit);
        if self.edits.len().is_multiple_of(KEYFRAME_EVERY) {
            self.keyframes.push(self.latest.clone());
        }
        Ok(())
    }

    /// The values under which `tick` was reached.
    pub fn at(&self, tick: Tick) -> Params {
        let count = self.count_before(tick);
        let keyframe = count / KEYFRAME_EVERY;
        apply(&self.keyframes[keyframe], &self.edits[keyframe * KEYFRAME_EVERY..count])
    }

    /// How many edits have acted by `tick`.
    pub fn count_before(&self, tick: Tick) -> usize {
        self.edits.partition_point(|edit| edit.tick < tick)
    }

    /// The tuning from `from` up to `to`, with `from` as tick 0.
    pub(super) fn between(&self, from: Tick, to: Tick) -> Self {
        let mut part = Self::new(self.at(from));
        for edit in &self.edits[self.count_before(from)..self.count_before(to.max(from))] {
            let moved = Edit { tick: edit.tick - from, changes: edit.changes.clone() };
            part.push(moved).expect("these edits were checked in this order");
        }
        part
    }
}

/// `params` after `edits`, which follow it in some [`ParamTimeline`].
pub(super) fn apply(params: &Params, edits: &[Edit]) -> Params {
    if edits.is_empty() {
        return params.clone();
    }
    let changes = edits.iter().flat_map(|edit| &edit.changes);
    params.with(changes).expect("these edits were checked in this order")
}
