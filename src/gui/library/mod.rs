//! The Replays tab's list, and opening, renaming and deleting the user's files.

mod action;
mod entry;
mod favourites;
mod lineage;
mod list;
mod marks;
mod order;
mod row;
mod sample;
mod scan;
mod state;
mod table;
mod ui;

pub use action::LibraryAction;
pub use state::Library;
