//! Pong Lab: a Pong that you can tune while you play, and that replays every match exactly.
//!
//! Imports point one way: `gui, cli -> store, balance -> replay, ai -> sim -> params`. The last four
//! know no clock, file or window.

pub mod ai;
pub mod cli;
pub mod launch;
pub mod params;
pub mod replay;
pub mod sim;
pub mod store;
