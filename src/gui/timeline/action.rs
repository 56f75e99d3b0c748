//! Moving about in a match.

use super::{Motion, Transport};
use crate::analysis::MatchStats;
use crate::gui::outbox::FeatureAction;
use crate::replay::Replay;
use crate::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Tick,
    Return,
    Point,
    Note,
    /// The start or the end of the match.
    End,
}

/// Positions are in ticks.
#[derive(Clone, Copy, Debug)]
pub enum TimelineAction {
    Seek(Tick),
    Jump(Direction, Landmark),
    PlayOrPause,
    PlayBackwardOrPause,
    PlayFromStart,
    /// Also ends a loop, which would hold the playhead back.
    PlayFrom(Tick),
    Speed(f64),
    Select(Tick, Tick),
    ToggleLoop,
    LoopFromHere,
    LoopToHere,
    /// `about` stays in its place, or else the playhead does.
    Zoom {
        factor: f64,
        about: Option<f64>,
    },
    Pan(f64),
}

impl FeatureAction for TimelineAction {}

impl Transport {
    pub fn apply(&mut self, action: TimelineAction, replay: &Replay, stats: &MatchStats) {
        let (now, end) = (self.tick(), replay.ticks());
        let (from, to) = self.range.unwrap_or((0, end));
        match action {
            TimelineAction::Seek(tick) => self.pause_at(tick, end),
            TimelineAction::Jump(direction, landmark) => {
                self.pause_at(neighbour(replay, stats, now, direction, landmark), end);
            }
            TimelineAction::PlayOrPause if self.is_moving() => self.motion = Motion::Paused,
            TimelineAction::PlayOrPause if !self.is_at_end(end) => self.motion = Motion::Forward,
            TimelineAction::PlayOrPause | TimelineAction::PlayFromStart => {
                (self.at, self.zoom, self.motion) = (0.0, None, Motion::Forward);
            }
            TimelineAction::PlayFrom(tick) => {
                self.go_to(tick.into(), end);
                (self.range, self.motion) = (None, Motion::Forward);
            }
            TimelineAction::PlayBackwardOrPause => {
                let is_going_back = self.motion == Motion::Backward;
                self.motion = if is_going_back { Motion::Paused } else { Motion::Backward };
            }
            TimelineAction::Speed(speed) => self.speed = speed,
            TimelineAction::Select(from, to) => self.select(from.min(end), to.min(end)),
            TimelineAction::ToggleLoop if self.range.is_some() => self.range = None,
            TimelineAction::ToggleLoop => {
                let (from, to) = replay.whole_rallies(now, now);
                self.select(from, to);
            }
            TimelineAction::LoopFromHere => self.select(now, if to > now { to } else { end }),
            TimelineAction::LoopToHere => self.select(if from < now { from } else { 0 }, now),
            TimelineAction::Zoom { factor, about } => {
                self.zoom_by(factor, about.unwrap_or(self.at), end);
            }
            TimelineAction::Pan(ticks) => self.pan(ticks, end),
        }
    }

    fn pause_at(&mut self, tick: Tick, length: Tick) {
        self.motion = Motion::Paused;
        self.go_to(tick.into(), length);
    }
}

/// The nearest `landmark` from `now`. Where there is none, a tick at or past that end of the match.
fn neighbour(
    replay: &Replay,
    stats: &MatchStats,
    now: Tick,
    direction: Direction,
    landmark: Landmark,
) -> Tick {
    let ticks = match landmark {
        Landmark::Tick => vec![now.saturating_sub(1), now + 1],
        Landmark::Return => stats.returns.clone(),
        Landmark::Point => stats.rallies.iter().map(|rally| rally.ended).collect(),
        Landmark::Note => replay.about.notes.iter().map(|note| note.tick).collect(),
        Landmark::End => Vec::new(),
    };
    match direction {
        Direction::Back => ticks.into_iter().rfind(|tick| *tick < now).unwrap_or(0),
        Direction::Forward => ticks.into_iter().find(|tick| *tick > now).unwrap_or(Tick::MAX),
    }
}
