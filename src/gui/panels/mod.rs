//! The window's layout.

mod balance;
mod balance_aim;
mod balance_plan;
mod balance_plots;
mod forecast;
mod library;
mod notices;
mod players;
mod plots;
mod timeline;
mod top_bar;
mod transport;
mod tuning;

use egui::{CentralPanel, Frame, Panel, Ui};

use super::action::Actions;
use super::court::{self, CourtView};
use super::model::{Model, Stage, Tab};
use super::theme::{PLAYERS_WIDTH, Palette, tuning_width};
use super::widgets::Tuned;

/// Draws every panel, and tells where the court is if it shows.
pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) -> Option<CourtView> {
    let (stage, palette) = (model.stage(), Palette::of(ui));
    let bar = |panel: Panel| panel.resizable(false).frame(palette.bar());
    let has_panels = !model.settings.panels_hidden || stage.is_none();
    let (params, base) = model.shown_params();
    let tuned = Tuned { params, base, players: model.shown_players() };

    if has_panels {
        bar(Panel::top("top bar")).show(ui, |ui| top_bar::show(ui, model, actions));
    }
    if let Some(failure) = model.recording_failure() {
        bar(Panel::top("recording failure"))
            .show(ui, |ui| notices::recording_failure(ui, failure, model, actions));
    }
    if let Some(stage @ (Stage::Live(_) | Stage::Viewer(_))) = stage.filter(|_| has_panels) {
        bar(Panel::bottom("timeline")).show(ui, |ui| {
            timeline::show(ui, stage, actions);
            transport::show(ui, model, stage, actions);
        });
    }
    if has_panels && (stage.is_some() || model.tab == Tab::Balance) {
        bar(Panel::left("tuning").exact_size(tuning_width(ui.ctx().content_rect().width())))
            .show(ui, |ui| tuning::show(ui, model, &tuned, actions));
    }
    if let Some(stage) = stage.filter(|_| has_panels) {
        bar(Panel::right("players").exact_size(PLAYERS_WIDTH)).show(ui, |ui| {
            players::show(ui, stage, &tuned, actions);
            plots::show(ui, stage, actions);
        });
    }
    if let Some(viewer) = model
        .shown_viewer()
        .filter(|viewer| viewer.divergence.is_some() || viewer.what_if.is_some())
    {
        bar(Panel::top("futures")).show(ui, |ui| court::strips(ui, viewer, actions));
    }

    let centre = ui.available_rect_before_wrap();
    let frame = if stage.is_some() {
        Frame::new().fill(palette.surround)
    } else {
        palette.bar().inner_margin(14)
    };
    let court = CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        match (stage, model.tab) {
            (Some(stage), _) => return Some(court::show(ui, model, stage, actions)),
            (None, Tab::Balance) => balance::show(ui, model, actions),
            (None, _) => library::show(ui, model, actions),
        }
        None
    });
    notices::show(ui, centre, model, actions);
    court.inner
}
