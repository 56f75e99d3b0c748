//! Find: the parameters to move, the targets to meet, and the answer.

use egui::{Align2, Button, Grid, Id, Key, RichText, ScrollArea, Ui};

use super::metrics_ui::STALE_OPACITY;
use super::search_form::{ANY_VALUE, SearchForm};
use super::{BalanceAction, BalanceInputs, BalanceTab};
use crate::balance::{MatchBatch, Metric, Search, SearchResult};
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::{
    Field, Icon, PICKER_WIDTH, choose, icon_button, lead, param_title, pick_param,
};
use crate::params::{Param, Params};

const FIELD_WIDTH: f32 = 120.0;

pub fn show(
    ui: &mut Ui,
    form: &mut SearchForm,
    tab: &BalanceTab,
    inputs: &BalanceInputs,
    out: &mut Outbox<BalanceAction>,
) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let mut removed = None;
        for index in 0..form.params.len() {
            if ui.horizontal(|ui| param_row(ui, form, index)).inner {
                removed = Some(index);
            }
        }
        if let Some(index) = removed.take() {
            form.params.remove(index);
        }
        for index in 0..form.targets.len() {
            if ui.horizontal(|ui| target_row(ui, form, index, out)).inner {
                removed = Some(index);
            }
        }
        if let Some(index) = removed {
            form.targets.remove(index);
        }
        ui.horizontal(|ui| buttons(ui, form, tab.is_searching(), out));
        ui.separator();
        answer(ui, tab, inputs, out);
    });
}

/// True if the row is to be removed.
fn param_row(ui: &mut Ui, form: &mut SearchForm, index: usize) -> bool {
    let (mut param, number) = (form.params[index].0, index + 1);
    lead(ui, if index == 0 { "Move" } else { "and" });
    let (own, used) = (param, &form.params);
    let is_free = |it: &Param| *it == own || used.iter().all(|(used, _)| used != it);
    let options = Param::ALL.iter().copied().filter(|it| SearchForm::takes(*it)).filter(is_free);
    if pick_param(ui, &format!("Parameter {number}"), &mut param, options) {
        form.params[index] = SearchForm::usual_param(param);
    }
    let field = Field {
        id: Id::unique(("range", param)),
        name: &format!("Range {number}"),
        shown: form.params[index].1.clone(),
        unit: param.spec().unit,
        width: FIELD_WIDTH,
        align: Align2::LEFT_CENTER,
    };
    if let Some(typed) = field.show(ui) {
        let range = if typed.trim().is_empty() { ANY_VALUE } else { typed.trim() };
        range.clone_into(&mut form.params[index].1);
    }
    let is_removed = form.params.len() > 1
        && icon_button(ui, Icon::Cross, &format!("Remove parameter {number}")).clicked();
    if index == 0 {
        ui.label(RichText::new(format!("from..to, or {ANY_VALUE}")).small().weak());
    }
    is_removed
}

/// True if the row is to be removed.
fn target_row(
    ui: &mut Ui,
    form: &mut SearchForm,
    index: usize,
    out: &mut Outbox<BalanceAction>,
) -> bool {
    let (mut metric, number) = (form.targets[index].0, index + 1);
    lead(ui, if index == 0 { "For" } else { "and" });
    let options = std::iter::once(metric).chain(form.unused_metrics());
    let label = |it: Metric| it.label().to_owned();
    if choose(ui, &format!("Figure {number}"), PICKER_WIDTH, &mut metric, options, label) {
        form.targets[index] = SearchForm::usual_target(metric);
    }
    let field = Field {
        id: Id::unique(("target", metric.name())),
        name: &format!("Target {number}"),
        shown: form.targets[index].1.clone(),
        unit: metric.unit(),
        width: FIELD_WIDTH,
        align: Align2::LEFT_CENTER,
    };
    if let Some(typed) = field.show(ui) {
        form.targets[index].1 = typed;
        // A press on "Find it" confirms the field too, and must not turn that button into "Stop".
        if ui.input(|input| input.key_pressed(Key::Enter)) {
            out.push(BalanceAction::Search);
        }
    }
    form.targets.len() > 1
        && icon_button(ui, Icon::Cross, &format!("Remove target {number}")).clicked()
}

