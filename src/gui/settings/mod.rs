//! The user's own settings and choices, their dialog, and the help.

mod dialog;
mod file;
mod help;
mod state;
mod ui;
mod values;
mod window;

pub use state::{SettingsAction, SettingsFeature};
pub use values::Settings;
