//! Figures from many matches between computer players. They are played by the one simulation, so any
//! of them can be recorded and watched.

mod axis;
mod batch;
mod budget;
mod comparison;
mod csv;
mod error;
mod estimate;
mod grid;
mod metric;
mod paired;
mod progress;
mod ranking;
mod ratio;
mod search;
mod spread;
mod stats;
mod sweep;
mod target;
mod variable;

pub use axis::Axis;
pub use batch::{MatchBatch, Pick};
pub use comparison::Comparison;
pub use error::PlanError;
pub use estimate::Estimate;
pub use grid::Grid;
pub use metric::Metric;
pub use paired::PairedStats;
pub use progress::Progress;
pub use ranking::{Effect, Move, Ranking};
pub use search::{Search, SearchResult};
pub use spread::{Ending, Spread};
pub use stats::BatchStats;
pub use sweep::Sweep;
pub use target::Target;
pub use variable::Variable;
