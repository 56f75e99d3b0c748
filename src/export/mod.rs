//! A part of a replay as a GIF, a PNG or a video. It needs no display, GPU or system font.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use ponglab::export::{Export, Format, Options};
//! use ponglab::store::{read_clip, read_replay};
//!
//! let replay = read_replay("replays/preset-default.ron".as_ref())?;
//! let export = Export::new(&replay, Options::new(Format::Gif, 120, 360))?;
//! let mut gif = Vec::new();
//! export.write(&mut gif, &mut |_share_done| ControlFlow::Continue(()))?;
//! assert!(read_clip(&gif[..])?.contains("checkpoints"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod clip;
mod error;
mod failure;
mod format;
mod frames;
mod limits;
mod lzw;
mod options;
mod output;
mod palette;
mod progress;
mod raster;
mod soundtrack;
mod still;
mod video;

pub use crate::render::{Effects, Ghost, GhostKind};
pub use error::ExportError;
pub use failure::{divergence_png, moment_png};
pub use format::Format;
pub use limits::{MAX_SECONDS, MAX_SIDE, MIN_WIDTH};
pub use options::{Options, rally_ticks};
pub use output::Export;
pub use progress::OnProgress;
pub use video::check_ffmpeg;
