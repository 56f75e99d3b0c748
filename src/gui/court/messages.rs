//! The words on and under the court.

use egui::{Align2, FontId, Painter, Shape, vec2};

use super::CourtView;
use crate::gui::model::{Model, Scene, Stage};
use crate::gui::theme::colour;
use crate::params::{Param, Params, PlayerKind, Players, Side};
use crate::player::skill_name;
use crate::sim::{Phase, TICKS_PER_SECOND};

/// The countdown with the serve's side, and match point.
pub fn paint(painter: &Painter, view: CourtView, scene: &Scene) {
    let (game, params) = (&scene.game, scene.game.params());
    let unit = (view.rect.size().min_elem() / 120.0).ceil() * 4.0;
    let just_scored = matches!(game.state().phase, Phase::Countdown { waited: 0, loser: Some(_) });
    if let Some((serve, ticks)) =
        game.coming_serve().filter(|(_, ticks)| *ticks > 1 && !just_scored)
    {
        let (side, centre) = (serve.heading(), view.rect.center());
        let (ink, sign) = (colour(params.colour(side.params().colour)), side.direction() as f32);
        let clear = view.length(game.rules().radius) + unit;
        for index in 0..3 {
            let tip = centre + vec2(sign * (clear + unit * 0.8 * index as f32), 0.0);
            let arm = |up: f32| tip + vec2(-sign * unit * 0.45, up * unit * 0.55);
            painter.add(Shape::line(
                vec![arm(-1.0), tip, arm(1.0)],
                (unit / 7.0, ink.gamma_multiply(1.0 - 0.3 * index as f32)),
            ));
        }
        let seconds = ticks.div_ceil(TICKS_PER_SECOND).to_string();
        let font = FontId::proportional(unit * 2.0);
        let text = painter.layout_no_wrap(seconds, font, colour(params.colour(Param::LookBall)));
        let place =
            Align2::CENTER_BOTTOM.anchor_size(centre - vec2(0.0, clear + unit), text.size());
        painter.rect_filled(place.expand(4.0), 4.0, colour(params.colour(Param::LookCourt)));
        painter.galley(place.min, text, ink);
    }
    for side in Side::BOTH.into_iter().filter(|side| game.is_match_point(*side)) {
        let at = view.rect.lerp_inside([0.25, 0.75].map(|x| vec2(x, 0.05))[side]);
        let ink = colour(params.colour(side.params().colour));
        painter.text(
            at,
            Align2::CENTER_CENTER,
            "MATCH POINT",
            FontId::proportional((unit * 0.8).max(11.0)),
            ink,
        );
    }
}

/// Who plays `side`, in a few words.
pub fn describe(model: &Model, params: &Params, players: Players, side: Side) -> String {
    let skill = skill_name(params.number(side.params().skill));
    match players.of(side) {
        PlayerKind::KEYS if players.of(side.other()) == PlayerKind::KEYS => {
            model.settings.keys.describe(side)
        }
        PlayerKind::KEYS => Side::BOTH.map(|side| model.settings.keys.describe(side)).join(" or "),
        PlayerKind::MOUSE => "mouse".to_owned(),
        PlayerKind::Ai => format!("AI, {skill}"),
        PlayerKind::Follower => format!("follower, {skill}"),
    }
}

pub fn hint(model: &Model, stage: Stage<'_>) -> String {
    let panels =
        if model.settings.panels_hidden { "H shows the panels" } else { "H hides the panels" };
    let parts = match stage {
        // Its card lists the keys, and in a small window would cover this line.
        Stage::Title(_) => Vec::new(),
        Stage::Viewer(_) => {
            ["Space plays", "←/→ step", "Enter takes over", "Drag a slider to ask \"what if\""]
                .map(str::to_owned)
                .into()
        }
        Stage::Live(live) => {
            let people = Side::BOTH.into_iter().filter(|side| live.players().of(*side).is_person());
            let controls = |side: Side| {
                format!(
                    "{}: {}",
                    side.label(),
                    describe(model, live.game().params(), live.players(), side)
                )
            };
            let panels = (model.settings.panels_hidden || !live.has_a_person()).then_some(panels);
            let keys = ["Space pauses", "R restarts", "Esc menu"].into_iter().chain(panels);
            people.map(controls).chain(keys.map(str::to_owned)).collect()
        }
    };
    parts.join("   ·   ")
}
