//! The window.
//!
//! Each feature is a folder with its own state, its action enum, an exhaustive `apply` and its `ui`.
//! A feature gets what it needs as arguments, and asks for anything else through its `Outbox`.
//! [`App`] lays the features out and routes between them.

mod app;
mod balance;
mod library;
mod people;
mod play;
mod settings;
mod timeline;
mod tuning;
mod unsaved;
mod viewer;

mod choices;
mod commands;
mod date;
mod export;
mod input;
mod job;
mod notes;
mod notices;
mod outbox;
mod persisted;
mod roster;
mod run;
mod sound;
mod startup;
mod theme;
mod undo;
mod widgets;

pub use app::{App, Platform};
pub(crate) use run::run;
pub use sound::{Beep, Speaker, Tone};

pub use crate::render::CourtFrame;
