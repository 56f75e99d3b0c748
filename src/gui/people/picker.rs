//! The controls for the people in a match.

use egui::{Button, ComboBox, Ui};

use super::naming::Naming;
use super::{Cast, PeopleAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::params::Side;

impl Cast<'_> {
    pub(super) const EVEN_MATCH_TIP: &'static str = "Picks the difficulty, or the paddles' heights, at which each side wins half of the matches";

    /// Chooses, names or forgets the person on `side`. Nothing, if there is none.
    pub fn person_ui(&self, ui: &mut Ui, side: Side, out: &mut Outbox<PeopleAction>) {
        let Some(seated) = self.person(side) else { return };
        let name = format!("Name on the {}", side.name());
        let list = ComboBox::from_id_salt(&name).width(90.0).truncate();
        let list = list.selected_text(self.roster.name(seated)).show_ui(ui, |ui| {
            // A replay has one person for each side.
            let mut item = |ui: &mut Ui, label: &str, is_chosen, is_enabled, action| {
                let item = ui.add_enabled(is_enabled, Button::selectable(is_chosen, label));
                out.on_click(&item.on_disabled_hover_text("Not during a match"), action);
            };
            for (&by, name) in self.roster.names() {
                let replace = PeopleAction::Replace { leaving: seated, by };
                item(ui, name, by == seated, !self.is_in_play, replace);
            }
            ui.separator();
            for (label, naming) in [
                ("New player…", Naming::Add),
                ("Rename…", Naming::Rename),
                ("Forget…", Naming::Forget),
            ] {
                let is_enabled = !self.is_in_play || naming == Naming::Rename;
                item(ui, label, false, is_enabled, PeopleAction::Ask(naming, seated));
            }
        });
        list.response.accessible_name(name);
    }

    /// The title's buttons for an even match and for a drill.
    pub fn offers_ui(&self, ui: &mut Ui, out: &mut Outbox<PeopleAction>) {
        let is_reading = self.people.knowledge.learnt.is_none();
        let mut offer = |command: Command, button: Button<'_>, tip: &str, lack: &str| {
            let button =
                ui.add_enabled(out.commands.is_enabled(command), button).on_hover_text(tip);
            let lack = if is_reading { Self::READING } else { lack };
            out.on_click(&button.on_disabled_hover_text(lack), command);
        };
        let even = Button::new(self.even_match_label()).selected(self.is_evened);
        offer(
            Command::EvenMatch,
            even,
            Self::EVEN_MATCH_TIP,
            "Each person must first play a match",
        );
        if self.players.people().count() == 1 {
            let tip = "Serves you the balls that you missed lately";
            let lack = "You have missed no ball under these rules lately";
            offer(Command::Drill, Button::new("Drill"), tip, lack);
        }
    }

    pub(super) fn even_match_label(&self) -> &'static str {
        if self.people.evener.is_at_work() { "Finding…" } else { Command::EvenMatch.label() }
    }
}
