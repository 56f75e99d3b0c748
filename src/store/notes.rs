//! Changing the notes in a replay's file.

use std::path::Path;

use super::{Cause, Overwrite, Stamp, StoreError, holds_picture, read_text, write_text};
use crate::replay::limits::MAX_BYTES;
use crate::replay::{NoteChange, Notes, Replay};

/// Makes `change` in the file that `known` was read from, and gives the notes that it then has.
///
/// Nothing else in the file changes, so notes and comments that it has gained since stay. It is
/// refused if it now holds another match, or if it is anything but a replay's text, such as a picture.
pub fn change_notes(path: &Path, known: &Replay, change: &NoteChange) -> Result<Notes, StoreError> {
    if holds_picture(path) {
        return Err(Cause::Picture.at(path));
    }
    let unreadable = |error| Cause::Parse(error).at(path);
    let (stamp, text) = (Stamp::of(path), read_text(path, MAX_BYTES)?);
    let old = Replay::from_ron(&text).map_err(unreadable)?;
    if old.parting(known).is_some() {
        return Err(Cause::Changed.at(path));
    }
    let mut new = old.clone();
    new.about.notes =
        old.about.notes.changed(change).map_err(|error| Cause::Note(error).at(path))?;
    let text = new.rewrite(&old, &text).map_err(unreadable)?;
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge(MAX_BYTES).at(path));
    }
    if Stamp::of(path) != stamp {
        return Err(Cause::Changed.at(path));
    }
    write_text(path, &text, Overwrite::Replace)?;
    Ok(new.about.notes)
}
