use std::error::Error;

use super::action::{Moment, RemovedNote};
use super::{NotedMatch, NotesAction};
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{Form, FormField, FormLayout};
use crate::replay::{Note, NoteChange, Replay};
use crate::sim::Tick;

const ADD: FormLayout =
    FormLayout { title: "Add a note", verb: "Save", fields: &[FormField::Note], browse: &[] };
const EDIT: FormLayout = FormLayout { title: "Edit the note", ..ADD };

type Out = Outbox<NotesAction>;

/// A note that is being typed.
pub(super) struct Draft {
    pub form: Form,
    pub tick: Tick,
    /// The note that it is to replace.
    pub old: Option<Note>,
    moment: Moment,
}

#[derive(Default)]
pub struct NoteEditor {
    pub(super) draft: Option<Draft>,
    /// Of any replay since the window opened, oldest first.
    removed: Vec<RemovedNote>,
}

impl NoteEditor {
    pub fn has_dialog(&self) -> bool {
        self.draft.is_some()
    }

    /// The note that was last removed from `replay`.
    pub fn last_removed(&self, replay: &Replay) -> Option<&RemovedNote> {
        self.removed.iter().rfind(|removed| removed.moment.is_in(replay))
    }

    pub fn apply(&mut self, action: NotesAction, noted: &mut NotedMatch<'_>, out: &mut Out) {
        match action {
            NotesAction::AskToWrite => {
                self.draft = noted.shown().map(|(replay, tick)| Draft::at(replay, tick));
            }
            NotesAction::SubmitForm => {
                let text = self.draft.as_ref().map(|draft| draft.form.typed_description());
                self.submit(text.unwrap_or_default(), noted, out);
            }
            NotesAction::RemoveFromForm => self.submit(String::new(), noted, out),
            NotesAction::CancelForm => self.draft = None,
            NotesAction::Remove => {
                let Some((replay, tick)) = noted.shown() else { return };
                let written = self.write(&Draft::at(replay, tick), String::new(), noted, out);
                out.or_warn(written);
            }
            NotesAction::Restore(removed) => self.restore(&removed, noted, out),
        }
    }

    /// A form that fails stays open, with all that was typed.
    fn submit(&mut self, text: String, noted: &mut NotedMatch<'_>, out: &mut Out) {
        let Some(mut draft) = self.draft.take() else { return };
        if let Err(error) = self.write(&draft, text, noted, out) {
            draft.form.show_error(error);
            self.draft = Some(draft);
        }
    }

    /// No text means no note.
    fn write(
        &mut self,
        draft: &Draft,
        text: String,
        noted: &mut NotedMatch<'_>,
        out: &mut Out,
    ) -> Result<(), Box<dyn Error>> {
        let new = (!text.is_empty()).then_some(Note { tick: draft.tick, text });
        let change = NoteChange { old: draft.old.clone(), new };
        if change.old == change.new {
            return Ok(());
        }
        if !shows(noted, &draft.moment) {
            return Err("Another replay has been opened since this note was begun.".into());
        }
        noted.change(&change, out)?;
        if let NoteChange { old: Some(note), new: None } = change {
            let removed = RemovedNote { note, moment: draft.moment.clone() };
            self.removed.push(removed.clone());
            out.offer(removed.news(), "Undo", NotesAction::Restore(removed));
        }
        Ok(())
    }

    fn restore(&mut self, removed: &RemovedNote, noted: &mut NotedMatch<'_>, out: &mut Out) {
        if !shows(noted, &removed.moment) {
            return out.tell("Open that replay again, and restore the note from Moments.");
        }
        let restored =
            noted.change(&NoteChange { old: None, new: Some(removed.note.clone()) }, out);
        if out.or_warn(restored).is_some() {
            self.removed.retain(|other| other != removed);
        }
    }
}

impl Draft {
    fn at(replay: &Replay, tick: Tick) -> Self {
        let old = replay.about.notes.at(tick).cloned();
        let mut form = Form::new(if old.is_some() { EDIT } else { ADD });
        form.description = old.as_ref().map(|note| note.text.clone()).unwrap_or_default();
        Self { form, tick, old, moment: Moment::of(replay, tick) }
    }
}

fn shows(noted: &NotedMatch<'_>, moment: &Moment) -> bool {
    noted.shown().is_some_and(|(replay, _)| moment.is_in(replay))
}
