//! Notes on a replay's timeline. They have no effect on play.

use std::ops::Deref;

use super::limits::{MAX_NOTE_CHARS, MAX_NOTES};
use crate::format::quoted;
use crate::sim::Tick;

/// A remark on one moment of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The moment.
    pub tick: Tick,
    /// Any text.
    pub text: String,
}

impl Note {
    pub(super) fn to_ron(&self) -> String {
        format!("(tick: {}, text: {})", self.tick, quoted(&self.text))
    }
}

/// A replay's notes, in order of their ticks and within the [`limits`](super::limits).
///
/// ```
/// use ponglab::replay::{Note, Notes};
///
/// let mut notes = Notes::default();
/// notes.add(Note { tick: 900, text: "Off the very end.".into() })?;
/// notes.add(Note { tick: 120, text: "A flat serve.".into() })?;
/// assert_eq!(notes[0].tick, 120);
/// # Ok::<(), ponglab::replay::NoteError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<Note>);

/// Adds a note, removes one, or puts one in the place of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoteChange {
    /// The note that goes.
    pub old: Option<Note>,
    /// The note that comes.
    pub new: Option<Note>,
}

/// Why a note was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteError {
    /// It has this many characters.
    #[error("the note has {0} characters, and the limit is {MAX_NOTE_CHARS}")]
    TooLong(usize),
    /// There is no room for another.
    #[error("a replay holds at most {MAX_NOTES} notes")]
    TooMany,
}

impl Deref for Notes {
    type Target = [Note];

    fn deref(&self) -> &[Note] {
        &self.0
    }
}

impl Notes {
    /// Puts `note` after any others of its tick.
    pub fn add(&mut self, note: Note) -> Result<(), NoteError> {
        let chars = note.text.chars().count();
        if chars > MAX_NOTE_CHARS {
            return Err(NoteError::TooLong(chars));
        }
        if self.len() >= MAX_NOTES {
            return Err(NoteError::TooMany);
        }
        self.0.insert(self.partition_point(|other| other.tick <= note.tick), note);
        Ok(())
    }

    /// These notes after `change`. A note that has gone already, or is there already, is no error.
    pub fn changed(&self, change: &NoteChange) -> Result<Self, NoteError> {
        let mut notes = self.clone();
        notes.0.retain(|note| Some(note) != change.old.as_ref());
        if let Some(new) = change.new.as_ref().filter(|new| !notes.contains(new)) {
            notes.add(new.clone())?;
        }
        Ok(notes)
    }

    /// The first note of `tick`.
    pub fn at(&self, tick: Tick) -> Option<&Note> {
        self.get(self.partition_point(|note| note.tick < tick)).filter(|note| note.tick == tick)
    }

    /// Those from `from` to `to`, both included, with `from` as tick 0.
    pub(crate) fn between(&self, from: Tick, to: Tick) -> Self {
        let within = self.iter().filter(|note| (from..=to).contains(&note.tick));
        Self(within.map(|note| Note { tick: note.tick - from, text: note.text.clone() }).collect())
    }

    /// Moves each note to the tick that `moved` gives for its own.
    pub(crate) fn retime(&mut self, moved: impl Fn(Tick) -> Tick) {
        for note in &mut self.0 {
            note.tick = moved(note.tick);
        }
        self.0.sort_by_key(|note| note.tick);
    }

    /// Moves the notes that lie past `end` to there.
    pub(super) fn end_at(&mut self, end: Tick) {
        self.retime(|tick| tick.min(end));
    }
}
