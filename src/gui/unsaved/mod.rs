//! Work that could not be written: the bar that says so, and the question before closing.

mod state;
mod ui;

pub use state::{Unsaved, UnsavedAction, UnsavedWork};
