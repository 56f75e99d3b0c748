//! The central panel: the court, what is drawn over it, and the cards that float above it.

mod cards;
mod effects;
mod field;
mod ghosts;
mod messages;
mod overlays;
mod title;
mod view;

pub use cards::strips;
pub use view::CourtView;

use egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};

use super::action::Actions;
use super::input::Command;
use super::model::{Model, Stage};
use super::theme::{Palette, small_font};
use crate::params::{PlayerKind, Side};

const MARGIN: f32 = 10.0;
const HINT_HEIGHT: f32 = 24.0;

pub fn show(ui: &mut Ui, model: &Model, stage: Stage<'_>, actions: &mut Actions) -> CourtView {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
    let room =
        Rect::from_min_max(area.min + vec2(MARGIN, MARGIN), area.max - vec2(MARGIN, HINT_HEIGHT));
    let scene = stage.scene();
    let view = CourtView::fit(area, room, scene.game.rules(), ui.pixels_per_point());
    let painter = ui.painter_at(view.rect);

    field::paint_ground(&painter, view, &scene.game);
    ui.painter().rect_stroke(
        view.rect,
        0.0,
        (1.0, Palette::of(ui).line),
        egui::StrokeKind::Outside,
    );
    overlays::paint(&painter, view, &scene, stage, model.settings.overlays);
    if let Stage::Viewer(viewer) = stage {
        ghosts::paint(&painter, view, &scene, viewer);
    }
    effects::paint(&painter, view, &scene, stage.replay(), &model.settings);
    field::paint_pieces(&painter, view, &scene);

    let under = view.rect.center_bottom() + vec2(0.0, HINT_HEIGHT / 2.0);
    let hint = messages::hint(model, stage);
    ui.painter_at(area).text(
        under,
        Align2::CENTER_CENTER,
        hint,
        small_font(),
        Palette::of(ui).weak,
    );
    match stage {
        Stage::Title(_) => title::show(ui, area, model, actions),
        Stage::Live(live) => {
            messages::paint(&painter, view, &scene);
            cards::for_match(ui, view, model, live, actions);
            // For someone who plays by pointer alone, a click is the space bar.
            if !live.is_over()
                && Side::BOTH.iter().any(|side| live.players().of(*side) == PlayerKind::MOUSE)
            {
                actions.on_click(
                    &response.clone().on_hover_cursor(CursorIcon::ResizeVertical),
                    Command::PlayPause,
                );
            }
        }
        Stage::Viewer(_) => messages::paint(&painter, view, &scene),
    }
    response.widget_info(|| {
        let [left, right] = scene.game.state().score;
        egui::WidgetInfo::labeled(
            egui::accesskit::Role::Image,
            true,
            format!("Court, {left} to {right}"),
        )
    });
    view
}
