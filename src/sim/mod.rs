//! The game itself: integer state that moves in ticks, the same on every machine.
//!
//! [`Game::advance`] is the one way to move a game. It costs time for each contact, not for each
//! tick, and equals the same number of single ticks bit for bit.

// A leap is `#[inline(always)]` all the way down. Otherwise the compiler splits it and passes the
// state through memory, which slows a sweep by a tenth.

mod approach;
mod arrival;
mod bounce;
mod contact;
mod curve;
mod event;
pub(crate) mod fields;
mod flight;
mod game;
mod input;
mod leap;
mod mechanics;
pub mod random;
mod retune;
mod rules;
mod serve;
mod span;
mod state;
pub mod units;
mod wall;
mod weight;

pub use crate::params::Side;
pub(crate) use approach::{Approach, Arrived};
pub use arrival::Arrival;
pub use event::Event;
pub use flight::Flight;
pub use game::Game;
pub use input::{Input, Inputs};
pub(crate) use mechanics::Mechanics;
pub use rules::{PaddleRules, Rules};
pub use span::Span;
pub use state::{Ball, Phase, State};
pub use units::{Acceleration, Length, Speed, TICKS_PER_SECOND, Tick};
pub use weight::Weight;
