//! Where a serve goes. It depends only on the seed, the rules and the points played.

use super::random::Stream;
use super::units::{round, split};
use super::{Ball, Rules, Side};
use crate::params::{Param, ServeToward, SpeedupWhen};

/// The ball as it leaves the centre after `points` points, the last of them lost by `loser`.
pub(super) fn serve(rules: &Rules, seed: u64, points: u64, loser: Option<Side>) -> Ball {
    let mut random = Stream::for_serve(seed, points);
    let angles = rules.params.list(Param::ServeAngles);
    let degrees = angles[random.below(angles.len())];

    // Reduced to the first quadrant, so that an angle and its reflections get the very same speeds.
    let turn = degrees.abs();
    let (half_turn, mut upward) = (turn.min(360.0 - turn), (degrees < 0.0) != (turn > 180.0));
    let mut toward = if half_turn > 90.0 { Side::Left } else { Side::Right };
    let (across, down) = split(speed(rules, points), half_turn.min(180.0 - half_turn));

    if rules.params.flag(Param::ServeMirror) {
        toward = Side::BOTH[random.below(2)];
        upward = random.below(2) == 0;
    }
    let toward = match (rules.serve_toward, loser) {
        (ServeToward::Loser, Some(loser)) => loser,
        (ServeToward::Winner, Some(loser)) => loser.other(),
        _ => toward,
    };
    Ball {
        vx: round(across) * toward.direction(),
        vy: round(if upward { -down } else { down }),
        ..rules.centred_ball()
    }
}

pub(super) fn speed(rules: &Rules, points: u64) -> f64 {
    if rules.speedup_when != SpeedupWhen::Points {
        return rules.base_speed;
    }
    let speedups = points / rules.params.number(Param::BallSpeedupPoints) as u64;
    (rules.base_speed * libm::pow(rules.gain, speedups as f64)).min(rules.top_speed)
}
