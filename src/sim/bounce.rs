//! How the ball leaves a paddle.

use super::rules::STEEPEST_SLOPE;
use super::units::{from_px_per_second, magnitude, round, split};
use super::{Rules, Side, Speed};
use crate::params::{BounceModel, Param, SpeedupWhen};

/// A hair over the tangent of 85 degrees, the steepest that a serve or a return can be.
const STEEPEST_RETURN_SLOPE: f64 = 11.5;
/// Only more speed gets a ball off the floor, so a low one gains this for each return of its rally.
const LOW_BALL_SPEEDUP: f64 = 0.03;

/// The instant at which the ball touches a paddle.
pub(super) struct Touch {
    pub side: Side,
    pub vx: Speed,
    pub vy: Speed,
    /// From -1 at the paddle's top to 1 at its bottom.
    pub offset: f64,
    pub paddle_speed: Speed,
    /// Which return of the rally this is, from 1.
    pub number: u32,
    /// Whether the rules can bend a flight.
    pub bends: bool,
    /// Whether gravity keeps the ball too low to pass a paddle that rests on the floor.
    pub is_low: bool,
}

/// The ball's velocity after `touch`.
#[inline(always)]
pub(super) fn rebound(rules: &Rules, touch: &Touch) -> (Speed, Speed) {
    let params = &rules.params;
    let (across, down) = (touch.vx.abs() as f64, touch.vy as f64);
    let before = magnitude(across, down);
    let restored = if touch.bends { before.max(least_speed(rules, touch)) } else { before };
    let speed = (restored * gain(rules, touch.number)).min(rules.top_speed);
    let mirrored = || {
        if touch.bends {
            return at_speed((across, no_steeper_than_a_return(across, down)), speed);
        }
        (across * (speed / before), down * (speed / before))
    };

    let (across, mut down) = match rules.model {
        BounceModel::Mirror => mirrored(),
        BounceModel::Nudge => nudge(rules, mirrored(), touch.offset),
        BounceModel::Aim => split(speed, touch.offset * params.number(Param::BounceMaxAngle)),
        BounceModel::Segments => split(speed, segment(params.list(Param::BounceAngles), touch)),
    };
    if touch.paddle_speed != 0 && params.flag(Param::BounceSteer) {
        down = down.copysign(touch.paddle_speed as f64);
    }
    let push = touch.paddle_speed as f64 * params.number(Param::BounceSpin) / 100.0;
    let (across, down) = spin((across, down), push);
    (round(across).max(1) * -touch.side.direction(), round(down))
}

#[inline(always)]
fn gain(rules: &Rules, number: u32) -> f64 {
    let due = match rules.speedup_when {
        SpeedupWhen::EveryReturn => true,
        SpeedupWhen::ListedReturns => {
            rules.params.list(Param::BallSpeedupReturns).contains(&f64::from(number))
        }
        SpeedupWhen::Points => false,
    };
    if due { rules.gain } else { 1.0 }
}

/// The least speed that a return starts from, after a bent flight. Under gravity the paddle
/// makes up what climbing and dead walls have taken, or a rally could sink into a dribble along the
/// floor that nobody can miss.
#[inline(always)]
fn least_speed(rules: &Rules, touch: &Touch) -> f64 {
    if rules.gravity == 0 {
        // Less what rounding takes, so that it leaves a straight flight alone.
        return rules.slowest_speed() - 1.0;
    }
    let tuned = if rules.speedup_when == SpeedupWhen::EveryReturn { rules.gain - 1.0 } else { 0.0 };
    let speedup = if touch.is_low { tuned.max(LOW_BALL_SPEEDUP) } else { tuned };
    rules.base_speed * (1.0 + speedup * f64::from(touch.number - 1))
}

/// A bent flight can arrive at any slope. Returns that kept it would bring the ball to a crawl.
#[inline(always)]
pub(super) fn no_steeper_than_a_return(across: f64, down: f64) -> f64 {
    down.min(across * STEEPEST_RETURN_SLOPE).max(-across * STEEPEST_RETURN_SLOPE)
}

fn nudge(rules: &Rules, (across, down): (f64, f64), offset: f64) -> (f64, f64) {
    let speed_of = |param| from_px_per_second(rules.params.number(param)) as f64;
    let cap = speed_of(Param::BounceMaxVertical);
    let nudged = pushed((across, down), offset * speed_of(Param::BounceNudge)).clamp(-cap, cap);
    let slowest = rules.slowest_speed();
    at_speed((across, nudged), magnitude(across, nudged).clamp(slowest, rules.top_speed))
}

#[inline(always)]
fn spin((across, down): (f64, f64), push: f64) -> (f64, f64) {
    if push == 0.0 {
        return (across, down);
    }
    at_speed((across, pushed((across, down), push)), magnitude(across, down))
}

/// The vertical speed with `push` added, as far as that does not make the path too steep.
fn pushed((across, down): (f64, f64), push: f64) -> f64 {
    let limit = (across * STEEPEST_SLOPE).max(down.abs());
    (down + push).clamp(-limit, limit)
}

pub(super) fn at_speed((across, down): (f64, f64), speed: f64) -> (f64, f64) {
    let scale = speed / magnitude(across, down);
    (across * scale, down * scale)
}

/// The angle of the segment that was touched. It is counted from the nearer end, so that a touch
/// on a boundary falls inward on both halves; on the very centre, the ball's way decides.
fn segment(angles: &[f64], touch: &Touch) -> f64 {
    let last = angles.len() - 1;
    let from_end = ((1.0 - touch.offset.abs()) / 2.0 * angles.len() as f64) as usize;
    let from_end = from_end.min(last / 2);
    let lean = if touch.offset == 0.0 { touch.vy as f64 } else { touch.offset };
    angles[if lean < 0.0 { from_end } else { last - from_end }]
}
