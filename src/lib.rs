//! Pong Lab: a Pong that you can tune while you play, and that replays every match exactly.
//!
//! [`params`] holds the tunables and [`sim`] the game. A [`session::Session`] seats two
//! [`player::Player`]s at a game and can record a [`replay::Replay`]; `examples/bot.rs` plays a bot
//! of its own that way. [`analysis`] and [`balance`] give the figures of one match and of many, and
//! [`store`] reads and writes files. [`export`] makes pictures and videos of a replay.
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

#![cfg_attr(not(feature = "gui"), allow(dead_code, reason = "the window uses the rest"))]

pub mod analysis;
pub mod balance;
pub mod cli;
pub mod export;
pub mod format;
#[cfg(feature = "gui")]
pub mod gui;
pub mod launch;
pub mod params;
pub mod player;
pub mod reenact;
mod render;
pub mod replay;
pub mod session;
pub mod sim;
mod sound;
pub mod store;
pub mod what_if;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct BotsPage;
