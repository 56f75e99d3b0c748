//! The player that a [`Profile`](crate::params::Profile) stands for. It looks at the ball, guesses
//! where it will arrive, makes one move of the hand, pauses, and looks again.

mod dice;
mod fixed;
mod hand;
mod player;
mod sight;
mod values;

pub(crate) use player::ProfilePlayer;
pub(crate) use values::{TraitValues, court_scale};
