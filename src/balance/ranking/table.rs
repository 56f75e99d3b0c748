use rayon::prelude::*;

use super::Effect;
use super::trial::{Trial, Tuning};
use crate::balance::{BatchStats, MatchBatch, Metric, Progress, Variable, csv};
use crate::params::{Param, Params};

/// The present tuning's matches are kept, to be paired with those of each move, this many at a time.
const BLOCK: u64 = 1024;
const CSV_COLUMNS: &str = "name,effect,distinct,value,down,down_change,down_low,down_high,\
                           up,up_change,up_low,up_high,matches";

/// The effect on one figure of moving each parameter down and up, one at a time.
///
/// ```
/// use ponglab::balance::{MatchBatch, Metric, Progress, Ranking};
/// use ponglab::params::{Params, Players};
///
/// let batch = MatchBatch { matches: 100, ..MatchBatch::between(Players::AI) };
/// let ranking = Ranking::measure(Metric::MeanRally, &Params::default(), &batch, &Progress::default());
/// assert!(ranking.is_some_and(|ranking| ranking.effects[0].is_distinct));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The figure.
    pub metric: Metric,
    /// What the tuning gives as it is.
    pub present: BatchStats,
    /// Largest first. It leaves out parameters that are not numbers, and those that changed no match.
    /// It is empty if the present tuning gives no figure.
    pub effects: Vec<Effect>,
}

impl Ranking {
    /// Plays on all the threads of the current rayon pool, with the same result for any number. Each
    /// tuning plays the matches of `batch`, or fewer where they are long. `None` if it was cancelled.
    pub fn measure(
        metric: Metric,
        base: &Params,
        batch: &MatchBatch,
        progress: &Progress,
    ) -> Option<Self> {
        let idle = |param: &Param| base.why_no_effect(*param, batch.players).is_some();
        let params = Param::ALL.iter().copied().filter(|param| !idle(param));
        let variables = params.filter_map(|it| Variable::new(it, &[it], base, batch.players).ok());
        let mut trials: Vec<_> = variables.map(|it| Trial::new(it, base, batch)).collect();

        let (unmoved, mut present) = (Tuning::new(base.clone(), batch), BatchStats::default());
        while present.matches < batch.matches && !unmoved.is_spent_by(&present) {
            let (first, mut block) = (present.matches, Vec::new());
            for number in first..batch.matches.min(first + BLOCK) {
                let played = unmoved.play(number, progress);
                present = present + played;
                block.push(played);
                if unmoved.is_spent_by(&present) {
                    break;
                }
            }
            trials.par_iter_mut().with_max_len(1).for_each(|it| it.play(first, &block, progress));
            if progress.is_cancelled() {
                return None;
            }
        }

        let mut effects: Vec<_> = trials.iter().filter_map(|it| it.effect(metric)).collect();
        effects.retain(|_| metric.of(&present).is_some());
        effects.sort_by(|a, b| b.size().total_cmp(&a.size()));
        Some(Self { metric, present, effects })
    }

    /// A sentence to stand for the list, if no effect is distinct.
    pub fn why_none_is_distinct(&self) -> Option<&'static str> {
        if self.effects.iter().any(|effect| effect.is_distinct) {
            None
        } else if self.metric.is_of_finished_matches() && self.present.is_cut_short() {
            Some("Too many matches are unfinished to tell what moves this figure.")
        } else {
            Some("No parameter moves this figure by more than luck would in these matches.")
        }
    }

    /// A row for each effect. A move that could not be made, or gave no figure, has empty fields.
    pub fn to_csv(&self) -> String {
        let rows = self.effects.iter().map(|effect| {
            let mut row = vec![effect.param.to_string(), csv::figure(Some(effect.size()))];
            row.extend([effect.is_distinct.to_string(), effect.value.to_string()]);
            for moved in [effect.down, effect.up] {
                let change = moved.and_then(|moved| moved.change);
                row.push(moved.map(|moved| moved.value.to_string()).unwrap_or_default());
                row.push(csv::figure(change.map(|it| it.value)));
                row.push(csv::figure(change.map(|it| it.low)));
                row.push(csv::figure(change.map(|it| it.high)));
            }
            row.push(effect.matches.to_string());
            row
        });
        csv::text(std::iter::once(CSV_COLUMNS.split(',').map(str::to_owned).collect()).chain(rows))
    }
}
