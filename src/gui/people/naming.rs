//! The dialogs that add, rename and forget a person.

use egui::Context;

use crate::gui::roster::Roster;
use crate::gui::widgets::{Form, FormEvent, FormField, FormLayout};
use crate::replay::PersonNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// Someone new takes the person's place.
    Add,
    Rename,
    Forget,
}

pub struct NamingForm {
    form: Form,
    naming: Naming,
    person: PersonNumber,
}

impl NamingForm {
    pub fn new(naming: Naming, person: PersonNumber, roster: &Roster) -> Self {
        let (title, verb, fields): (_, _, &[_]) = match naming {
            Naming::Add => ("New player", "Add", &[FormField::Name]),
            Naming::Rename => ("Rename the player", "Rename", &[FormField::Name]),
            Naming::Forget => ("Forget the player", "Forget them", &[]),
        };
        let mut form = Form::new(FormLayout { title, verb, fields, browse: &[] });
        if naming == Naming::Rename {
            form.name = roster.given_name(person).unwrap_or_default().to_owned();
        }
        Self { form, naming, person }
    }

    /// True if it is done with.
    pub fn submit(&mut self, roster: &mut Roster) -> bool {
        let name = self.form.typed_name();
        let done = match self.naming {
            Naming::Add => {
                name.and_then(|it| roster.add(&it)).map(|new| roster.replace(self.person, new))
            }
            Naming::Rename => name.and_then(|name| roster.rename(self.person, &name)),
            Naming::Forget => roster.forget(self.person),
        };
        done.map_err(|error| self.form.show_error(error)).is_ok()
    }

    pub fn ui(&mut self, ctx: &Context, roster: &Roster) -> Option<FormEvent> {
        self.form.ui(ctx, |ui| {
            if self.naming == Naming::Forget {
                ui.label(format!(
                    "The profile and the records of {} will be gone for good. The replays are kept.",
                    roster.name(self.person)
                ));
            }
        })
    }
}
