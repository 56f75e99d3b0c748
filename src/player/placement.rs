//! Which part of its paddle a player should meet the ball with, to send it away from the opponent.

use crate::params::{BounceModel, Param};
use crate::sim::{Approach, Ball, Length};

/// Nearer the paddle's end than this, a small error is a miss.
const BOLDEST_OFFSET: f64 = 0.6;

/// The best offset for a ball that will arrive as `arrival`, from -1 at the paddle's top to 1.
#[inline(always)]
pub(super) fn best_offset(approach: &Approach<'_>, arrival: Ball) -> f64 {
    let rules = approach.rules;
    let opponent = approach.opponent();
    // An opponent in the middle is as far from either corner; the one across the court is steeper.
    let crowded: Length = (3 * opponent + arrival.y) / 4;
    let corner =
        if crowded < rules.height / 2 { rules.ball_span.bottom } else { rules.ball_span.top };
    // Multiply by the reciprocal: it depends only on the rules, so the CPU computes it early.
    let slope =
        (corner - arrival.y) as f64 * ((rules.width - 2 * rules.paddle_face) as f64).recip();
    let degrees = || rough_atan(slope).to_degrees();

    let offset = match rules.model {
        BounceModel::Mirror => 0.0,
        BounceModel::Nudge => (slope * arrival.vx.abs() as f64 - arrival.vy as f64).signum(),
        BounceModel::Aim => degrees() * rules.params.number(Param::BounceMaxAngle).max(1.0).recip(),
        BounceModel::Segments => {
            let angles = rules.params.list(Param::BounceAngles);
            let miss = |index: &usize| (angles[*index] - degrees()).abs();
            let best = (0..angles.len()).min_by(|a, b| miss(a).total_cmp(&miss(b)));
            best.map_or(0.0, |index| (2 * index + 1) as f64 / angles.len() as f64 - 1.0)
        }
    };
    offset.clamp(-BOLDEST_OFFSET, BOLDEST_OFFSET)
}

/// Within a degree up to 45 degrees, which is finer than a player can aim.
fn rough_atan(slope: f64) -> f64 {
    let slope = slope.clamp(-1.2, 1.2);
    slope * (0.97 - 0.18 * slope * slope)
}
