//! The court and its pieces, in the preset's look.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::marks::look;
use super::{Canvas, CourtFrame, CourtView, Text};
use crate::params::{BallShape, Param, Params, ScorePlace, Side};
use crate::sim::Game;

/// Each digit as five rows of three blocks, top row in the highest bits.
const DIGITS: [u16; 10] =
    [0o75557, 0o11111, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

fn is_round(params: &Params) -> bool {
    params.choice::<BallShape>(Param::LookBallShape) == BallShape::Round
}

pub fn draw_ground(canvas: &mut impl Canvas, view: CourtView, game: &Game) {
    canvas.rect(view.rect, 0.0, look(game.params(), Param::LookCourt));
}

pub fn draw_net_and_score(canvas: &mut impl Canvas, view: CourtView, game: &Game) {
    let params = game.params();
    draw_net(canvas, view, params);

    let height = view.rect.size().min_elem() * 0.11;
    let (y, gap) = match params.choice(Param::LookScorePlace) {
        ScorePlace::Top => (view.rect.top() + height, 0.7),
        // Clear of the arrows that show a serve's side.
        ScorePlace::Middle => (view.rect.center().y, 1.5),
    };
    let ink = look(params, Param::LookScore);
    let apart = height * gap + params.number(Param::LookNetWidth) as f32 * view.scale / 2.0;
    for side in Side::BOTH {
        let anchor = Pos2::new(view.rect.center().x + apart * side.direction() as f32, y);
        let score = game.state().score[side].to_string();
        let align = [Align2::RIGHT_CENTER, Align2::LEFT_CENTER][side];
        let mut text =
            Text { text: &score, at: anchor, anchor: align, size: height, ink, backing: None };
        if is_round(params) {
            // Few sizes, because each one fills the font atlas anew.
            text.size = (height / 6.0).ceil() * 8.0;
            canvas.text(&text);
        } else {
            draw_block_digits(canvas, view, &text);
        }
    }
}

fn draw_net(canvas: &mut impl Canvas, view: CourtView, params: &Params) {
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
        canvas.rect(view.sharp(centre, vec2(width, dash)), 0.0, look(params, Param::LookNet));
    }
}

fn draw_block_digits(canvas: &mut impl Canvas, view: CourtView, text: &Text<'_>) {
    let (digits, ink) = (text.text, text.ink);
    let block = view.sharp(text.at, vec2(text.size, text.size) / 5.0).size();
    let whole =
        text.anchor.anchor_size(text.at, block * vec2(digits.len() as f32 * 4.0 - 1.0, 5.0));
    let corner = view.sharp(whole.center(), whole.size()).min;
    for (place, digit) in digits.bytes().enumerate() {
        for cell in (0..15).filter(|cell| DIGITS[usize::from(digit - b'0')] >> (14 - cell) & 1 == 1)
        {
            let offset = vec2((place * 4 + cell % 3) as f32, (cell / 3) as f32);
            canvas.rect(Rect::from_min_size(corner + offset * block, block), 0.0, ink);
        }
    }
}

/// `squash` has the factors on the ball's width and height.
pub fn draw_pieces(canvas: &mut impl Canvas, view: CourtView, frame: &CourtFrame, squash: Vec2) {
    let (rules, params) = (frame.game.rules(), frame.game.params());
    for side in Side::BOTH {
        let paddle = view.paddle(rules, side, frame.paddles[side]);
        let rounding = if is_round(params) { paddle.size().min_elem() * 0.3 } else { 0.0 };
        canvas.rect(paddle, rounding, look(params, side.params().colour));
    }
    let (ball, fill) = (view.ball(rules, frame.ball), look(params, Param::LookBall));
    if is_round(params) {
        canvas.ellipse(ball.center(), ball.size() * squash / 2.0, fill);
    } else {
        canvas.rect(view.sharp(ball.center(), ball.size() * squash), 0.0, fill);
    }
}
