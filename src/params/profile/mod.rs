//! How a person plays, as a few numbers, and the file that holds them.

mod file;
mod traits;
mod value;

pub use file::{Basis, NamedProfile, READY_MADE};
pub use traits::{Trait, TraitError};
pub use value::Profile;
