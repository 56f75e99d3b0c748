//! What happened in a match.

mod highlights;
mod match_stats;
mod miss;
mod profile;
mod rally;
mod records;
mod win_chance;

pub use highlights::{Feat, Highlight, highlights};
use match_stats::Save;
pub use match_stats::{HIT_BINS, MatchStats, TimedRally, hit_bin};
pub use miss::{MainCause, Miss, MissCause};
pub use profile::{
    Fit, LEAST_BALLS, ReturnBand, ReturnCheck, TooLittlePlay, fit_any_player, fit_profile,
};
pub use rally::{Rally, RallyCounter};
pub use records::{Records, RuleSet};
