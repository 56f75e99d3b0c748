//! Which parameters move a figure most.

mod effect;
mod table;
mod trial;

pub use effect::{Effect, Move};
pub use table::Ranking;
