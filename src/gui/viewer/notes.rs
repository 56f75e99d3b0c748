//! The notes of the open replay.

use std::error::Error;
use std::path::Path;

use super::Viewer;
use crate::gui::outbox::Outbox;
use crate::replay::{NoteChange, Notes};
use crate::store::{self, Cause, StoreError};
use crate::what_if::WhatIfError;

impl Viewer {
    /// Makes `change` in the replay's file. A picture, a scenario and a match of a sweep have no
    /// place for it, so those are saved among the user's replays and go on from there.
    pub fn change_notes<A>(
        &mut self,
        change: &NoteChange,
        out: &mut Outbox<A>,
    ) -> Result<(), Box<dyn Error>> {
        let Some(open) = &mut self.open else { return Ok(()) };
        if let Some(path) = &open.file {
            match store::change_notes(path, &open.replay, change) {
                Err(StoreError { cause: Cause::Picture, .. }) => {}
                notes => return Ok(self.show_notes(notes?)?),
            }
        }
        let mut copy = open.replay.clone();
        copy.about.notes = copy.about.notes.changed(change)?;
        if copy.about.name.is_empty() {
            copy.about.name = store::stem_of(Path::new(&open.name));
        }
        let path = store::save_recording(&self.replays_folder, &copy)?;
        let name = store::stem_of(&path);
        out.tell(format!("Saved a copy with the note in Replays as {name}"));
        open.name = format!("{name}.ron");
        (open.folder, open.file) = (Some(self.replays_folder.clone()), Some(path));
        Ok(self.show_notes(copy.about.notes)?)
    }

    /// Takes in the notes that the open replay now has where it is kept.
    pub fn show_notes(&mut self, notes: Notes) -> Result<(), WhatIfError> {
        let Some(open) = &mut self.open else { return Ok(()) };
        open.replay.about.notes = notes;
        // A what-if is made again, so that it has them too.
        open.revise(|_| {})
    }
}
