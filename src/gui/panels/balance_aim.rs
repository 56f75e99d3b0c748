//! The Balance tab's search for the value that meets a target.

use egui::{Align2, Id, Ui};

use super::balance_plan::NAME_WIDTH;
use crate::balance::{MatchBatch, Metric};
use crate::gui::action::{Action, Actions, LabAction};
use crate::gui::model::{Model, Plan};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Field, choose, lead};
use crate::params::Param;

pub fn show(ui: &mut Ui, plan: &mut Plan, model: &Model, actions: &mut Actions) {
    let (param, figure, target) = &mut plan.aim;
    ui.horizontal(|ui| {
        lead(ui, "Find");
        let numbers = Param::ALL
            .iter()
            .copied()
            .filter(|it| it.bears_on_play() && it.spec().range().is_some());
        choose(ui, ("The parameter to find", NAME_WIDTH), param, numbers, |it| {
            it.name().to_owned()
        });
        ui.weak("for");
        if choose(ui, ("The figure to aim for", 120.0), figure, Metric::ALL, |it| {
            it.label().to_owned()
        }) {
            *target = Plan::usual_target(*figure);
        }
        let (id, name, unit) = (Id::unique("target"), "The target", figure.unit());
        let field = Field {
            id,
            name,
            shown: target.clone(),
            unit,
            width: 90.0,
            align: Align2::RIGHT_CENTER,
        };
        if let Some(typed) = field.show(ui) {
            *target = typed;
            actions.push(LabAction::Aim);
        }
        match model.lab.is_aiming() {
            true => actions.on_click(&ui.button("Stop"), LabAction::CancelAim),
            false => actions.on_click(&ui.button("Find it"), LabAction::Aim),
        }
    });
    ui.horizontal_wrapped(|ui| answer(ui, model, actions));
}

fn answer(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let palette = Palette::of(ui);
    match &model.lab.aimed {
        None if model.lab.is_aiming() => _ = ui.weak("Searching…"),
        None => {
            _ = ui.weak("Finds the value that meets a target, with the rest as it is tuned now.");
        }
        Some(Err(error)) => _ = ui.colored_label(palette.bad, error.to_string()),
        Some(Ok(aimed)) if !aimed.search.holds_for(&MatchBatch::finite(model.bench.params())) => {
            ui.weak(format!("Before the tuning changed: {aimed}"));
        }
        Some(Ok(aimed)) => {
            let ink = if aimed.found().is_some() { palette.good } else { palette.changed };
            ui.colored_label(ink, aimed.to_string());
            if let Some(value) = aimed.found() {
                let tune = Action::Tune(vec![(aimed.search.param, value.into())]);
                actions.on_click(&ui.button("Use it"), tune);
            }
        }
    }
}
