//! The Replays tab's list, and opening, renaming and deleting the user's files.

mod action;
mod entry;
mod list;
mod state;
mod table;
mod ui;

pub use action::LibraryAction;
pub use state::Library;
