//! The Balance tab's controls for what to sweep.

use std::time::Duration;

use egui::{Align2, Button, Id, Label, ProgressBar, RichText, Ui};

use super::form::SweepForm;
use super::run::SweepRun;
use super::{BalanceAction, BalanceInputs, BalanceTab};
use crate::balance::MatchBatch;
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Field, Icon, choose, icon_button, lead, player_title};
use crate::params::{Param, Params, PlayerKind, Side};

const MATCHES: [u64; 5] = [100, 1000, 10_000, 100_000, 1_000_000];
pub const NAME_WIDTH: f32 = 150.0;
/// What the values, their hint and the button beside them take together.
const ROOMY_WIDTH: f32 = 490.0;

pub fn show(
    ui: &mut Ui,
    form: &mut SweepForm,
    tab: &BalanceTab,
    inputs: &BalanceInputs,
    out: &mut Outbox<BalanceAction>,
) {
    for index in 0..form.axes.len() {
        ui.horizontal(|ui| axis_row(ui, form, index, &inputs.params));
    }
    ui.horizontal(|ui| {
        lead(ui, "Play");
        let matches = |count: u64| format!("{count} matches each");
        choose(ui, "Matches", NAME_WIDTH, &mut form.matches, MATCHES, matches);
        let players = form.batch(inputs.players).players;
        for side in Side::BOTH {
            let (mut who, name) = (players.of(side), format!("Computer {}", side.name()));
            let skill = inputs.params.get(side.params().skill);
            let title = |who| format!("{} {skill}", player_title(who));
            if choose(ui, &name, 60.0, &mut who, [PlayerKind::Ai, PlayerKind::Follower], title) {
                form.players = Some(players.with(side, who));
            }
            if side == Side::Left {
                ui.weak("v");
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            run_buttons(ui, tab, out);
        });
    });
    let palette = Palette::of(ui);
    let is_to_win_varied = form.axes.iter().any(|(param, _)| *param == Param::ScoreToWin);
    let idle = tab.run.as_ref().map(|run| run.sweep.idle_axes(run.results())).unwrap_or_default();
    let (note, ink) = match (tab.wanted(), idle.first()) {
        (Some(Err(error)), _) => (error.to_string(), palette.bad),
        _ if tab.is_out_of_date() => {
            ("A sweep this large waits for Run.".to_owned(), palette.changed)
        }
        (_, Some(why)) => (format!("{why}."), palette.changed),
        _ if inputs.params.is_endless() && !is_to_win_varied => (
            format!(
                "Endless matches are played to {}.",
                MatchBatch::finite(&inputs.params).number(Param::ScoreToWin)
            ),
            palette.weak,
        ),
        _ => return,
    };
    ui.add(Label::new(RichText::new(note).small().color(ink)).wrap());
}

fn axis_row(ui: &mut Ui, form: &mut SweepForm, index: usize, tuned: &Params) {
    let place = ["first", "second"][index];
    lead(ui, ["Vary", "and"][index]);
    let other = form.axes.get(1 - index).map(|(param, _)| *param);
    let params = Param::ALL.iter().copied().filter(|it| it.bears_on_play() && Some(*it) != other);
    let (mut param, name) = (form.axes[index].0, format!("The {place} parameter"));
    if choose(ui, &name, NAME_WIDTH, &mut param, params, |param| param.name().to_owned()) {
        form.axes[index] = SweepForm::usual_axis(param, tuned);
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
        form.axes.push(SweepForm::usual_axis(second, tuned));
    }
}

fn run_buttons(ui: &mut Ui, tab: &BalanceTab, out: &mut Outbox<BalanceAction>) {
    let run = tab.run.as_ref();
    if let Some(share) = run.and_then(SweepRun::progress) {
        out.on_click(&ui.button("Cancel"), BalanceAction::Cancel);
        ui.add(ProgressBar::new(share).desired_width(110.0).desired_height(6.0));
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        return;
    }
    let done = run.map_or(0, |run| run.results().count());
    out.on_click(&ui.add_enabled(done > 0, Button::new("Export CSV…")), BalanceAction::AskToExport);
    let is_partial = run.is_some_and(|run| done < run.sweep.grid.cells());
    if let Some(Ok(sweep)) = tab.wanted().filter(|_| is_partial || tab.is_out_of_date()) {
        let run = ui.add(Button::new("Run").fill(Palette::of(ui).selected));
        out.on_click(
            &run.on_hover_text(format!("{} matches", sweep.matches())),
            BalanceAction::Run,
        );
    }
}
