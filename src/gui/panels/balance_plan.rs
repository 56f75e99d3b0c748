//! The Balance tab's controls for what to sweep.

use std::time::Duration;

use egui::{Align2, Button, Id, Label, ProgressBar, RichText, Ui};

use crate::balance::{Axis, MatchBatch, Sweep};
use crate::gui::action::{Action, Actions, LabAction};
use crate::gui::model::{Form, Model, Plan, Purpose, Study};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Field, Icon, choose, icon_button, lead, player_title};
use crate::params::{Param, PlayerKind, Side};

const MATCHES: [u64; 5] = [100, 1000, 10_000, 100_000, 1_000_000];
pub const NAME_WIDTH: f32 = 150.0;

pub fn show(ui: &mut Ui, plan: &mut Plan, model: &Model, actions: &mut Actions) {
    for index in 0..plan.axes.len() {
        ui.horizontal(|ui| axis_row(ui, plan, index));
    }
    ui.horizontal(|ui| {
        lead(ui, "Play");
        let matches = |count: u64| format!("{count} matches each");
        choose(ui, ("Matches", NAME_WIDTH), &mut plan.matches, MATCHES, matches);
        let players = plan.batch(model.players).players;
        for side in Side::BOTH {
            let (mut who, name) = (players.of(side), format!("Computer {}", side.name()));
            let skill = model.bench.params().get(side.params().skill);
            let title = |who| format!("{} {skill}", player_title(who));
            if choose(ui, (&name, 60.0), &mut who, [PlayerKind::Ai, PlayerKind::Follower], title) {
                plan.players = Some(players.with(side, who));
            }
            if side == Side::Left {
                ui.weak("v");
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            run_buttons(ui, model, actions);
        });
    });
    let palette = Palette::of(ui);
    let is_to_win_varied = plan.axes.iter().any(|(param, _)| *param == Param::ScoreToWin);
    let unused = model.lab.wanted().and_then(Result::ok).and_then(|Sweep { grid, .. }| {
        grid.axes().iter().map(Axis::param).find(|param| !grid.uses(*param))
    });
    let (note, ink) = match (model.lab.wanted(), unused.and_then(Param::why_unused)) {
        (Some(Err(error)), _) => (error.to_string(), palette.bad),
        _ if model.lab.is_out_of_date() => {
            ("A sweep this large waits for Run.".to_owned(), palette.changed)
        }
        (_, Some(why)) => (why, palette.changed),
        _ if model.bench.params().is_endless() && !is_to_win_varied => (
            format!("Endless matches are played to {}.", MatchBatch::ENDLESS_PLAYED_TO),
            palette.weak,
        ),
        _ => return,
    };
    ui.add(Label::new(RichText::new(note).small().color(ink)).wrap());
}

fn axis_row(ui: &mut Ui, plan: &mut Plan, index: usize) {
    let place = ["first", "second"][index];
    lead(ui, ["Vary", "and"][index]);
    let other = plan.axes.get(1 - index).map(|(param, _)| *param);
    let params = Param::ALL.iter().copied().filter(|it| it.bears_on_play() && Some(*it) != other);
    let (mut param, name) = (plan.axes[index].0, format!("The {place} parameter"));
    if choose(ui, (&name, NAME_WIDTH), &mut param, params, |param| param.name().to_owned()) {
        plan.axes[index] = Plan::usual_axis(param);
    }
    let field = Field {
        id: Id::unique(("values", index)),
        name: &format!("The {place} values"),
        shown: plan.axes[index].1.clone(),
        unit: param.spec().unit,
        width: 200.0,
        align: Align2::LEFT_CENTER,
    };
    if let Some(values) = field.show(ui) {
        plan.axes[index].1 = values;
    }
    if index == 0 {
        ui.label(RichText::new("from..to:steps, or a list").small().weak());
    } else if icon_button(ui, Icon::Cross, "Remove the second parameter").clicked() {
        plan.axes.pop();
    }
    if index == 0
        && other.is_none()
        && ui.button("Add a second parameter").on_hover_text("Two give a heat map").clicked()
    {
        let second =
            if param == Param::PaddleHeight { Param::BallSpeed } else { Param::PaddleHeight };
        plan.axes.push(Plan::usual_axis(second));
    }
}

fn run_buttons(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let study = model.lab.study.as_ref();
    if let Some(share) = study.and_then(Study::progress) {
        actions.on_click(&ui.button("Cancel"), LabAction::Cancel);
        ui.add(ProgressBar::new(share).desired_width(110.0).desired_height(6.0));
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        return;
    }
    let done = study.map_or(0, |study| study.results().count());
    let form = Form { path: "~/sweep.csv".to_owned(), ..Form::new(Purpose::ExportCsv) };
    actions
        .on_click(&ui.add_enabled(done > 0, Button::new("Export CSV…")), Action::Show(form.into()));
    let is_partial = study.is_some_and(|study| done < study.sweep.grid.cells());
    if let Some(Ok(sweep)) = model.lab.wanted().filter(|_| is_partial || model.lab.is_out_of_date())
    {
        let run = ui.add(Button::new("Run").fill(Palette::of(ui).selected));
        actions
            .on_click(&run.on_hover_text(format!("{} matches", sweep.matches())), LabAction::Run);
    }
}
