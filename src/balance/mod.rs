//! Figures from many matches between computer players. They are played by the one simulation, so any
//! of them can be recorded and watched.

mod axis;
mod batch;
mod error;
mod estimate;
mod grid;
mod metric;
mod progress;
mod ratio;
mod search;
mod stats;
mod sweep;
mod target;

pub use axis::Axis;
pub use batch::{MatchBatch, Pick};
pub use error::PlanError;
pub use estimate::Estimate;
pub use grid::Grid;
pub use metric::Metric;
pub use progress::Progress;
pub use search::{Search, SearchResult};
pub use stats::BatchStats;
pub use sweep::Sweep;
pub use target::Target;
