//! Another future of a replay, drawn in outline beside the recorded one.

use egui::{Align2, Color32, Painter, Shape, Stroke, StrokeKind, vec2};

use super::CourtView;
use crate::gui::model::{Scene, Viewer};
use crate::gui::theme::{Palette, colour, small_font};
use crate::params::{Param, Side};
use crate::replay::Replay;
use crate::sim::{TICKS_PER_SECOND, Tick};

/// While paused, both futures are drawn this far ahead.
const AHEAD: Tick = 2 * TICKS_PER_SECOND;

pub fn paint(painter: &Painter, view: CourtView, scene: &Scene, viewer: &Viewer) {
    let palette = Palette::over(colour(scene.game.params().colour(Param::LookCourt)));
    let now = viewer.transport.tick();
    let today = viewer.today.as_ref().zip(viewer.divergence.as_ref());
    let today = today.map(|(replay, divergence)| (replay, divergence.tick, "today", palette.bad));
    let what_if = viewer
        .what_if
        .as_ref()
        .map(|what_if| (&what_if.replay, what_if.tick, "what if", palette.changed));

    for (replay, _, label, ink) in
        today.into_iter().chain(what_if).filter(|(_, from, ..)| *from <= now)
    {
        if !viewer.transport.is_moving() {
            paint_ahead(painter, view, &viewer.replay, now, palette.weak);
            paint_ahead(painter, view, replay, now, ink);
        }
        let ghost = Scene::recorded(replay, &viewer.transport);
        let (rules, stroke) = (ghost.game.rules(), Stroke::new(1.5, ink));
        for side in Side::BOTH {
            let paddle = view.paddle(rules, side, ghost.paddles[side]);
            if paddle != view.paddle(scene.game.rules(), side, scene.paddles[side]) {
                painter.rect_stroke(paddle, 2.0, stroke, StrokeKind::Outside);
            }
        }
        let ball = view.ball(rules, ghost.ball);
        painter.circle(ball.center(), ball.width() / 2.0 + 3.0, ink.gamma_multiply(0.3), stroke);
        let [left, right] = ghost.game.state().score;
        let same_score = ghost.game.state().score == scene.game.state().score;
        let label = if same_score { label.to_owned() } else { format!("{label}  {left}-{right}") };
        let at = view.rect.shrink2(vec2(36.0, 16.0)).clamp(ball.center_top() - vec2(0.0, 6.0));
        painter.text(at, Align2::CENTER_BOTTOM, label, small_font(), ink);
    }
}

/// The ball's path from `now` to the next point, with a dot for each tenth of a second.
fn paint_ahead(painter: &Painter, view: CourtView, replay: &Replay, now: Tick, ink: Color32) {
    const STEP: Tick = 3;
    let states = (now..(now + AHEAD).min(replay.ticks()))
        .step_by(STEP as usize)
        .map(|tick| *replay.seek(tick).state());
    let first = replay.seek(now).state().score;
    let rally = states.take_while(|state| state.score == first);
    let points: Vec<_> = rally.map(|state| view.centre_of(&state.ball)).collect();
    let dots = points.iter().step_by((TICKS_PER_SECOND / 10 / STEP) as usize);
    painter.extend(dots.map(|dot| Shape::circle_filled(*dot, 2.2, ink)));
    painter.extend(
        points
            .windows(2)
            .map(|pair| Shape::line_segment([pair[0], pair[1]], (1.0, ink.gamma_multiply(0.6)))),
    );
}
