//! Figures from many matches between computer players. They are played by the one simulation, so any
//! of them can be recorded and watched.

mod axis;
mod batch;
mod error;
mod grid;
mod metric;
mod progress;
mod search;
mod stats;
mod sweep;

pub use axis::Axis;
pub use batch::{MatchBatch, Pick};
pub use error::PlanError;
pub use grid::{Grid, MAX_CELLS};
pub use metric::{Estimate, Metric};
pub use progress::Progress;
pub use search::{Search, SearchResult, Target};
pub use stats::BatchStats;
pub use sweep::{MAX_MATCHES, Sweep};
