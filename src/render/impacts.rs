//! The latest returns and points. Every effect follows from these and its age, so it looks the same
//! in play, in a replay and when scrubbed.

use super::CourtFrame;
use crate::replay::Replay;
use crate::sim::{Ball, Event, Side, Tick};

/// No effect lasts longer.
const LONGEST_TICKS: Tick = 60;
/// More at once could not be told apart.
const MOST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpactKind {
    Return,
    Point,
}

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub kind: ImpactKind,
    /// Who returned, or who scored.
    pub side: Side,
    pub tick: Tick,
    /// At the end of that tick.
    pub ball: Ball,
    /// In ticks.
    pub age: f32,
}

impl Impact {
    /// The newest first. A match that is over has none, because its picture stands still.
    pub fn recent(replay: &Replay, frame: &CourtFrame) -> Vec<Self> {
        let now = frame.game.state();
        let mut impacts = Vec::new();
        for checkpoint in replay.checkpoints_to(now.tick).iter().rev() {
            let (tick, ball) = (checkpoint.state.tick, checkpoint.state.ball);
            if now.is_over() || now.tick - tick > LONGEST_TICKS || impacts.len() == MOST {
                break;
            }
            let (kind, side) = match checkpoint.events.last() {
                Some(&Event::Hit { side, .. }) => (ImpactKind::Return, side),
                Some(&Event::Point(scorer)) => (ImpactKind::Point, scorer),
                _ => continue,
            };
            let age = (now.tick - tick) as f32 + frame.fraction as f32;
            impacts.push(Self { kind, side, tick, ball, age });
        }
        impacts
    }

    /// How much of an effect that lasts `ticks` is left, from 1 down, unless it is over.
    pub fn left_of(&self, ticks: f32) -> Option<f32> {
        (self.age < ticks).then(|| 1.0 - self.age / ticks)
    }
}
