//! Modelled people to fit profiles to. Each is an eye and a hand that run sixty times a second, and
//! shares no code with a profile.

mod cast;
mod eye;
mod hand;
mod noise;
mod person;

pub use cast::{HELD_OUT, TUNED_TO};
pub use person::Person;
