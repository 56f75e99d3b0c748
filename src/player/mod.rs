//! Players. They stand outside the simulation: an [`Observation`] of what a person could see goes
//! in, and a [`Decision`] comes out. Their inputs are recorded like anyone's, so a change to a
//! player breaks no replay.

mod ai;
mod follower;
mod interface;
mod placement;
mod profile;
mod skill;
mod swing;

pub(crate) use ai::Ai;
pub(crate) use follower::Follower;
pub use interface::{Cue, Decision, Observation, Player};
pub(crate) use profile::{ProfilePlayer, TraitValues, court_scale};
pub use skill::{SKILL_STOPS, Traits, difficulty_name, skill_name};
