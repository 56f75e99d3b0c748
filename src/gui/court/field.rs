//! The court and its pieces, in the preset's look.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, vec2};

use super::CourtView;
use crate::gui::model::Scene;
use crate::gui::theme::colour;
use crate::params::{BallShape, Param, Params, ScorePlace, Side};
use crate::sim::Game;

/// Each digit as five rows of three blocks, top row in the highest bits.
const DIGITS: [u16; 10] =
    [0o75557, 0o11111, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

fn is_round(params: &Params) -> bool {
    params.choice::<BallShape>(Param::LookBallShape) == BallShape::Round
}

pub fn paint_ground(painter: &Painter, view: CourtView, game: &Game) {
    let params = game.params();
    painter.rect_filled(view.rect, 0.0, colour(params.colour(Param::LookCourt)));
    paint_net(painter, view, params);

    let height = view.rect.size().min_elem() * 0.11;
    let (y, gap) = match params.choice(Param::LookScorePlace) {
        ScorePlace::Top => (view.rect.top() + height, 0.7),
        // Clear of the arrows that show a serve's side.
        ScorePlace::Middle => (view.rect.center().y, 1.5),
    };
    let ink = colour(params.colour(Param::LookScore));
    let apart = height * gap + params.number(Param::LookNetWidth) as f32 * view.scale / 2.0;
    for side in Side::BOTH {
        let anchor = Pos2::new(view.rect.center().x + apart * side.direction() as f32, y);
        let (align, score) = (
            [Align2::RIGHT_CENTER, Align2::LEFT_CENTER][side],
            game.state().score[side].to_string(),
        );
        if is_round(params) {
            // Few sizes, because each one fills the font atlas anew.
            painter.text(
                anchor,
                align,
                score,
                FontId::proportional((height / 6.0).ceil() * 8.0),
                ink,
            );
        } else {
            paint_block_digits(painter, view, align, anchor, &score, (height / 5.0, ink));
        }
    }
}

fn paint_net(painter: &Painter, view: CourtView, params: &Params) {
    let [width, dash, gap] = [Param::LookNetWidth, Param::LookNetDash, Param::LookNetGap]
        .map(|p| params.number(p) as f32 * view.scale);
    if width == 0.0 {
        return;
    }
    // Gaps too fine to see would only cost time.
    let (dash, gap) = if gap < 0.5 { (view.rect.height(), 0.0) } else { (dash, gap) };
    let each_way = (view.rect.height() / 2.0 / (dash + gap)).ceil() as i32;
    for index in -each_way..=each_way {
        let centre = view.rect.center() + vec2(0.0, index as f32 * (dash + gap));
        painter.rect_filled(
            view.sharp(centre, vec2(width, dash)),
            0.0,
            colour(params.colour(Param::LookNet)),
        );
    }
}

fn paint_block_digits(
    painter: &Painter,
    view: CourtView,
    align: Align2,
    anchor: Pos2,
    digits: &str,
    (block, ink): (f32, Color32),
) {
    let block = view.sharp(anchor, vec2(block, block)).size();
    let whole = align.anchor_size(anchor, block * vec2(digits.len() as f32 * 4.0 - 1.0, 5.0));
    let corner = view.sharp(whole.center(), whole.size()).min;
    for (place, digit) in digits.bytes().enumerate() {
        for cell in (0..15).filter(|cell| DIGITS[usize::from(digit - b'0')] >> (14 - cell) & 1 == 1)
        {
            let offset = vec2((place * 4 + cell % 3) as f32, (cell / 3) as f32);
            painter.rect_filled(Rect::from_min_size(corner + offset * block, block), 0.0, ink);
        }
    }
}

pub fn paint_pieces(painter: &Painter, view: CourtView, scene: &Scene) {
    let (rules, params) = (scene.game.rules(), scene.game.params());
    for side in Side::BOTH {
        let paddle = view.paddle(rules, side, scene.paddles[side]);
        let rounding = if is_round(params) { paddle.size().min_elem() * 0.3 } else { 0.0 };
        painter.rect_filled(paddle, rounding, colour(params.colour(side.params().colour)));
    }
    let (ball, fill) = (view.ball(rules, scene.ball), colour(params.colour(Param::LookBall)));
    if is_round(params) {
        painter.circle_filled(ball.center(), ball.width() / 2.0, fill);
    } else {
        painter.rect_filled(view.sharp(ball.center(), ball.size()), 0.0, fill);
    }
}
