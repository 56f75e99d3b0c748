//! What the window learns of each person from their replays: a profile, their records and their
//! latest misses. It also names the players, and evens a match.

mod cast;
mod even_match;
mod history;
mod knowledge;
mod learning;
mod naming;
mod picker;
mod state;
mod trust;

pub use cast::Cast;
pub use even_match::Pairing;
pub use state::{People, PeopleAction};
