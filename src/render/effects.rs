//! The trail and the flash. Both follow from the replay, so they look the same when scrubbed.

use emath::{Rect, vec2};

use super::marks::look;
use super::{Canvas, CourtFrame, CourtView};
use crate::params::Param;
use crate::replay::Replay;
use crate::sim::{Event, Tick};

const TRAIL_TICKS: Tick = 14;
const HIT_FLASH_TICKS: f32 = 22.0;
const POINT_FLASH_TICKS: f32 = 50.0;

/// One strip that narrows and fades, over the ball's latest flight since a paddle or the serve.
pub fn draw_trail(canvas: &mut impl Canvas, view: CourtView, replay: &Replay, frame: &CourtFrame) {
    let (game, now) = (&frame.game, frame.game.state().tick);
    let last_contact = replay.checkpoints_to(now).last().map_or(0, |it| it.state.tick);
    let ticks = (now - last_contact).min(TRAIL_TICKS);
    let earlier = replay.seek(now - ticks);
    let Some(flight) = earlier.flight().filter(|_| game.state().in_rally()) else { return };

    let ink = look(game.params(), Param::LookBall);
    let mut corners = Vec::new();
    for back in 0..=ticks {
        let ball = flight.after(ticks - back).ball();
        let at = if back == 0 { view.point(frame.ball) } else { view.centre_of(&ball) };
        let freshness = 1.0 - back as f32 / TRAIL_TICKS as f32;
        let sideways = vec2(-ball.vy as f32, ball.vx as f32).normalized();
        let half_width = sideways * view.length(game.rules().radius) * (0.3 + 0.6 * freshness);
        let ink = ink.gamma_multiply(0.3 * freshness);
        corners.extend([(at - half_width, ink), (at + half_width, ink)]);
    }
    canvas.triangle_strip(&corners);
}

pub fn draw_flashes(
    canvas: &mut impl Canvas,
    view: CourtView,
    replay: &Replay,
    frame: &CourtFrame,
) {
    let (state, rules, params) = (frame.game.state(), frame.game.rules(), frame.game.params());
    if state.is_over() {
        return;
    }
    // Two, because with no countdown a serve follows its point on the next tick.
    for checkpoint in replay.checkpoints_to(state.tick).iter().rev().take(2) {
        let age = (state.tick - checkpoint.state.tick) as f32 + frame.fraction as f32;
        match checkpoint.events.last() {
            Some(&Event::Hit { side, .. }) if age < HIT_FLASH_TICKS => {
                let spent = age / HIT_FLASH_TICKS;
                let glow = view.paddle(rules, side, frame.paddles[side]).expand(2.0 + 9.0 * spent);
                let tint = look(params, side.params().colour).gamma_multiply(0.45 * (1.0 - spent));
                canvas.rect(glow, 4.0 + 9.0 * spent, tint);
            }
            Some(&Event::Point(scorer)) if age < POINT_FLASH_TICKS => {
                let strength = 0.1 * (1.0 - age / POINT_FLASH_TICKS);
                let tint = look(params, scorer.params().colour).gamma_multiply(strength);
                let goal = [view.rect.right_center(), view.rect.left_center()][scorer];
                for depth in 1..=6 {
                    let size = vec2(view.rect.width() * 0.015 * depth as f32, view.rect.height());
                    canvas.rect(Rect::from_center_size(goal, size), 0.0, tint);
                }
            }
            _ => {}
        }
    }
}
