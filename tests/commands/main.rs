//! The commands, run as a script runs them.

mod balance;
mod checking;
mod recording;
mod shell;
mod terminal;
