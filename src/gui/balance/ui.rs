//! The Balance tab: the questions, who plays, and the view for the question that is chosen.

use egui::{Align, Context, Layout, TextWrapMode, Ui};

use super::form::{BalanceForm, Question};
use super::{BalanceAction, BalanceInputs, BalanceTab, compare_ui, rank_ui, search_ui, sweep_ui};
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::widgets::{FormEvent, PICKER_WIDTH, choose, lead, player_title};
use crate::params::{PlayerKind, Side};

/// Kept free for the buttons at the end of the row, by cutting long names of profiles short.
const BUTTONS_WIDTH: f32 = 130.0;
const MATCHES: [u64; 5] = [100, 1000, 10_000, 100_000, 1_000_000];

impl BalanceTab {
    pub fn ui(
        &self,
        ui: &mut Ui,
        inputs: &BalanceInputs,
        cast: Cast<'_>,
        out: &mut Outbox<BalanceAction>,
    ) {
        let mut form = self.form.clone();
        ui.horizontal(|ui| questions(ui, &mut form.question, inputs));
        ui.separator();
        ui.horizontal(|ui| {
            batch_row(ui, &mut form, inputs, cast);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| match self.form.question {
                Question::Sweep => sweep_ui::run_buttons(ui, &self.sweeps, out),
                Question::Compare if self.summary.is_busy() => _ = ui.spinner(),
                Question::Rank if self.ranking.is_busy() => _ = ui.spinner(),
                Question::Compare | Question::Rank | Question::Find => {}
            });
        });
        // The view of before a click on another, so that a field that was left is drawn once more.
        match self.form.question {
            Question::Sweep => sweep_ui::show(ui, &mut form, &self.sweeps, inputs, out),
            Question::Compare => {
                ui.scope(|ui| {
                    compare_ui::show(ui, self.summary.latest.as_ref(), self.summary.is_stale());
                });
            }
            Question::Rank => {
                ui.scope(|ui| {
                    rank_ui::show(ui, &mut form.metric, &self.ranking, &inputs.tunings, out);
                });
            }
            Question::Find => search_ui::show(ui, &mut form.search, self, inputs, out),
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

fn questions(ui: &mut Ui, chosen: &mut Question, inputs: &BalanceInputs) {
    let has_both = inputs.tunings.spare.is_some();
    let compare = if has_both { "Is B better than A?" } else { "How does it play?" };
    for (question, label, tip) in [
        (Question::Sweep, "What if it varies?", "Sweep one parameter or two"),
        (Question::Compare, compare, "The figures and their spreads, and how B differs from A"),
        (Question::Rank, "What matters most?", "Rank the parameters by their effect on a figure"),
        (Question::Find, "How do I get there?", "Find the smallest change that meets some targets"),
    ] {
        ui.selectable_value(chosen, question, label).on_hover_text(tip);
    }
}

fn batch_row(ui: &mut Ui, form: &mut BalanceForm, inputs: &BalanceInputs, cast: Cast<'_>) {
    lead(ui, "Play");
    let matches = |count: u64| format!("{count} matches each");
    choose(ui, "Matches", PICKER_WIDTH, &mut form.matches, MATCHES, matches);
    let players = form.batch(inputs.players).players;
    let widest = ((ui.available_width() - BUTTONS_WIDTH) / 2.0).max(70.0);
    for side in Side::BOTH {
        let (mut who, name) = (players.of(side), format!("Computer {}", side.name()));
        let skill = inputs.tunings.params.get(side.params().skill);
        let title = |who: PlayerKind| {
            if who.has_skill() { format!("{} {skill}", player_title(who)) } else { cast.title(who) }
        };
        let options = cast.candidates().filter(|who| !who.is_person());
        let picker = ui.scope(|ui| {
            ui.set_max_width(widest);
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            choose(ui, &name, 60.0, &mut who, options, title)
        });
        if picker.inner {
            form.players =
                Some(players.with(side, who)).filter(|it| *it != inputs.players.headless());
        }
        if side == Side::Left {
            ui.weak("v");
        }
    }
}
