//! The sweep's view: what to vary above, the plots in the middle, and the chosen cell below.

use std::time::Duration;

use egui::{Align2, Button, Frame, Id, Label, Panel, ProgressBar, RichText, Ui};

use super::form::BalanceForm;
use super::metrics_ui::metric_buttons;
use super::run::SweepRun;
use super::sweeps::Sweeps;
use super::{BalanceAction, BalanceInputs, curves, heat_map};
use crate::balance::{MatchBatch, Metric, Pick};
use crate::format::text::count;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Field, Icon, icon_button, lead, pick_param};
use crate::params::{Param, Params};

/// What the values, their hint and the button beside them take together.
const ROOMY_WIDTH: f32 = 490.0;

pub fn show(
    ui: &mut Ui,
    form: &mut BalanceForm,
    sweeps: &Sweeps,
    inputs: &BalanceInputs,
    out: &mut Outbox<BalanceAction>,
) {
    for index in 0..form.axes.len() {
        ui.horizontal(|ui| axis_row(ui, form, index, &inputs.tunings.params));
    }
    note(ui, form, sweeps, inputs);
    ui.separator();
    let Some(run) = &sweeps.run else { return };
    let panel = Panel::bottom("cell").resizable(false).exact_size(46.0).frame(Frame::new());
    panel.show(ui, |ui| chosen_cell(ui, run, inputs, out));
    match run.sweep.grid.axes() {
        [axis] => curves::show(ui, sweeps, axis, &inputs.tunings, out),
        [across, up] => {
            ui.horizontal(|ui| metric_buttons(ui, &mut form.metric, &inputs.tunings));
            heat_map::show(ui, sweeps, [across, up], form.metric, &inputs.tunings, out);
        }
        _ => {}
    }
}

fn note(ui: &mut Ui, form: &BalanceForm, sweeps: &Sweeps, inputs: &BalanceInputs) {
    let (palette, params) = (Palette::of(ui), &inputs.tunings.params);
    let is_to_win_varied = form.axes.iter().any(|(param, _)| *param == Param::ScoreToWin);
    let idle = sweeps.run.as_ref().map_or(&[][..], |run| &run.idle_axes);
    let (note, ink) = if let Some(Err(error)) = sweeps.wanted() {
        (error.to_string(), palette.bad)
    } else if sweeps.is_out_of_date() {
        ("A sweep this large waits for Run.".to_owned(), palette.changed)
    } else if let Some(why) = idle.first() {
        (format!("{why}."), palette.changed)
    } else if let Some(Err(error)) = sweeps.wanted_spare() {
        (format!("{} is not drawn: {error}", inputs.tunings.slot.other().letter()), palette.changed)
    } else if params.is_endless() && !is_to_win_varied {
        let to_win = MatchBatch::finite(params).number(Param::ScoreToWin);
        (format!("Endless matches are played to {to_win}."), palette.weak)
    } else {
        return;
    };
    ui.add(Label::new(RichText::new(note).small().color(ink)).wrap());
}

fn axis_row(ui: &mut Ui, form: &mut BalanceForm, index: usize, tuned: &Params) {
    let place = ["first", "second"][index];
    lead(ui, ["Vary", "and"][index]);
    let other = form.axes.get(1 - index).map(|(param, _)| *param);
    let params = Param::ALL.iter().copied().filter(|it| it.bears_on_play() && Some(*it) != other);
    let (mut param, name) = (form.axes[index].0, format!("The {place} parameter"));
    if pick_param(ui, &name, &mut param, params) {
        form.axes[index] = BalanceForm::usual_axis(param, tuned);
    }
    let is_roomy = ui.available_width() > ROOMY_WIDTH;
    let field = Field {
        id: Id::unique(("values", index)),
        name: &format!("The {place} values"),
        shown: form.axes[index].1.clone(),
        unit: param.spec().unit,
        width: if is_roomy { 200.0 } else { 160.0 },
        align: Align2::LEFT_CENTER,
    };
    if let Some(values) = field.show(ui) {
        form.axes[index].1 = values;
    }
    if index == 0 && (is_roomy || other.is_some()) {
        ui.label(RichText::new("from..to:steps, or a list").small().weak());
    } else if index == 1 && icon_button(ui, Icon::Cross, "Remove the second parameter").clicked() {
        form.axes.pop();
    }
    if index == 0
        && other.is_none()
        && ui.button("Add a second parameter").on_hover_text("Two give a heat map").clicked()
    {
        let second =
            if param == Param::PaddleHeight { Param::BallSpeed } else { Param::PaddleHeight };
        form.axes.push(BalanceForm::usual_axis(second, tuned));
    }
}

pub fn run_buttons(ui: &mut Ui, sweeps: &Sweeps, out: &mut Outbox<BalanceAction>) {
    if let Some(share) = sweeps.progress() {
        out.on_click(&ui.button("Cancel"), BalanceAction::Cancel);
        ui.add(ProgressBar::new(share).desired_width(110.0).desired_height(6.0));
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        return;
    }
    let done = sweeps.run.as_ref().map_or(0, |run| run.results().count());
    out.on_click(&ui.add_enabled(done > 0, Button::new("Export CSV…")), BalanceAction::AskToExport);
    let is_partial = sweeps.runs().any(|run| !run.is_complete());
    if let Some(Ok(sweep)) = sweeps.wanted().filter(|_| is_partial || sweeps.is_out_of_date()) {
        let run = ui.add(Button::new("Run").fill(Palette::of(ui).selected));
        out.on_click(
            &run.on_hover_text(format!("{} matches", sweep.matches())),
            BalanceAction::Run,
        );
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
    let is_applied =
        changes.iter().all(|(param, value)| inputs.tunings.params.get(*param) == value);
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
