//! The Balance tab: the form above, the plots in the middle, and the chosen cell and the search below.

use egui::{Button, Context, Frame, Label, Panel, RichText, Ui};

use super::run::SweepRun;
use super::{BalanceAction, BalanceInputs, BalanceTab, form_ui, plots, search_ui};
use crate::balance::{Metric, Pick};
use crate::format::text::count;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::FormEvent;

impl BalanceTab {
    pub fn ui(&self, ui: &mut Ui, inputs: &BalanceInputs, out: &mut Outbox<BalanceAction>) {
        let mut form = self.form.clone();
        form_ui::show(ui, &mut form, self, inputs, out);
        ui.separator();
        Panel::bottom("search").resizable(false).frame(Frame::new()).show(ui, |ui| {
            ui.add_space(6.0);
            search_ui::show(ui, &mut form.search, self, inputs, out);
        });
        if let Some(run) = &self.run {
            let panel = Panel::bottom("cell").resizable(false).exact_size(54.0).frame(Frame::new());
            panel.show(ui, |ui| chosen_cell(ui, run, inputs, out));
            plots::show(ui, run, &mut form.metric, out);
        }
        if form != self.form {
            out.push_typed(BalanceAction::Edit(form));
        }
    }

    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Outbox<BalanceAction>) {
        match self.export_form.as_mut().and_then(|form| form.ui(ctx, |_| {})) {
            Some(FormEvent::Submit) => out.push(BalanceAction::SubmitExport),
            Some(FormEvent::Cancel) => out.push(BalanceAction::CancelExport),
            None => {}
        }
    }
}

fn chosen_cell(
    ui: &mut Ui,
    run: &SweepRun,
    inputs: &BalanceInputs,
    out: &mut Outbox<BalanceAction>,
) {
    ui.add_space(6.0);
    let Some((cell, stats)) = run.selected.and_then(|cell| Some((cell, run.shown(cell)?))) else {
        ui.weak("Click a result to apply its tuning, or to watch one of its matches.");
        let unfinished: u64 = run.results().map(|(_, stats)| stats.unfinished()).sum();
        if unfinished > 0 {
            let matches = count(unfinished as usize, "match");
            let warning = format!("Wins and lengths leave out {matches} unfinished after an hour.");
            ui.label(RichText::new(warning).small().color(Palette::of(ui).changed));
        }
        return;
    };
    let changes = run.sweep.grid.changes(cell);
    let is_applied = changes.iter().all(|(param, value)| inputs.params.get(*param) == value);
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.strong(run.sweep.grid.describe(cell)),
        |ui| {
            for pick in Pick::ALL.into_iter().rev() {
                let button = ui.add_enabled(run.result(cell).is_some(), Button::new(pick.name()));
                out.on_click(&button, BalanceAction::Watch(cell, pick));
            }
            ui.weak("Watch the");
            let apply = Button::new("Apply").fill(Palette::of(ui).selected);
            out.on_click(&ui.add_enabled(!is_applied, apply), Request::Tune(changes));
        },
    );
    let briefs = Metric::ALL[..4].iter().map(|it| format!("{} {}", it.label(), it.brief(stats)));
    let unfinished = (stats.unfinished() > 0).then(|| format!("{} unfinished", stats.unfinished()));
    let line = briefs.chain(unfinished).collect::<Vec<_>>().join("   ·   ");
    ui.add(Label::new(RichText::new(line).small()).truncate());
}
