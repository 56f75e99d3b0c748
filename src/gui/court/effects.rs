//! The trail and the flash. Both follow from the replay, so they look the same when scrubbed.

use egui::{Mesh, Painter, Rect, vec2};

use super::CourtView;
use crate::gui::model::{Scene, Settings};
use crate::gui::theme::colour;
use crate::params::Param;
use crate::replay::Replay;
use crate::sim::units::to_px;
use crate::sim::{Event, Tick};

const TRAIL_TICKS: Tick = 14;
const HIT_FLASH_TICKS: f32 = 22.0;
const POINT_FLASH_TICKS: f32 = 50.0;

pub fn paint(
    painter: &Painter,
    view: CourtView,
    scene: &Scene,
    replay: &Replay,
    settings: &Settings,
) {
    let (state, rules, params) = (scene.game.state(), scene.game.rules(), scene.game.params());
    let recent = replay.checkpoints_to(state.tick);
    if settings.trail && state.in_rally() {
        let flown = state.tick - recent.last().map_or(0, |checkpoint| checkpoint.state.tick);
        paint_trail(painter, view, scene, flown.min(TRAIL_TICKS));
    }
    if !settings.flash || state.is_over() {
        return;
    }
    // Two, because with no countdown a serve follows its point on the next tick.
    for checkpoint in recent.iter().rev().take(2) {
        let age = (state.tick - checkpoint.state.tick) as f32 + scene.fraction as f32;
        match checkpoint.events.last() {
            Some(&Event::Hit { side, .. }) if age < HIT_FLASH_TICKS => {
                let spent = age / HIT_FLASH_TICKS;
                let glow = view.paddle(rules, side, scene.paddles[side]).expand(2.0 + 9.0 * spent);
                let tint = colour(params.colour(side.params().colour));
                painter.rect_filled(
                    glow,
                    4.0 + 9.0 * spent,
                    tint.gamma_multiply(0.45 * (1.0 - spent)),
                );
            }
            Some(&Event::Point(scorer)) if age < POINT_FLASH_TICKS => {
                let tint = colour(params.colour(scorer.params().colour))
                    .gamma_multiply(0.1 * (1.0 - age / POINT_FLASH_TICKS));
                let goal = [view.rect.right_center(), view.rect.left_center()][scorer];
                for depth in 1..=6 {
                    let size = vec2(view.rect.width() * 0.015 * depth as f32, view.rect.height());
                    painter.rect_filled(Rect::from_center_size(goal, size), 0.0, tint);
                }
            }
            _ => {}
        }
    }
}

/// One strip that narrows and fades, over the last `ticks` of the ball's flight.
fn paint_trail(painter: &Painter, view: CourtView, scene: &Scene, ticks: Tick) {
    let (rules, ball) = (scene.game.rules(), scene.game.state().ball);
    let ink = colour(scene.game.params().colour(Param::LookBall));
    let mut strip = Mesh::default();
    for back in 0..=ticks {
        let past = crate::sim::Flight::new(rules, ball).traced_back(back).ball();
        let was = [to_px(past.x), to_px(past.y)];
        let at = view.point(if back == 0 { scene.ball } else { was });
        let left = 1.0 - back as f32 / TRAIL_TICKS as f32;
        let sideways = vec2(-past.vy as f32, ball.vx as f32).normalized();
        let half_width = sideways * view.length(rules.radius) * (0.3 + 0.6 * left);
        for edge in [at - half_width, at + half_width] {
            strip.colored_vertex(edge, ink.gamma_multiply(0.3 * left));
        }
    }
    (0..2 * ticks).for_each(|corner| strip.add_triangle(corner, corner + 1, corner + 2));
    painter.add(strip);
}
