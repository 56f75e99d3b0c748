//! How large a replay may be. A file past a limit is refused, and a recording stops at it.

use crate::sim::{TICKS_PER_SECOND, Tick};

/// 24 hours of play.
pub const MAX_TICKS: Tick = 24 * 60 * 60 * TICKS_PER_SECOND;
/// The size of a replay's file.
pub const MAX_BYTES: usize = 256 << 20;
/// Changed values, over all of a replay's live edits.
pub const MAX_EDITS: usize = 1_000_000;
/// The notes of one replay.
pub const MAX_NOTES: usize = 1000;
/// The characters of one note.
pub const MAX_NOTE_CHARS: usize = 280;
/// An hour of play, for a scenario. No rules can fill a replay in that time.
pub const MAX_SCENARIO_TICKS: Tick = 60 * 60 * TICKS_PER_SECOND;
/// The size of a scenario's file.
pub const MAX_SCENARIO_BYTES: usize = 1 << 20;
/// The rally that a clip or a scenario starts in has had fewer returns than this, which leaves room
/// to count all that can follow.
pub(super) const MOST_RETURNS_AT_START: u32 = 1_000_000_000;

/// Why a replay could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the replay would pass the limit of {} MiB or of {MAX_EDITS} edits", MAX_BYTES >> 20)]
pub struct TooLarge;
