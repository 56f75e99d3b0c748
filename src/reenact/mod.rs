//! Plays a replay again under today's rules so that it keeps its story. This is what `bless` does.
//!
//! The recording is taken one leg at a time, from one serve, return or point to the next. Its inputs
//! are re-timed to the leg and tried in the real simulation. If they no longer give the recorded
//! contact, corrections are tried from the least to the most, and then earlier returns are made a
//! little differently. That needs the whole game and a way back, which a
//! [`Player`](crate::player::Player) does not have, so no session takes part.

mod approach;
mod backtrack;
mod correction;
mod forecast;
mod goal;
mod judge;
mod leg;
mod motion;
mod output;
mod path;
mod report;
mod script;
mod search;
mod story;
mod trial;

pub use goal::OFFSET_TOLERANCE;
pub use report::{Loss, Reason, Reenactment, Unplayable, WallMove};
pub use search::reenact;
