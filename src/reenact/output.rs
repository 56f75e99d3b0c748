//! Puts settled legs together as a replay.

use super::leg::Leg;
use super::report::{Loss, Reenactment, WallMove};
use super::story::Story;
use crate::replay::limits::{MAX_TICKS, TooLarge};
use crate::replay::{Edit, InputStream, MAX_EVENTS, ParamTimeline, Replay};
use crate::sim::{Side, State, Tick};

/// The same moment in the recording and today.
#[derive(Clone, Copy, Default)]
struct Moment {
    recorded: Tick,
    now: Tick,
}

pub(super) struct Output<'a> {
    story: &'a Story<'a>,
    inputs: [InputStream; 2],
    tuning: ParamTimeline,
    /// The start, and the end of each leg.
    moments: Vec<Moment>,
    edits_made: usize,
    unrecorded_events: usize,
    corrections: usize,
    moved_by_walls: Vec<WallMove>,
}

impl<'a> Output<'a> {
    pub fn new(story: &'a Story<'a>) -> Self {
        Self {
            story,
            inputs: Default::default(),
            tuning: ParamTimeline::new(story.replay.tuning.initial().clone()),
            moments: vec![Moment::default()],
            edits_made: 0,
            unrecorded_events: 0,
            corrections: 0,
            moved_by_walls: Vec::new(),
        }
    }

    pub fn add(&mut self, leg: &Leg) {
        let end = leg.end();
        for side in Side::BOTH {
            for &(tick, input) in leg.plan.inputs[side].changes().iter().filter(|it| it.0 < end) {
                self.inputs[side].push(tick, input);
            }
        }
        for edit in leg.plan.edits.iter().filter(|edit| edit.tick < end) {
            self.add_edit(edit.tick, &self.story.replay.tuning.edits()[edit.recorded.clone()]);
        }
        let recorded = self.story.ticks_to(leg.next_contact);
        let recorded = if leg.events.is_empty() { recorded.end } else { recorded.start };
        self.moments.push(Moment { recorded, now: end });
        self.corrections += usize::from(leg.is_corrected);
        self.moved_by_walls.extend(leg.moved_by_wall);
    }

    fn add_edit(&mut self, tick: Tick, edits: &[Edit]) {
        let changes = edits.iter().flat_map(|edit| edit.changes.iter().cloned()).collect();
        self.tuning.push(Edit { tick, changes }).expect("these edits were checked in this order");
        self.edits_made += edits.len();
    }

    /// Refuses once rallies that are played out have had more events than a replay can hold.
    pub fn count_unrecorded(&mut self, events: usize) -> Result<(), TooLarge> {
        self.unrecorded_events += events;
        if self.unrecorded_events > MAX_EVENTS { Err(TooLarge) } else { Ok(()) }
    }

    fn end(&self) -> Moment {
        self.moments[self.moments.len() - 1]
    }

    /// Adds the inputs and edits that the recording has after the last leg, as they are. A match
    /// that is over may have such.
    pub fn add_rest(&mut self) {
        let (end, replay) = (self.end(), self.story.replay);
        let moved = |tick: Tick| end.now + tick.saturating_sub(end.recorded);
        for side in Side::BOTH {
            for &(tick, input) in replay.inputs[side].changes() {
                if tick >= end.recorded && moved(tick) < MAX_TICKS {
                    self.inputs[side].push(moved(tick), input);
                }
            }
        }
        let rest = &replay.tuning.edits()[self.edits_made..];
        for edits in rest.chunk_by(|a, b| moved(a.tick) == moved(b.tick)) {
            if moved(edits[0].tick) < MAX_TICKS {
                self.add_edit(moved(edits[0].tick), edits);
            }
        }
    }

    /// The start and the end of the leg that a recorded tick lies in.
    fn leg_of(&self, tick: Tick) -> (Moment, Option<Moment>) {
        let next = self.moments.partition_point(|moment| moment.recorded <= tick).max(1);
        (self.moments[next - 1], self.moments.get(next).copied())
    }

    /// Today's tick for a recorded one: as long after the same contact, and before the next.
    fn moved(&self, tick: Tick) -> Tick {
        let (from, to) = self.leg_of(tick);
        let latest = to.map_or(Tick::MAX, |to| to.now.saturating_sub(1));
        from.now.saturating_add(tick.saturating_sub(from.recorded)).min(latest.max(from.now))
    }

    /// Today's tick for a recorded one: the same share of the way from one contact to the next.
    fn moved_in_proportion(&self, tick: Tick) -> Tick {
        let (from, Some(to)) = self.leg_of(tick) else { return self.moved(tick) };
        let (gone, length) = (tick - from.recorded, to.recorded - from.recorded);
        let length_now = to.now.saturating_sub(from.now);
        from.now + (u64::from(gone) * u64::from(length_now) / u64::from(length)) as Tick
    }

    pub fn finish(self, losses: Vec<Loss>) -> Result<Reenactment, TooLarge> {
        let recorded = self.story.replay;
        let mut about = recorded.about.clone();
        for earlier in &mut about.earlier_players {
            earlier.until = self.moved(earlier.until);
        }
        about.notes.retime(|tick| self.moved_in_proportion(tick));
        let end = State { tick: self.end().now.max(1), ..recorded.end };
        let Self { inputs, tuning, corrections, moved_by_walls, .. } = self;
        let (seed, start, checkpoints) = (recorded.seed, recorded.start, Vec::new());
        let replay = Replay { about, seed, tuning, start, inputs, checkpoints, end }.rerun()?;
        Ok(Reenactment { replay, losses, corrections, moved_by_walls })
    }
}
