//! Limits on play that are counted in what is played and not by a clock, so that a result is the
//! same on any machine.

use super::BatchStats;
use crate::params::Params;
use crate::sim::{Game, Mechanics};

/// A little more than the usual number of matches has under the default tuning.
const FORECAST_SHOTS: u64 = 135_000;
/// A shot takes up to this many times as long with curves or weight.
const COST_OF_MECHANICS: u64 = 4;
/// With those, time also goes on bounces and on a follower's looks, which can come ten times a second.
const FORECAST_TICKS: u64 = 3_000_000;

/// How much may be played. A shot is a return or a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    shots: u64,
    ticks: u64,
}

impl Budget {
    pub const UNLIMITED: Self = Self::of_shots(u64::MAX);

    pub const fn of_shots(shots: u64) -> Self {
        Self { shots, ticks: u64::MAX }
    }

    /// What takes a few hundredths of a second at most under `params`.
    pub fn forecast(params: &Params) -> Self {
        match Game::new(params.clone(), 0).mechanics() {
            Mechanics::Plain | Mechanics::WallGain => Self::of_shots(FORECAST_SHOTS),
            Mechanics::All => {
                Self { shots: FORECAST_SHOTS / COST_OF_MECHANICS, ticks: FORECAST_TICKS }
            }
        }
    }

    pub fn times(self, factor: u64) -> Self {
        Self { shots: self.shots.saturating_mul(factor), ticks: self.ticks.saturating_mul(factor) }
    }

    pub fn allows(self, shots: u64, ticks: u64) -> bool {
        shots < self.shots && ticks < self.ticks
    }

    pub fn is_spent_by(self, stats: &BatchStats) -> bool {
        !self.allows(stats.shots(), stats.ticks)
    }
}
