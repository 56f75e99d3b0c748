//! Pong Lab: a Pong that you can tune while you play, and that replays every match exactly.
//!
//! Imports point one way: `gui, cli -> store, balance -> replay, ai -> sim -> params`. The last four
//! know no clock, file or window.
//!
//! # Verifying replays from another crate
//!
//! Depend on `ponglab` with `default-features = false`, which leaves out the window.
//!
//! ```
//! use ponglab::store::{find_replays, read_replay, verify_file};
//!
//! // A failure displays as the report that `ponglab verify` prints.
//! for path in find_replays("replays".as_ref()) {
//!     verify_file(path?)?;
//! }
//!
//! // Or load one and look inside. This one is altered, so that it diverges.
//! let mut replay = read_replay("replays/preset-default.ron".as_ref())?;
//! assert_eq!(replay.seek(replay.ticks()).state().score, replay.end.score);
//! replay.checkpoints[3].state.ball.y += 1;
//! let divergence = replay.verify().unwrap_err();
//! assert_eq!(divergence.differences[0].field, "ball_y");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod ai;
pub mod balance;
pub mod cli;
#[cfg(feature = "gui")]
pub mod gui;
pub mod launch;
pub mod params;
pub mod replay;
pub mod sim;
pub mod store;
