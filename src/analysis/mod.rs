//! What happened in a match.

mod match_stats;
mod rally;

pub use match_stats::{HIT_BINS, MatchStats, TimedRally, hit_bin};
pub use rally::{Rally, RallyCounter};
