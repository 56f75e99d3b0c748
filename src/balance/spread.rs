//! What the means hide. It is gathered apart from a batch's figures, so sweeps do not pay for it.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::{BatchStats, MatchBatch, Progress};
use crate::params::Params;
use crate::session::Session;
use crate::sim::Game;

/// A spread takes at most the play of this many forecasts.
const FORECASTS: u64 = 4;
/// How the rallies and the final scores of some matches are distributed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// The totals of the matches that it is of.
    pub stats: BatchStats,
    /// How many rallies had each number of returns. One that was cut off is not among them.
    pub rallies: BTreeMap<u32, u64>,
    /// How many finished matches had each score, the left's first.
    pub scores: BTreeMap<[u32; 2], u64>,
}

impl Spread {
    /// Plays, on this thread, as many of the first matches of `batch` as take about a tenth of a
    /// second. `None` if it was cancelled.
    pub fn measure(params: &Params, batch: &MatchBatch, progress: &Progress) -> Option<Self> {
        let each = Budget::forecast(params);
        let mut spread = Self::default();
        for number in 0..batch.matches {
            let seed = batch.seed(number);
            let mut session = Session::new(Game::new(params.clone(), seed), batch.players);
            let mut rallies = Vec::new();
            let played = batch.play_out(&mut session, each, progress, |rally| rallies.push(rally));
            spread.stats = spread.stats + played;
            for rally in &rallies {
                *spread.rallies.entry(rally.returns).or_default() += 1;
            }
            if session.game().state().is_over() {
                *spread.scores.entry(session.game().state().score).or_default() += 1;
            }
            if each.times(FORECASTS).is_spent_by(&spread.stats) || progress.is_cancelled() {
                break;
            }
        }
        (!progress.is_cancelled()).then_some(spread)
    }

    /// The fewest returns that at least `share` of the rallies do not exceed. `None` with no rallies.
    pub fn rally_quantile(&self, share: f64) -> Option<u32> {
        let mut counted = 0;
        let reaches_share = |(_, count): &(&u32, &u64)| {
            counted += **count;
            counted as f64 >= share * self.stats.points() as f64
        };
        self.rallies.iter().find(reaches_share).map(|(returns, _)| *returns)
    }

    /// How many finished matches the left ended with each lead, which is negative for a loss.
    pub fn leads(&self) -> BTreeMap<i64, u64> {
        let mut leads = BTreeMap::new();
        for ([left, right], count) in &self.scores {
            *leads.entry(i64::from(*left) - i64::from(*right)).or_default() += count;
        }
        leads
    }
}
