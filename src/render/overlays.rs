//! What a designer can see beyond the game: the coming path, reach, hit boxes and targets.

use emath::vec2;
use serde::{Deserialize, Serialize};

use super::path::Path;
use super::{Canvas, CourtFrame, CourtView, Marks};
use crate::sim::units::to_px;
use crate::sim::{Game, Input, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overlays {
    pub path: bool,
    pub hit_boxes: bool,
    pub targets: bool,
}

pub fn draw(
    canvas: &mut impl Canvas,
    view: CourtView,
    frame: &CourtFrame,
    overlays: Overlays,
    before_change: Option<&Game>,
) {
    let (game, rules) = (&frame.game, frame.game.rules());
    let marks = Marks::on_court(game.params());
    let paddles = Side::BOTH.map(|side| view.paddle(rules, side, frame.paddles[side]));
    if overlays.path && !game.state().is_over() {
        if let Some(before) = before_change {
            Path::of(before).draw(canvas, view, marks.weak.gamma_multiply(0.6));
        }
        let path = Path::of(game);
        for side in Side::BOTH {
            let Some(ticks) = path.time_for(game, side) else { continue };
            let [top, bottom] = [Input::Up, Input::Down].map(|input| {
                let mut ahead = game.clone();
                ahead.coast([input; 2], ticks);
                view.paddle(rules, side, to_px(ahead.state().paddles[side]))
            });
            let stretch = top.union(bottom).expand2(vec2(3.0, 0.0));
            canvas.rect(stretch, 3.0, marks.good.gamma_multiply(0.2));
        }
        path.draw(canvas, view, marks.good);
    }
    if overlays.hit_boxes {
        for hit_box in paddles.into_iter().chain([view.ball(rules, frame.ball)]) {
            canvas.outline(hit_box, 0.0, 1.5, marks.bad);
        }
    }
    if overlays.targets {
        for side in Side::BOTH {
            let (Input::To(y) | Input::Glide { y, .. }) = frame.inputs[side] else { continue };
            let span = rules.paddles[side].span;
            let y = f64::from(y).clamp(to_px(span.top), to_px(span.bottom));
            let (target, ink) = (view.paddle(rules, side, y), marks.sides[side]);
            canvas.outline(target.expand(2.0), 2.0, 1.0, ink);
            let across = target.expand(10.0);
            canvas.line(&[across.left_center(), across.right_center()], 1.0, ink);
        }
    }
}
