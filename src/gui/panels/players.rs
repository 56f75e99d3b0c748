//! Who plays each side, and how well.

use egui::{RichText, Ui};

use crate::gui::action::{Action, Actions};
use crate::gui::input::key_label;
use crate::gui::model::Stage;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Tuned, choose, lead, player_title};
use crate::params::{PlayerKind, Side};
use crate::player::{SKILL_STOPS, skill_name};
use crate::sim::Input;

pub fn show(ui: &mut Ui, stage: Stage<'_>, tuned: &Tuned, actions: &mut Actions) {
    for side in Side::BOTH {
        let (who, skill) = (tuned.players.of(side), side.params().skill);
        ui.horizontal(|ui| {
            lead(ui, RichText::new(side.label()).size(14.0).color(Palette::of(ui).sides[side]));
            if let Stage::Viewer(viewer) = stage {
                let level = (!who.is_person()).then(|| format!(" {}", tuned.params.get(skill)));
                ui.label(format!("{}{}", player_title(who), level.unwrap_or_default()));
                ui.weak(describe(viewer.replay.inputs_at(viewer.transport.tick())[side]));
                return;
            }
            let (mut chosen, name) = (who, format!("Who plays {}", side.name()));
            if choose(ui, (&name, 78.0), &mut chosen, PlayerKind::ALL, |who| {
                player_title(who).to_owned()
            }) {
                actions.push(Action::Seat(tuned.players.with(side, chosen)));
            }
            if !who.is_person() {
                let (mut level, name) =
                    (tuned.params.number(skill), format!("Difficulty {}", side.name()));
                let (stops, width) = (SKILL_STOPS.map(|(_, level)| level), ui.available_width());
                if choose(ui, (&name, width), &mut level, stops, |level| {
                    skill_name(level).to_owned()
                }) {
                    actions.push(Action::Tune(vec![(skill, level.into())]));
                }
            }
        });
        // A recorded AI's moves are inputs like anyone's, so its skill is nothing to ask "what if" of.
        if !who.is_person() && !matches!(stage, Stage::Viewer(_)) {
            tuned.row(ui, skill, "players", actions);
        }
    }
    ui.separator();
}

fn describe(input: Input) -> String {
    match input {
        Input::Stay => "holds still".to_owned(),
        Input::Up => format!("{} up", key_label(egui::Key::ArrowUp)),
        Input::Down => format!("{} down", key_label(egui::Key::ArrowDown)),
        Input::To(y) | Input::Glide { y, .. } => format!("goes to y {y}"),
    }
}
