//! One strip that narrows and fades behind the ball.

use emath::vec2;

use super::marks::look;
use super::{Canvas, CourtFrame, CourtView};
use crate::params::Param;
use crate::replay::Replay;
use crate::sim::TICKS_PER_SECOND;

/// It follows the replay, so it bends wherever the ball did.
pub fn draw(canvas: &mut impl Canvas, view: CourtView, replay: &Replay, frame: &CourtFrame) {
    let (game, now) = (&frame.game, frame.game.state().tick);
    let seconds = game.params().number(Param::LookTrail) / 1000.0;
    let length = (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
    if length == 0 {
        return;
    }
    let ink = look(game.params(), Param::LookBall);
    let mut corners = Vec::new();
    for back in 0..=length.min(now) {
        let state = *replay.seek(now - back).state();
        if !state.in_rally() {
            break;
        }
        let ball = state.ball;
        let at = if back == 0 { view.point(frame.ball) } else { view.centre_of(&ball) };
        let freshness = 1.0 - back as f32 / length as f32;
        let sideways = vec2(-ball.vy as f32, ball.vx as f32).normalized();
        let half_width = sideways * view.length(game.rules().radius) * (0.3 + 0.6 * freshness);
        let ink = ink.gamma_multiply(0.3 * freshness);
        corners.extend([(at - half_width, ink), (at + half_width, ink)]);
    }
    canvas.triangle_strip(&corners);
}
