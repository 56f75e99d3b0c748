//! The whole window: it lays the features out, and routes between them.

mod action;
mod commands;
mod frame;
mod keys;
mod launch;
mod layout;
mod moments;
mod requests;
mod route;
mod screen;
mod state;
mod top_bar;

pub use state::{App, Platform};
