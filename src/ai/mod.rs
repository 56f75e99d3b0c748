//! Computer players. They stand outside the simulation: what a person could see goes in, and an
//! input with the time that it holds comes out. Their moves are recorded like anyone's, so a change
//! here breaks no replay.

mod aim;
mod follower;
mod predictor;
mod seats;
mod skill;
mod view;

pub use seats::Seats;
pub use skill::{SKILL_STOPS, Traits, skill_name};
