//! The replay that is open: watching it, comparing it, asking "what if", and saving it as a test.

mod action;
mod apply;
mod compare_form;
mod comparison;
mod notes;
mod open_replay;
mod outlook;
mod save_rally;
mod save_test;
mod state;
mod strips;
mod ui;

pub use action::ViewerAction;
pub use comparison::Comparison;
pub use open_replay::{OpenReplay, OpenedFrom};
pub use save_test::TestForm;
pub use state::Viewer;
