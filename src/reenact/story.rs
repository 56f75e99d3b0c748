//! What a recording says that its players meant.

use std::ops::Range;

use super::leg::Leg;
use super::motion::recorded_motions;
use crate::params::{Device, PlayerKind};
use crate::replay::{PlayerId, Replay};
use crate::sim::{Event, Input, Side, Speed, State, Tick};

/// A recorded serve, return or point.
pub(super) struct Contact<'a> {
    pub event: Event,
    /// After its tick.
    pub state: &'a State,
    /// How far the paddle moved in the tick of a return.
    pub motion: Speed,
}

pub(super) struct Story<'a> {
    pub replay: &'a Replay,
    pub contacts: Vec<Contact<'a>>,
}

impl<'a> Story<'a> {
    pub fn of(replay: &'a Replay) -> Self {
        let motions = Side::BOTH.map(|side| recorded_motions(replay, side));
        let mut contacts = Vec::with_capacity(replay.checkpoints.len());
        for (index, checkpoint) in replay.checkpoints.iter().enumerate() {
            for &event in &checkpoint.events {
                let motion = match event {
                    Event::Hit { side, .. } => motions[side][index],
                    _ => 0,
                };
                contacts.push(Contact { event, state: &checkpoint.state, motion });
            }
        }
        Self { replay, contacts }
    }

    /// The recorded ticks that lead to contact `index`, or from the last contact to the end.
    pub fn ticks_to(&self, index: usize) -> Range<Tick> {
        let start = index.checked_sub(1).map_or(0, |before| self.contacts[before].state.tick);
        start..self.contacts.get(index).map_or(self.replay.ticks(), |it| it.state.tick)
    }

    /// The index of the point that ends the rally of contact `index`, or else of the end.
    pub fn end_of_rally(&self, index: usize) -> usize {
        let rest = &self.contacts[index..];
        index + rest.iter().position(|it| it.event.is_point()).unwrap_or(rest.len())
    }

    /// Whether `leg` makes the edits before contact `index`, and then the contacts from there on,
    /// be they where they may on the paddles.
    pub fn is_continued_by(&self, index: usize, leg: &Leg) -> bool {
        let Some(contacts @ [.., last]) = self.contacts.get(index..index + leg.events.len()) else {
            return false;
        };
        contacts
            .iter()
            .zip(&leg.events)
            .all(|(contact, event)| contact.event.name() == event.name())
            && leg.next_edit >= self.replay.tuning.count_before(last.state.tick)
    }

    /// The furthest that one of `events` is from the place on the paddle that the contacts from
    /// `index` on have.
    pub fn furthest_offset(&self, index: usize, events: &[Event]) -> u8 {
        let pairs = events.iter().zip(&self.contacts[index..]);
        pairs.map(|(now, then)| offset_of(*now).abs_diff(offset_of(then.event))).max().unwrap_or(0)
    }

    /// Whether `side` plays up to contact `index` with keys.
    pub fn is_on_keys(&self, index: usize, side: Side) -> bool {
        let (about, last_tick) = (&self.replay.about, self.ticks_to(index).end.saturating_sub(1));
        let seated = about.earlier_players.get(self.seat_changes_to(last_tick));
        let is_key =
            matches!(self.replay.inputs[side].at(last_tick), Input::Stay | Input::Up | Input::Down);
        match seated.map_or(&about.players, |earlier| &earlier.players).of(side) {
            PlayerId::BuiltIn(PlayerKind::Profile(profile)) => profile.device() == Device::Keys,
            PlayerId::BuiltIn(kind) => *kind == PlayerKind::KEYS,
            PlayerId::Bot(_) => is_key,
        }
    }

    /// The tick of the last change of seat before `tick`, or 0.
    pub fn last_seat_change(&self, tick: Tick) -> Tick {
        let earlier = &self.replay.about.earlier_players;
        earlier[..self.seat_changes_to(tick.saturating_sub(1))].last().map_or(0, |it| it.until)
    }

    fn seat_changes_to(&self, tick: Tick) -> usize {
        self.replay.about.earlier_players.partition_point(|it| it.until <= tick)
    }
}

/// Where on the paddle a return is, and 0 for anything else.
pub(super) fn offset_of(event: Event) -> i8 {
    match event {
        Event::Hit { offset, .. } => offset,
        _ => 0,
    }
}