fn buttons(
    ui: &mut Ui,
    form: &mut SearchForm,
    is_searching: bool,
    out: &mut Outbox<BalanceAction>,
) {
    lead(ui, "");
    let (label, action) = if is_searching {
        ("Stop", BalanceAction::CancelSearch)
    } else {
        ("Find it", BalanceAction::Search)
    };
    let button = Button::new(label).fill(Palette::of(ui).selected).min_size([60.0, 0.0].into());
    out.on_click(&ui.add(button), action);
    let param = form.unused_params().next().filter(|_| form.params.len() < Search::MAX_PARAMS);
    if ui.add_enabled(param.is_some(), Button::new("Add a parameter")).clicked() {
        form.params.extend(param.map(SearchForm::usual_param));
    }
    let metric = form.unused_metrics().next();
    if ui.add_enabled(metric.is_some(), Button::new("Add a target")).clicked() {
        form.targets.extend(metric.map(SearchForm::usual_target));
    }
}

fn answer(ui: &mut Ui, tab: &BalanceTab, inputs: &BalanceInputs, out: &mut Outbox<BalanceAction>) {
    let (palette, params) = (Palette::of(ui), &inputs.tunings.params);
    let players = tab.form.batch(inputs.players).players;
    match &tab.search_result {
        None if tab.is_searching() => _ = ui.weak("Searching…"),
        None => {
            ui.weak("Finds the smallest change that meets the targets, with the rest as it is tuned now.");
        }
        Some(Err(error)) => _ = ui.colored_label(palette.bad, error),
        Some(Ok(result)) if !result.search.holds_for(&MatchBatch::finite(params), players) => {
            ui.weak(format!("Before the tuning or the players changed: {}", verdict(result)));
            ui.multiply_opacity(STALE_OPACITY);
            closest(ui, result, params);
        }
        Some(Ok(result)) => {
            let (ink, verb) = if result.found().is_some() {
                ui.colored_label(palette.good, verdict(result));
                (palette.selected, "Use it")
            } else {
                ui.colored_label(palette.changed, verdict(result));
                (palette.raised, "Use the nearest")
            };
            if result.closest().is_some() {
                closest(ui, result, params);
                let mut changes = result.changes();
                changes.retain(|(param, value)| params.get(*param) != value);
                let button = ui.add_enabled(!changes.is_empty(), Button::new(verb).fill(ink));
                out.on_click(&button, Request::Tune(changes));
            }
        }
    }
}

fn verdict(result: &SearchResult) -> String {
    if result.found().is_some() {
        return "This meets every target, on seeds that the search had not used.".to_owned();
    }
    let nearest = if result.closest().is_some() { " The nearest:" } else { "" };
    format!("{}{nearest}", result.brief_shortfall())
}

/// The values beside those of the tuning, and what they gave beside the targets.
fn closest(ui: &mut Ui, result: &SearchResult, params: &Params) {
    let (palette, Some((_, stats))) = (Palette::of(ui), result.closest()) else { return };
    Grid::new("closest").spacing([16.0, 0.0]).show(ui, |ui| {
        for (param, value) in result.changes() {
            ui.weak(param_title(param));
            ui.strong(format!("{value} {}", param.spec().unit));
            let now = params.get(param);
            ui.weak(if *now == value { "as it is now".to_owned() } else { format!("now {now}") });
            ui.end_row();
        }
        for target in result.search.targets() {
            let metric = target.metric;
            ui.weak(metric.label());
            ui.label(metric.with_interval(&stats));
            let (ink, verb) = if metric.of(&stats).is_some_and(|it| target.is_met_by(it)) {
                (palette.good, "meets")
            } else {
                (palette.changed, "does not meet")
            };
            ui.colored_label(ink, format!("{verb} {}", metric.show(target.value)));
            ui.end_row();
        }
    });
}
