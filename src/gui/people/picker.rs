//! Choosing, naming and forgetting the person in a seat.

use egui::{ComboBox, Ui};

use super::PeopleAction;
use crate::gui::outbox::Outbox;
use crate::gui::roster::Roster;
use crate::params::Side;
use crate::replay::PersonNumber;

pub fn person_picker(
    ui: &mut Ui,
    roster: &Roster,
    side: Side,
    seated: PersonNumber,
    out: &mut Outbox<PeopleAction>,
) {
    let name = format!("Name on the {}", side.name());
    let list =
        ComboBox::from_id_salt(&name).width(90.0).truncate().selected_text(roster.name(seated));
    let list = list.show_ui(ui, |ui| {
        for person in roster.known() {
            let choice = ui.selectable_label(person.number == seated, &person.name);
            out.on_click(&choice, PeopleAction::Replace { leaving: seated, by: person.number });
        }
        ui.separator();
        for (label, action) in [
            ("New player…", PeopleAction::AskToAdd(seated)),
            ("Rename…", PeopleAction::AskToRename(seated)),
            ("Forget", PeopleAction::Forget(seated)),
        ] {
            out.on_click(&ui.selectable_label(false, label), action);
        }
    });
    list.response.accessible_name(name);
}
