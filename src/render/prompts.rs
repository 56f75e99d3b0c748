//! The countdown with the serve's side, and match point.

use emath::{Align2, vec2};

use super::marks::look;
use super::{Canvas, CourtView, Text};
use crate::params::{Param, Side};
use crate::sim::{Game, Phase, TICKS_PER_SECOND};

pub fn draw(canvas: &mut impl Canvas, view: CourtView, game: &Game) {
    let params = game.params();
    let unit = (view.rect.size().min_elem() / 120.0).ceil() * 4.0;
    let just_scored = matches!(game.state().phase, Phase::Countdown { waited: 0, loser: Some(_) });
    if let Some((serve, ticks @ 2..)) = game.coming_serve()
        && !just_scored
    {
        let (side, centre) = (serve.heading(), view.rect.center());
        let (ink, sign) = (look(params, side.params().colour), side.direction() as f32);
        let clear = view.length(game.rules().radius) + unit;
        for index in 0..3 {
            let tip = centre + vec2(sign * (clear + unit * 0.8 * index as f32), 0.0);
            let arm = |up: f32| tip + vec2(-sign * unit * 0.45, up * unit * 0.55);
            let faded = ink.gamma_multiply(1.0 - 0.3 * index as f32);
            canvas.line(&[arm(-1.0), tip, arm(1.0)], unit / 7.0, faded);
        }
        canvas.text(&Text {
            text: &ticks.div_ceil(TICKS_PER_SECOND).to_string(),
            at: centre - vec2(0.0, clear + unit),
            anchor: Align2::CENTER_BOTTOM,
            size: unit * 2.0,
            ink: look(params, Param::LookBall),
            backing: Some(look(params, Param::LookCourt)),
        });
    }
    for side in Side::BOTH.into_iter().filter(|side| game.is_match_point(*side)) {
        canvas.text(&Text {
            text: "MATCH POINT",
            at: view.rect.lerp_inside(vec2([0.25, 0.75][side], 0.05)),
            anchor: Align2::CENTER_CENTER,
            size: (unit * 0.8).max(11.0),
            ink: look(params, side.params().colour),
            backing: None,
        });
    }
}
