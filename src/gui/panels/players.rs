//! Who plays each side, and how well.

use egui::{ComboBox, RichText, Ui};

use crate::ai::{SKILL_STOPS, skill_name};
use crate::gui::action::{Action, Actions};
use crate::gui::input::key_label;
use crate::gui::model::Stage;
use crate::gui::theme::Palette;
use crate::gui::widgets::Tuned;
use crate::params::{Side, Who};
use crate::sim::Input;

fn title(who: Who) -> &'static str {
    match who {
        Who::Keys => "Keys",
        Who::Mouse => "Mouse",
        Who::Ai => "AI",
        Who::Follower => "Follower",
    }
}

pub fn show(ui: &mut Ui, stage: Stage<'_>, tuned: &Tuned, actions: &mut Actions) {
    for side in Side::BOTH {
        let (who, skill) = (tuned.players.of(side), side.params().skill);
        ui.horizontal(|ui| {
            let name = RichText::new(["Left", "Right"][side])
                .size(14.0)
                .color(Palette::of(ui).sides[side]);
            let start = ui.cursor().left();
            ui.label(name);
            ui.add_space(start + 40.0 - ui.cursor().left());
            if let Stage::Viewer(viewer) = stage {
                let level = (!who.is_human()).then(|| format!(" {}", tuned.params.get(skill)));
                ui.label(format!("{}{}", title(who), level.unwrap_or_default()));
                ui.weak(describe(viewer.replay.inputs_at(viewer.transport.tick())[side]));
                return;
            }
            let seat = ComboBox::from_id_salt(("seat", side))
                .width(78.0)
                .selected_text(title(who))
                .show_ui(ui, |ui| {
                    for other in Who::ALL {
                        actions.on_click(
                            &ui.selectable_label(other == who, title(other)),
                            Action::Seat(tuned.players.with(side, other)),
                        );
                    }
                });
            seat.response.accessible_name(format!("Who plays {}", side.name()));
            if !who.is_human() {
                let current = skill_name(tuned.params.number(skill));
                let stops = ComboBox::from_id_salt(skill)
                    .width(ui.available_width())
                    .selected_text(current)
                    .show_ui(ui, |ui| {
                        for (name, number) in SKILL_STOPS {
                            actions.on_click(
                                &ui.selectable_label(name == current, name),
                                Action::Tune(vec![(skill, number.into())]),
                            );
                        }
                    });
                stops.response.accessible_name(format!("Difficulty {}", side.name()));
            }
        });
        // A recorded AI's moves are inputs like anyone's, so its skill is nothing to ask "what if" of.
        if !who.is_human() && !matches!(stage, Stage::Viewer(_)) {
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
