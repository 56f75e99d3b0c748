//! Figures from many matches between computer players. They are played by the one simulation, so any
//! of them can be recorded and watched.

mod aim;
mod axis;
mod figure;
mod grid;
mod progress;
mod sweep;
mod tally;
mod trial;

pub use aim::{Aim, Aimed, Target};
pub use axis::Axis;
pub use figure::{Estimate, Figure};
pub use grid::{Grid, MAX_CELLS};
pub use progress::Progress;
pub use sweep::{MAX_MATCHES, Sweep};
pub use tally::Tally;
pub use trial::{Pick, Trial};

use crate::params::ParamError;

/// Why a sweep or an aim was refused before any work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Param(#[from] ParamError),
    /// Holds the whole message.
    #[error("{0}")]
    Other(String),
}

impl From<String> for PlanError {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}
