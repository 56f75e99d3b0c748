//! The tuning in hand: its sliders, A and B, undo, and presets.

mod action;
mod apply;
mod catalog;
mod draft;
mod file;
mod loading;
mod panel;
mod picker;
mod presets;
mod revealed;
mod state;
mod toolbar;

pub use action::TuningAction;
pub use panel::TuningPanel;
pub use presets::ShownValues;
pub use state::Tuning;
