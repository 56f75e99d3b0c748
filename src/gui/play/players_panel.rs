//! Who plays each side, and how well.

use egui::Ui;

use crate::gui::choices::Choice;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{ShownTuning, choose, player_title, side_lead};
use crate::params::{PlayerKind, Side};
use crate::player::{SKILL_STOPS, skill_name};

pub fn players_ui<A>(ui: &mut Ui, shown: &ShownTuning, out: &mut Outbox<A>) {
    for side in Side::BOTH {
        let (kind, skill) = (shown.players.of(side), side.params().skill);
        ui.horizontal(|ui| {
            side_lead(ui, side);
            let (mut chosen, name) = (kind, format!("Who plays {}", side.name()));
            if choose(ui, &name, 78.0, &mut chosen, PlayerKind::ALL, |it| {
                player_title(it).to_owned()
            }) {
                out.push(Request::Choose(Choice::Seat(side, chosen)));
            }
            if kind.is_person() {
                return;
            }
            let (mut level, name) =
                (shown.params.number(skill), format!("Difficulty {}", side.name()));
            let (stops, width) = (SKILL_STOPS.map(|(_, level)| level), ui.available_width());
            if choose(ui, &name, width, &mut level, stops, |level| skill_name(level).to_owned()) {
                let is_alone = shown.players.of(side.other()).is_person();
                let choice = if is_alone {
                    Choice::Difficulty(level)
                } else {
                    Choice::DifficultyOf(side, level)
                };
                out.push(Request::Choose(choice));
            }
        });
        if !kind.is_person() {
            shown.row(ui, skill, "players", out);
        }
    }
}
