//! The Balance tab: the plan above, the plots in the middle, and the chosen cell and the aim below.

use egui::{Button, Frame, Grid, Label, Panel, RichText, Ui};

use super::{balance_aim, balance_plan, balance_plots};
use crate::balance::{BatchStats, Metric, Pick};
use crate::format::text::count;
use crate::gui::action::{Action, Actions, LabAction};
use crate::gui::model::{Model, Study};
use crate::gui::theme::Palette;

pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let (lab, mut plan) = (&model.lab, model.lab.plan.clone());
    // The plan goes first, so that a click which also leaves a field acts on what was typed.
    let mut later = Actions::default();
    balance_plan::show(ui, &mut plan, model, &mut later);
    ui.separator();
    Panel::bottom("aim").resizable(false).frame(Frame::new()).show(ui, |ui| {
        ui.add_space(6.0);
        balance_aim::show(ui, &mut plan, model, &mut later);
    });
    if let Some(study) = &lab.study {
        let panel = Panel::bottom("cell").resizable(false).exact_size(54.0).frame(Frame::new());
        panel.show(ui, |ui| chosen_cell(ui, study, model, &mut later));
        balance_plots::show(ui, study, &mut plan.figure, &mut later);
    }
    if plan != lab.plan {
        actions.push(LabAction::Plan(plan));
    }
    actions.0.append(&mut later.0);
}

fn chosen_cell(ui: &mut Ui, study: &Study, model: &Model, actions: &mut Actions) {
    ui.add_space(6.0);
    let Some((cell, stats)) = study.selected.and_then(|cell| Some((cell, study.shown(cell)?)))
    else {
        ui.weak("Click a result to apply its tuning, or to watch one of its matches.");
        let unfinished: u64 = study.results().map(|(_, stats)| stats.unfinished()).sum();
        if unfinished > 0 {
            let matches = count(unfinished as usize, "match");
            let warning = format!("Wins and lengths leave out {matches} unfinished after an hour.");
            ui.label(RichText::new(warning).small().color(Palette::of(ui).changed));
        }
        return;
    };
    let changes = study.sweep.grid.changes(cell);
    let is_applied = changes.iter().all(|(param, value)| model.bench.params().get(*param) == value);
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.strong(study.sweep.grid.describe(cell)),
        |ui| {
            for pick in Pick::ALL.into_iter().rev() {
                let button = ui.add_enabled(study.result(cell).is_some(), Button::new(pick.name()));
                actions.on_click(&button, LabAction::Watch(cell, pick));
            }
            ui.weak("Watch the");
            let apply = Button::new("Apply").fill(Palette::of(ui).selected);
            actions.on_click(&ui.add_enabled(!is_applied, apply), Action::Tune(changes));
        },
    );
    let briefs = Metric::ALL[..4].iter().map(|it| format!("{} {}", it.label(), it.brief(stats)));
    let unfinished = (stats.unfinished() > 0).then(|| format!("{} unfinished", stats.unfinished()));
    let line = briefs.chain(unfinished).collect::<Vec<_>>().join("   ·   ");
    ui.add(Label::new(RichText::new(line).small()).truncate());
}

/// Every figure with its interval, for a tooltip.
pub fn figures(ui: &mut Ui, stats: &BatchStats) {
    Grid::new("figures").spacing([12.0, 0.0]).show(ui, |ui| {
        for figure in Metric::ALL {
            ui.weak(figure.label());
            ui.label(figure.with_interval(stats));
            ui.end_row();
        }
    });
    let matches = count(stats.matches as usize, "match");
    ui.small(format!(
        "{matches}, {} unfinished. In brackets, the 95% interval.",
        stats.unfinished()
    ));
}
