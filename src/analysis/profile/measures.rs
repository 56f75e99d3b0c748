//! The numbers by which a profile's play of a ball is compared with the player's. Each is bounded,
//! so that one wild ball cannot steer a fit, and changes smoothly with the paddle's path.

use super::approach::{AFTER_START, Approach, BEFORE_ARRIVAL, Track};
use crate::params::Device;
use crate::player::court_scale;
use crate::sim::{Input, Length, Tick};

/// What a group of measures is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    /// Where the paddle was as the ball arrived.
    Outcome,
    /// How it got there, and with what presses.
    Course,
}

/// What sets one approach apart from another, worked out once.
pub(super) struct Circumstances {
    start: f64,
    /// The nearest that the paddle's centre can come to the ball's arrival.
    ideal: f64,
    arrival: f64,
    reach: f64,
    /// One pixel of a trait.
    pixel: f64,
    /// Each from about -1 to 1: the ball's speed, its slope, whether it bounces late, and how
    /// little time there is to get to it.
    contrasts: [f64; 4],
    /// For each moment before the arrival, from -1 to 1: on which side of its arrival the ball is.
    ball_sides: [f64; BEFORE_ARRIVAL.len()],
    length: Tick,
    device: Device,
}

impl Circumstances {
    pub fn of_all(approaches: &[Approach<'_>]) -> Vec<Self> {
        let mut all: Vec<_> = approaches.iter().filter_map(Self::of).collect();
        for index in 0..4 {
            let count = all.len() as f64;
            let mean = all.iter().map(|it| it.contrasts[index]).sum::<f64>() / count;
            for one in &mut all {
                one.contrasts[index] -= mean;
            }
        }
        all
    }

    fn of(approach: &Approach<'_>) -> Option<Self> {
        let (game, side, arrival) = (&approach.game, approach.side(), approach.arrival);
        let (rules, flight) = (game.rules(), game.flight()?);
        let (paddle, pixel, reach) = (&rules.paddles[side], court_scale(rules), rules.reach(side));
        let (start, ball) = (game.state().paddles[side], flight.ball());
        let before = |ticks: Tick| flight.after(arrival.ticks.saturating_sub(ticks));
        let way = ((arrival.y - start).abs() - reach).max(0) as f64;
        let spare = f64::from(arrival.ticks) - way / paddle.speed.max(1) as f64;
        let late = arrival.ticks.min(60);
        Some(Self {
            start: start as f64,
            ideal: paddle.span.clamp(arrival.y) as f64,
            arrival: arrival.y as f64,
            reach: reach as f64,
            pixel,
            contrasts: [
                libm::log2(ball.speed() / pixel / 5.0).clamp(-2.0, 2.0),
                ball.vy.abs() as f64 / ball.speed(),
                f64::from(u8::from(before(late).has_wall_within(late))),
                ramp(spare, 130.0, 30.0),
            ],
            ball_sides: BEFORE_ARRIVAL.map(|ticks| {
                ((before(ticks + 20).ball().y - arrival.y) as f64 / pixel / 100.0).clamp(-1.0, 1.0)
            }),
            length: arrival.ticks,
            device: approach.leg.device,
        })
    }

    /// Gives each measure of `track` to `note`, always in the same order.
    #[inline(always)]
    pub fn measure(&self, track: &Track, note: &mut impl FnMut(Topic, f64)) {
        self.measure_outcome(track, &mut |value| note(Topic::Outcome, value));
        self.measure_course(track, &mut |value| note(Topic::Course, value));
        if self.device == Device::Keys {
            self.measure_presses(track, &mut |value| note(Topic::Course, value));
        }
    }

    #[inline(always)]
    fn measure_outcome(&self, track: &Track, note: &mut impl FnMut(f64)) {
        let last = track.before_arrival[BEFORE_ARRIVAL.len() - 1] as f64;
        let off = (last - self.arrival).abs() / self.reach;
        for (low, high) in [(0.0, 0.4), (0.3, 0.7), (0.55, 1.0), (0.8, 1.3), (1.2, 1.9), (1.8, 3.5)]
        {
            note(ramp(off, low, high));
        }
        for contrast in self.contrasts {
            note(ramp(off, 0.2, 1.4) * contrast);
        }
    }

    #[inline(always)]
    fn measure_course(&self, track: &Track, note: &mut impl FnMut(f64)) {
        let px = |length: f64| length / self.pixel;
        let way = px(self.ideal - self.start);
        let (is_far, toward) = (ramp(way.abs(), 30.0, 100.0), way.signum());
        for (index, y) in track.after_start.into_iter().enumerate() {
            let gone = px(y as f64 - self.start);
            note(is_far * ramp(gone.abs(), 0.0, 20.0));
            if index >= AFTER_START.len() - 2 {
                note(is_far * ramp(gone * toward, 0.0, way.abs().max(1.0)));
            }
        }
        for (index, (y, ball_side)) in
            track.before_arrival.into_iter().zip(self.ball_sides).enumerate()
        {
            let off = px(y as f64 - self.ideal);
            let signed = (off / 80.0).clamp(-1.0, 1.0);
            note(signed * ball_side);
            note(signed * toward * is_far);
            if index < BEFORE_ARRIVAL.len() - 1 {
                let size = ramp(off.abs(), 0.0, 120.0);
                note(size);
                if index < 2 {
                    for contrast in &self.contrasts[..3] {
                        note(size * contrast);
                    }
                }
            }
        }
        let [early, middle, late, last] = track.before_arrival.map(|y| px(y as f64 - self.ideal));
        let bounded = |off: f64| (off / 50.0).clamp(-1.0, 1.0);
        note(bounded(early) * bounded(last));
        note(bounded(middle) * bounded(last));
        for (from, to) in [(early, middle), (middle, late), (late, last)] {
            note(ramp((to - from).abs(), 0.0, 10.0));
            note(ramp((to - from).abs(), 10.0, 60.0));
        }
        let detour = px(track.travel as f64) - (last + way).abs();
        note(ramp(detour, 0.0, 40.0));
        note(ramp(detour, 40.0, 300.0));
    }

    #[inline(always)]
    fn measure_presses(&self, track: &Track, note: &mut impl FnMut(f64)) {
        const LENGTHS: [(f64, f64); 6] =
            [(2.0, 5.0), (4.0, 8.0), (7.0, 12.0), (11.0, 20.0), (20.0, 40.0), (40.0, 70.0)];
        const GAPS: [(f64, f64); 3] = [(4.0, 18.0), (14.0, 32.0), (28.0, 60.0)];
        let (mut lengths, mut gaps) = ([0.0; LENGTHS.len() + 1], [0.0; GAPS.len() + 1]);
        let (mut reversals, mut passes, mut misses) = (0.0, 0.0, 0.0);
        let mut previous: Option<(Input, Tick)> = None;
        for pair in track.changes.windows(2) {
            let ((start, input, from), (end, _, to)) = (pair[0], pair[1]);
            if input == Input::Stay || start == 0 {
                continue;
            }
            spread(f64::from(end - start), &LENGTHS, &mut lengths);
            if let Some((before, released)) = previous {
                spread(f64::from(start - released), &GAPS, &mut gaps);
                reversals += f64::from(u8::from(before != input));
            }
            previous = Some((input, end));
            if self.length - start < 60 {
                let past = self.px_past(from, to);
                passes += (past / 40.0).clamp(-1.0, 1.0);
                misses += ramp(past.abs(), 0.0, 60.0);
            }
        }
        for count in lengths.into_iter().chain(gaps).chain([reversals, passes, misses]) {
            note(count.clamp(-8.0, 8.0));
        }
    }

    /// How far beyond the ball's arrival a move from `from` to `to` ends.
    fn px_past(&self, from: Length, to: Length) -> f64 {
        (to as f64 - self.ideal) * (to - from).signum() as f64 / self.pixel
    }
}

/// 0 up to `from` and 1 from `to` on, with a line between.
#[inline(always)]
fn ramp(value: f64, from: f64, to: f64) -> f64 {
    ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0)
}

/// Adds `value` to a histogram whose bins fade into each other over `edges`.
#[inline(always)]
fn spread(value: f64, edges: &[(f64, f64)], bins: &mut [f64]) {
    let mut rest = 1.0;
    for (bin, (from, to)) in bins.iter_mut().zip(edges) {
        let above = ramp(value, *from, *to);
        *bin += rest - above;
        rest = above;
    }
    bins[edges.len()] += rest;
}
