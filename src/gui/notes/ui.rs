use egui::{Context, RichText};

use super::state::Draft;
use super::{NoteEditor, NotesAction};
use crate::gui::outbox::Outbox;
use crate::gui::widgets::FormEvent;
use crate::sim::units::clock;

impl NoteEditor {
    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Outbox<NotesAction>) {
        let Some(Draft { form, tick, old, .. }) = &mut self.draft else { return };
        let event = form.ui(ctx, |ui| {
            ui.horizontal(|ui| {
                let place = format!("At {}. It is kept in the replay.", clock(*tick));
                ui.label(RichText::new(place).small().weak());
                if old.is_some() {
                    let remove = ui.link(RichText::new("Remove the note").small());
                    out.on_click(&remove, NotesAction::RemoveFromForm);
                }
            });
        });
        match event {
            Some(FormEvent::Submit) => out.push(NotesAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(NotesAction::CancelForm),
            None => {}
        }
    }
}
