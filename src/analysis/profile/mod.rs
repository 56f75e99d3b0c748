//! Fitting a profile to replays, and checking it against them.
//!
//! Each ball that came to the player is played again by a profile, from the same start. The traits
//! are then moved until the profile's paddle does, on the whole, what the player's did.

mod approach;
mod check;
mod evidence;
mod fit;
mod habits;
mod least_squares;
mod measures;
mod presses;
mod search;

pub use check::{ReturnBand, ReturnCheck};
pub use fit::{Fit, LEAST_BALLS, TooLittlePlay, fit_any_player, fit_profile};
