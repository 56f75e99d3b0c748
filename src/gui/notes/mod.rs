//! Writing, removing and restoring the notes of the match that is showing.

mod action;
mod noted_match;
mod state;
mod ui;

pub use action::NotesAction;
pub use noted_match::NotedMatch;
pub use state::NoteEditor;
