//! The commands, run as a script runs them.

#[path = "../common/damage.rs"]
mod damage;

mod balance;
mod blessing;
mod branching;
mod checking;
mod exporting;
mod files;
mod inspecting;
mod pictures;
mod profiles;
mod recording;
mod scenarios;
mod shell;
mod terminal;
