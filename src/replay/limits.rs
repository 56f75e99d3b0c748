//! How large a replay may be. A file past a limit is refused, and a recording stops at it.

use super::{Checkpoint, Edit, Replay};
use crate::sim::{Input, TICKS_PER_SECOND, Tick};

/// 24 hours of play.
pub const MAX_TICKS: Tick = 24 * 60 * 60 * TICKS_PER_SECOND;
pub const MAX_BYTES: usize = 256 << 20;
/// Changed values, over all of a replay's live edits.
pub const MAX_EDITS: usize = 1_000_000;

/// What the inputs, edits and checkpoints may take. The rest is room for the header and descriptions.
pub(super) const MAX_BODY_BYTES: usize = MAX_BYTES - (4 << 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match has so many returns that its replay would pass the limit of {} MiB", MAX_BYTES >> 20)]
pub struct TooLarge;

// Upper bounds on what each part takes in a file, so that a recording knows when it is full without
// writing itself out.

pub(super) fn checkpoint_bytes(checkpoint: &Checkpoint) -> usize {
    130 + 16 * checkpoint.events.len()
}

pub(super) fn input_bytes(input: Input, previous: Option<(Tick, Input)>, tick: Tick) -> usize {
    match (previous, input) {
        (Some((last, Input::To(_))), Input::To(_)) if tick - last <= super::write::TRACK_GAP => {
            8 * (tick - last) as usize
        }
        _ => 38,
    }
}

pub(super) fn edit_bytes(edit: &Edit) -> usize {
    edit.changes.iter().map(|(_, value)| 50 + value.to_string().len()).sum()
}

pub(super) fn body_bytes(replay: &Replay) -> usize {
    let inputs = replay.inputs.iter().flat_map(|stream| {
        let changes = stream.changes();
        let previous = std::iter::once(None).chain(changes.iter().copied().map(Some));
        changes.iter().zip(previous).map(|(&(tick, input), last)| input_bytes(input, last, tick))
    });
    let edits = replay.tuning.edits().iter().map(edit_bytes);
    inputs.chain(edits).chain(replay.checkpoints.iter().map(checkpoint_bytes)).sum()
}
