//! The notes of the match in hand.

use std::error::Error;

use super::Play;
use crate::replay::{NoteChange, Notes};
use crate::store;

impl Play {
    /// Makes `change`, in the match's file if all of it has been saved, and gives its notes.
    pub fn change_notes(&mut self, change: &NoteChange) -> Result<Notes, Box<dyn Error>> {
        let live = self.current.as_mut().ok_or("The match has been put away.")?;
        if live.is_drill() {
            return Err("A drill is not recorded, so it cannot keep a note.".into());
        }
        let file = live.autosave.file_with_all_of(live.replay());
        let is_in_file = file.is_some();
        let notes = match file {
            Some(path) => store::change_notes(path, live.replay(), change)?,
            None => live.replay().about.notes.changed(change)?,
        };
        live.set_notes(notes.clone());
        if !is_in_file {
            let (autosave, replay) = live.autosave_and_replay();
            autosave.protect_notes(&self.home, replay);
        }
        Ok(notes)
    }
}
