//! A test that a person writes: a start, inputs if any, and the events that must follow.

mod capture;
mod expected;
mod model;
mod named;
mod read;
mod start;
mod verdict;
mod write;

pub use capture::NoContact;
pub use model::Scenario;
pub use verdict::Verdict;
