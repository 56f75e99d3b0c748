//! The parts of some replays that show how someone plays.

use std::collections::HashSet;

use crate::params::{Device, PlayerKind, Side};
use crate::replay::{Checkpoint, PlayerId, Replay};
use crate::sim::{Event, Input, State, TICKS_PER_SECOND, Tick};

/// Someone who touches nothing for this long, and misses a ball meanwhile, has left the game running.
const AWAY: Tick = 10 * TICKS_PER_SECOND;

/// Whose play counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whose {
    People,
    Anyone,
}

/// The play between two checkpoints, as one side had it.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub replay: &'a Replay,
    pub side: Side,
    pub start: &'a State,
    pub end: &'a Checkpoint,
    pub device: Device,
}

impl Leg<'_> {
    pub fn ticks(&self) -> Tick {
        self.end.state.tick - self.start.tick
    }

    /// Whether a ball comes to the player in it.
    pub fn is_incoming(&self) -> bool {
        self.start.in_rally() && self.start.ball.heading() == self.side
    }

    /// Whether it ends with the player's return.
    pub fn is_returned(&self) -> bool {
        matches!(self.end.events.first(), Some(Event::Hit { side, .. }) if *side == self.side)
    }

    fn is_retuned(&self) -> bool {
        let tuning = &self.replay.tuning;
        let within = tuning.count_before(self.start.tick)..tuning.count_before(self.end.state.tick);
        let mut changes = tuning.edits()[within].iter().flat_map(|edit| &edit.changes);
        changes.any(|(param, _)| param.bears_on_play())
    }

    fn is_unattended(&self) -> bool {
        let changes = self.replay.inputs[self.side].changes();
        let next = changes.partition_point(|(tick, _)| *tick <= self.start.tick);
        let since = changes[..next].last().map_or(0, |(tick, _)| *tick);
        let until = changes.get(next).map_or(self.replay.ticks(), |(tick, _)| *tick);
        if until < self.end.state.tick || until.saturating_sub(since) < AWAY {
            return false;
        }
        let lost = Event::Point(self.side.other());
        let meanwhile = self.replay.checkpoints_between(since, until);
        meanwhile.iter().take(100).any(|checkpoint| checkpoint.events.contains(&lost))
    }
}

/// The legs that count, all played with one device.
pub(super) struct Evidence<'a> {
    pub device: Device,
    pub legs: Vec<Leg<'a>>,
    /// The balls that are left out because they were played with the other device.
    pub other_device_balls: usize,
}

impl<'a> Evidence<'a> {
    /// Of `device`, or else of the one with which the most balls were played.
    pub fn gather(plays: &[(&'a Replay, Side)], whose: Whose, device: Option<Device>) -> Self {
        let mut legs: Vec<_> =
            plays.iter().flat_map(|&(replay, side)| legs_of(replay, side, whose)).collect();
        // A clip or a copy holds the same play as its source.
        let mut seen = HashSet::new();
        legs.retain(|leg| {
            let (start, end) = (leg.start, &leg.end.state);
            let places = [start.ball.x, start.ball.y, start.ball.vx, start.ball.vy];
            let paddles = [start.paddles, end.paddles];
            seen.insert((
                leg.replay.seed,
                leg.side as u8,
                start.score,
                leg.ticks(),
                places,
                paddles,
            ))
        });
        let balls =
            |device| legs.iter().filter(|it| it.device == device && it.is_incoming()).count();
        let (keys, mouse) = (balls(Device::Keys), balls(Device::Mouse));
        let device = device.unwrap_or(if mouse > keys { Device::Mouse } else { Device::Keys });
        let other_device_balls = keys + mouse - balls(device);
        legs.retain(|leg| leg.device == device);
        Self { device, legs, other_device_balls }
    }

    /// The legs in which a ball comes to the player.
    pub fn balls(&self) -> impl Iterator<Item = &Leg<'a>> {
        self.legs.iter().filter(|leg| leg.is_incoming())
    }

    pub fn seconds(&self) -> u32 {
        let ticks: u64 = self.legs.iter().map(|leg| u64::from(leg.ticks())).sum();
        u32::try_from(ticks / u64::from(TICKS_PER_SECOND)).unwrap_or(u32::MAX)
    }
}

fn legs_of(replay: &Replay, side: Side, whose: Whose) -> Vec<Leg<'_>> {
    let Some(first_tick) = first_own_tick(replay) else { return Vec::new() };
    let is_key = |input: &Input| matches!(input, Input::Stay | Input::Up | Input::Down);
    let has_only_keys = replay.inputs[side].changes().iter().all(|(_, input)| is_key(input));
    let earlier = &replay.about.earlier_players;
    let seat_at = |tick| {
        let lineup = earlier.get(earlier.partition_point(|it| it.until <= tick));
        lineup.map_or(&replay.about.players, |it| &it.players).of(side)
    };

    let states = replay.checkpoints.iter().map(|checkpoint| &checkpoint.state);
    let ends = replay.checkpoints.iter().skip(usize::from(replay.start.is_none()));
    let mut legs = Vec::new();
    for (start, end) in replay.start.iter().chain(states).zip(ends) {
        if start.tick < first_tick || end.state.tick <= start.tick {
            continue;
        }
        let player = seat_at(start.tick);
        let device = match player {
            PlayerId::BuiltIn(PlayerKind::Person(device)) => *device,
            _ if whose == Whose::People => continue,
            _ if has_only_keys => Device::Keys,
            _ => Device::Mouse,
        };
        let leg = Leg { replay, side, start, end, device };
        if seat_at(end.state.tick - 1) == player && !leg.is_retuned() && !leg.is_unattended() {
            legs.push(leg);
        }
    }
    legs
}

/// Where the play begins that is not a copy of another replay's. `None` if none of it counts.
fn first_own_tick(replay: &Replay) -> Option<Tick> {
    if replay.about.slowed || !replay.is_in_order() {
        return None;
    }
    let Some(source) = &replay.about.source else { return Some(0) };
    // A clip has a start, and its source's tick is not one of its own.
    if replay.start.is_some() {
        return Some(0);
    }
    // A what-if goes on with inputs that were given under other rules.
    let is_what_if = replay.tuning.edits().iter().any(|edit| edit.tick == source.tick);
    (!is_what_if).then_some(source.tick)
}
