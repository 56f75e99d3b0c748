//! Exporting what is showing as a picture or a video, while the window goes on.

mod action;
mod form;
mod source;
mod state;
mod ui;

pub use action::ExportAction;
pub use source::ExportSource;
pub use state::Exporter;
