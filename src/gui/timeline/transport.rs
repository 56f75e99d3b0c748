//! A playhead: where it is, how it moves, and which stretch of the match is in view.

use crate::sim::{TICKS_PER_SECOND, Tick};

pub const SPEEDS: [f64; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NARROWEST_VIEW: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
}

#[derive(Clone, Debug)]
pub struct Transport {
    /// In ticks, with the part of the next that has passed.
    pub at: f64,
    pub motion: Motion,
    pub speed: f64,
    /// The selected stretch. It loops, and "Save as test" can save it alone.
    pub range: Option<(Tick, Tick)>,
    /// The first tick and the number of ticks in view, unless all are.
    pub zoom: Option<(f64, f64)>,
    /// The seconds for which it still holds at a return.
    pub(super) hit_stop: f64,
}

impl Transport {
    pub fn new(tick: Tick, motion: Motion) -> Self {
        Self { at: tick.into(), motion, speed: 1.0, range: None, zoom: None, hit_stop: 0.0 }
    }

    pub fn tick(&self) -> Tick {
        // Sums of frame times fall a hair short of the tick that they come to.
        (self.at + 1e-6) as Tick
    }

    pub fn fraction(&self) -> f64 {
        (self.at - f64::from(self.tick())).max(0.0)
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    /// Any faster, the tones would run together.
    pub fn is_audible(&self) -> bool {
        self.motion != Motion::Backward && self.speed <= 2.0
    }

    /// Whether playing forward would go nowhere.
    pub fn is_at_end(&self, length: Tick) -> bool {
        self.tick() >= length && self.range.is_none_or(|(_, to)| to < length)
    }

    pub fn ticks_in(&self, seconds: f64) -> f64 {
        seconds * self.speed * f64::from(TICKS_PER_SECOND)
    }

    /// Plays on through a match of `length` ticks. It stops at either end, unless it is looping.
    pub fn run(&mut self, seconds: f64, length: Tick) {
        let sign = match self.motion {
            Motion::Paused => return,
            Motion::Forward => 1.0,
            Motion::Backward => -1.0,
        };
        let next = self.at + sign * self.ticks_in(seconds);
        let range = self.range.map(|(from, to)| (f64::from(from), f64::from(to)));
        match range.filter(|(from, to)| (*from..=*to).contains(&self.at)) {
            Some((from, to)) => self.go_to(from + (next - from).rem_euclid(to - from), length),
            None => {
                self.go_to(next, length);
                if self.at != next {
                    self.motion = Motion::Paused;
                }
            }
        }
    }

    /// Moves the playhead, and the view along with it if it would leave.
    pub fn go_to(&mut self, at: f64, length: Tick) {
        self.at = at.clamp(0.0, length.into());
        if let Some((from, span)) =
            self.zoom.filter(|(from, span)| !(*from..=from + span).contains(&self.at))
        {
            let lead = if self.at < from { 0.9 } else { 0.1 };
            self.set_view(self.at - lead * span, span, length);
        }
    }

    pub fn select(&mut self, one_end: Tick, other_end: Tick) {
        self.range =
            (one_end != other_end).then(|| (one_end.min(other_end), one_end.max(other_end)));
    }

    pub fn neighbouring_speed(&self, steps: isize) -> f64 {
        let index = SPEEDS.iter().position(|speed| *speed >= self.speed).unwrap_or(0);
        SPEEDS[index.saturating_add_signed(steps).min(SPEEDS.len() - 1)]
    }

    /// The first and last tick in view.
    pub fn view(&self, length: Tick) -> (f64, f64) {
        self.zoom.map_or((0.0, length.max(1).into()), |(from, span)| (from, from + span))
    }

    /// Magnifies by `factor`, with tick `about` staying where it is.
    pub fn zoom_by(&mut self, factor: f64, about: f64, length: Tick) {
        let (from, to) = self.view(length);
        let span = ((to - from) / factor).max(NARROWEST_VIEW);
        self.set_view(about - (about - from) * span / (to - from), span, length);
    }

    pub fn pan(&mut self, ticks: f64, length: Tick) {
        let (from, to) = self.view(length);
        self.set_view(from + ticks, to - from, length);
    }

    fn set_view(&mut self, from: f64, span: f64, length: Tick) {
        let spare = f64::from(length) - span;
        self.zoom = (spare > 0.0).then(|| (from.clamp(0.0, spare), span));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_wraps_both_ways_and_the_ends_stop_play() {
        let mut transport = Transport::new(190, Motion::Forward);
        transport.select(200, 100);
        transport.run(0.25, 1000);
        assert_eq!(transport.tick(), 120);
        transport.motion = Motion::Backward;
        transport.run(0.25, 1000);
        assert_eq!(transport.tick(), 190);
        transport.range = None;
        transport.run(2.0, 1000);
        assert_eq!((transport.tick(), transport.motion), (0, Motion::Paused));
    }

    #[test]
    fn zooming_keeps_the_tick_under_the_pointer_and_stays_inside_the_match() {
        let mut transport = Transport::new(0, Motion::Paused);
        transport.zoom_by(4.0, 800.0, 1000);
        assert_eq!(transport.view(1000), (600.0, 850.0));
        transport.pan(500.0, 1000);
        assert_eq!(transport.view(1000), (750.0, 1000.0));
        transport.zoom_by(0.1, 900.0, 1000);
        assert_eq!(transport.zoom, None);
    }
}
