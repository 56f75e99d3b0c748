//! What the window learns of each person from their replays: a profile, their records and their
//! latest misses. It also names the players, and evens a match.

mod cast;
mod even_match;
mod history;
mod learning;
mod picker;
mod state;
mod trust;

pub use cast::Cast;
pub use picker::person_picker;
pub use state::{People, PeopleAction};
