use std::ops::Add;

use super::budget::Budget;
use super::{MatchBatch, PairedStats, Progress, Spread};
use crate::params::{Params, Players};

/// Two tunings, to be played on the same seeds.
///
/// ```
/// use ponglab::balance::{Comparison, MatchBatch, Metric, Progress};
/// use ponglab::params::{Params, Players};
///
/// let (a, b) = (Params::default(), Params::default().with_text(&["paddle.height=120"])?);
/// let comparison = Comparison::new(a, b, MatchBatch::between(Players::AI));
/// let stats = comparison.run(&Progress::default()).ok_or("cancelled")?;
/// assert!(stats.difference(Metric::MeanRally).is_some_and(|longer| longer.low > 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The first tuning.
    pub a: Params,
    /// The second.
    pub b: Params,
    /// The seeds and the time limit of both, and who plays A.
    pub batch: MatchBatch,
    /// Who plays B.
    pub b_players: Players,
}

impl Comparison {
    /// The players of `batch` play both.
    pub fn new(a: Params, b: Params, batch: MatchBatch) -> Self {
        Self { a, b, b_players: batch.players, batch }
    }

    /// Plays every seed, on all the threads of the current rayon pool. `progress` counts each seed
    /// once. `None` if it was cancelled.
    pub fn run(&self, progress: &Progress) -> Option<PairedStats> {
        let play = |number| self.play(number, [Budget::UNLIMITED; 2], progress);
        let total = self.batch.reduce(progress, play, PairedStats::add);
        (!progress.is_cancelled()).then(|| total.unwrap_or_default())
    }

    /// Plays, on this thread, as many of the seeds as [`MatchBatch::forecast`] would for both.
    pub fn forecast(&self) -> PairedStats {
        let (budgets, progress) = ([&self.a, &self.b].map(Budget::forecast), Progress::default());
        let mut total = PairedStats::default();
        for number in 0..self.batch.matches {
            total = total + self.play(number, budgets, &progress);
            if budgets[0].is_spent_by(&total.a) || budgets[1].is_spent_by(&total.b) {
                break;
            }
        }
        total
    }

    /// The spread of A and that of B. `None` if it was cancelled.
    pub fn spreads(&self, progress: &Progress) -> Option<[Spread; 2]> {
        let (a, b) = rayon::join(
            || Spread::measure(&self.a, &self.batch, progress),
            || Spread::measure(&self.b, &self.b_batch(), progress),
        );
        Some([a?, b?])
    }

    fn b_batch(&self) -> MatchBatch {
        MatchBatch { players: self.b_players, ..self.batch }
    }

    fn play(&self, number: u64, [for_a, for_b]: [Budget; 2], progress: &Progress) -> PairedStats {
        PairedStats::of_seed(
            self.batch.play(&self.a, number, for_a, progress),
            self.b_batch().play(&self.b, number, for_b, progress),
        )
    }
}
