//! What changed in the rules since a replay was recorded. Each step from one checkpoint to the next
//! is played from its own recorded start, so that one difference does not hide those after it.

mod blame;
mod finding;
mod kind;
mod path;
mod returns;
mod sentence;
mod step;
mod tally;

pub use kind::ChangeKind;
pub use tally::{Changes, KindCount};
