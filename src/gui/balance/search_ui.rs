//! The Balance tab's search for the value that meets a target.

use egui::{Align2, Id, Ui};

use super::form::{SearchForm, SweepForm};
use super::form_ui::NAME_WIDTH;
use super::{BalanceAction, BalanceInputs, BalanceTab};
use crate::balance::{MatchBatch, Metric};
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Field, choose, lead};
use crate::params::Param;

pub fn show(
    ui: &mut Ui,
    form: &mut SearchForm,
    tab: &BalanceTab,
    inputs: &BalanceInputs,
    out: &mut Outbox<BalanceAction>,
) {
    let SearchForm { param, metric, target } = form;
    ui.horizontal(|ui| {
        lead(ui, "Find");
        let numbers = Param::ALL
            .iter()
            .copied()
            .filter(|it| it.bears_on_play() && it.spec().range().is_some());
        choose(ui, "The parameter to find", NAME_WIDTH, param, numbers, |it| it.name().to_owned());
        ui.weak("for");
        if choose(ui, "The figure to aim for", 120.0, metric, Metric::ALL, |it| {
            it.label().to_owned()
        }) {
            *target = SweepForm::usual_target(*metric);
        }
        let (id, name, unit) = (Id::unique("target"), "The target", metric.unit());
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
            out.push(BalanceAction::Search);
        }
        if tab.is_searching() {
            out.on_click(&ui.button("Stop"), BalanceAction::CancelSearch);
        } else {
            out.on_click(&ui.button("Find it"), BalanceAction::Search);
        }
    });
    ui.horizontal_wrapped(|ui| answer(ui, tab, inputs, out));
}

fn answer(ui: &mut Ui, tab: &BalanceTab, inputs: &BalanceInputs, out: &mut Outbox<BalanceAction>) {
    let palette = Palette::of(ui);
    match &tab.search_result {
        None if tab.is_searching() => _ = ui.weak("Searching…"),
        None => {
            _ = ui.weak("Finds the value that meets a target, with the rest as it is tuned now.");
        }
        Some(Err(error)) => _ = ui.colored_label(palette.bad, error),
        Some(Ok(result)) if !result.search.holds_for(&MatchBatch::finite(&inputs.params)) => {
            ui.weak(format!("Before the tuning changed: {result}"));
        }
        Some(Ok(result)) => {
            let ink = if result.found().is_some() { palette.good } else { palette.changed };
            ui.colored_label(ink, result.to_string());
            if result.found().is_some() {
                out.on_click(&ui.button("Use it"), Request::Tune(result.changes()));
            }
        }
    }
}
