//! Two arcs that turn round a ball with spin.

use std::f32::consts::PI;

use emath::vec2;

use super::marks::look;
use super::{Canvas, CourtFrame, CourtView};
use crate::params::Param;
use crate::replay::Replay;

const ARC_RADIANS: f32 = 1.7;
const ARC_STEPS: u8 = 6;
/// Any faster, it would seem to turn the other way at 60 frames a second.
const MOST_RADIANS_A_TICK: f32 = 0.35;

pub fn draw(canvas: &mut impl Canvas, view: CourtView, replay: &Replay, frame: &CourtFrame) {
    let (state, ball) = (frame.game.state(), frame.game.state().ball);
    if !state.in_rally() || ball.spin == 0 {
        return;
    }
    let hit_at = replay.checkpoints_to(state.tick).last().map_or(0, |it| it.state.tick);
    let age = (state.tick - hit_at) as f32 + frame.fraction as f32;
    let rate = (0.02 * (ball.spin.abs() as f32).sqrt()).min(MOST_RADIANS_A_TICK);
    // Topspin, which bends a ball down, turns its top forward.
    let turn = age * rate * (ball.spin.signum() * ball.vx.signum()) as f32;

    let place = view.ball(frame.game.rules(), frame.ball);
    let (radius, width) = (place.width() * 0.85, (place.width() * 0.14).max(1.0));
    let strength = (0.3 + 2.0 * rate).min(0.9);
    let ink = look(frame.game.params(), Param::LookBall).gamma_multiply(strength);
    for start in [turn, turn + PI] {
        let point = |step: u8| {
            let (sin, cos) =
                libm::sincosf(start + ARC_RADIANS * f32::from(step) / f32::from(ARC_STEPS));
            place.center() + vec2(cos, sin) * radius
        };
        canvas.line(&(0..=ARC_STEPS).map(point).collect::<Vec<_>>(), width, ink);
    }
}
