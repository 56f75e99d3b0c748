//! Who plays each side, and how well.

use egui::Ui;

use crate::gui::choices::Choice;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::people::{Cast, PeopleAction};
use crate::gui::widgets::{ShownTuning, choose, side_lead};
use crate::params::{PlayerKind, Side};
use crate::player::{SKILL_STOPS, difficulty_name};

type Out = Outbox<PeopleAction>;

pub fn players_ui(ui: &mut Ui, shown: &ShownTuning, cast: Cast<'_>, out: &mut Out) {
    for side in Side::BOTH {
        let kind = shown.players.of(side);
        ui.horizontal(|ui| {
            side_lead(ui, side);
            let (mut chosen, name) = (kind, format!("Who plays {}", side.name()));
            let is_profile = matches!(kind, PlayerKind::Profile(_));
            let width = if is_profile { ui.available_width() } else { 78.0 };
            if choose(ui, &name, width, &mut chosen, cast.candidates(), |it| cast.title(it)) {
                out.push(Request::Choose(Choice::Seat(side, chosen)));
            }
            cast.person_ui(ui, side, out);
            if kind.has_skill() {
                difficulty_ui(ui, shown, side, out);
            }
        });
        if kind.has_skill() {
            shown.row(ui, side.params().skill, "players", out);
        }
    }
}

fn difficulty_ui(ui: &mut Ui, shown: &ShownTuning, side: Side, out: &mut Out) {
    let mut level = shown.params.number(side.params().skill);
    let (name, width) = (format!("Difficulty {}", side.name()), ui.available_width());
    if choose(ui, &name, width, &mut level, SKILL_STOPS.map(|(_, level)| level), difficulty_name) {
        let is_alone = shown.players.of(side.other()).is_person();
        let choice =
            if is_alone { Choice::Difficulty(level) } else { Choice::DifficultyOf(side, level) };
        out.push(Request::Choose(choice));
    }
}
