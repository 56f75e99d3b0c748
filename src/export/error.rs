use std::io;

use super::limits::{MAX_SIDE, MIN_WIDTH};
use crate::replay::limits::TooLarge;
use crate::sim::Tick;
use crate::sim::units::whole_clock;
use crate::store::{MAX_CLIP_BYTES, StoreError};

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The ticks hold no play.
    #[error("there is no play from tick {from} to tick {to}; widen the range")]
    NoPlay {
        /// The first tick that was asked for.
        from: Tick,
        /// The last.
        to: Tick,
    },
    /// This width is out of range.
    #[error("the width is {0}, but must be between {MIN_WIDTH} and {MAX_SIDE} px")]
    Width(u32),
    /// The court's shape gives this height, which is too great.
    #[error("this court would be {0} px high, and the limit is {MAX_SIDE}; use a smaller width")]
    Height(u32),
    /// It would be too long for its size.
    #[error(
        "it would be {} long, and the limit at this size is {}; export a part of it",
        whole_clock(*.ticks), whole_clock(*.limit)
    )]
    TooLong {
        /// The length that was asked for.
        ticks: Tick,
        /// The greatest length at that size.
        limit: Tick,
    },
    /// The picture could not carry its clip.
    #[error("its clip would be larger than the limit of {} MiB; export a part of it", MAX_CLIP_BYTES >> 20)]
    ClipTooLarge,
    /// A replay could not be played again under today's rules.
    #[error(transparent)]
    Rerun(#[from] TooLarge),
    /// `ffmpeg` is not on the path.
    #[error("a video needs ffmpeg, which is not on the path; install it, or export a GIF")]
    NoFfmpeg,
    /// `ffmpeg` did not make the video; holds what it said.
    #[error("ffmpeg could not make the video: {0}")]
    Ffmpeg(String),
    /// The caller asked it to stop.
    #[error("the export was cancelled")]
    Cancelled,
    /// The output, or a draft in the temporary folder, could not be written.
    #[error("cannot write the export or its draft in the temporary folder: {0}")]
    Io(#[from] io::Error),
    /// The file could not be saved.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<gif::EncodingError> for ExportError {
    fn from(error: gif::EncodingError) -> Self {
        Self::Io(io::Error::other(error))
    }
}

impl From<png::EncodingError> for ExportError {
    fn from(error: png::EncodingError) -> Self {
        Self::Io(error.into())
    }
}
