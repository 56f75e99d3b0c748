use std::collections::HashMap;

use rayon::prelude::*;

use super::{BatchStats, Grid, MatchBatch, Metric, PlanError, Progress, csv};
use crate::params::{NoEffect, Param};

const CSV_COLUMNS: [&str; 8] = [
    "matches",
    "unfinished",
    "left_win_rate",
    "win_rate_low",
    "win_rate_high",
    "mean_rally",
    "mean_seconds",
    "ticks",
];

/// One batch for each cell of a grid. All use the same seeds, so that cells differ by their tuning
/// and not by luck.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    /// The tunings.
    pub grid: Grid,
    /// The matches that each of them plays.
    pub batch: MatchBatch,
}

impl Sweep {
    /// Over all the cells of one sweep. It is hours of work.
    pub const MAX_MATCHES: u64 = 1_000_000_000;

    /// Refuses a sweep of no matches, or of more than [`Self::MAX_MATCHES`].
    pub fn new(grid: Grid, batch: MatchBatch) -> Result<Self, PlanError> {
        let sweep = Self { grid, batch };
        if !(1..=Self::MAX_MATCHES).contains(&sweep.matches()) {
            let (cells, each) = (sweep.grid.cells(), batch.matches);
            return Err(PlanError::Other(format!(
                "{cells} times {each} matches were asked for, but the total must be between 1 and \
                 {}",
                Self::MAX_MATCHES
            )));
        }
        Ok(sweep)
    }

    /// Over all cells.
    pub fn matches(&self) -> u64 {
        self.batch.matches.saturating_mul(self.grid.cells() as u64)
    }

    /// Each cell with its result, played as the iterator is driven. A cancelled sweep leaves some out.
    pub fn results(
        &self,
        progress: &Progress,
    ) -> impl ParallelIterator<Item = (usize, BatchStats)> {
        let cells = (0..self.grid.cells()).into_par_iter().filter(|_| !progress.is_cancelled());
        cells.filter_map(|cell| Some((cell, self.batch.run(&self.grid.params(cell), progress)?)))
    }

    /// Why `param` changes none of its matches, if that is known without playing them.
    pub fn why_no_effect(&self, param: Param) -> Option<NoEffect> {
        self.grid.why_no_effect(param, self.batch.players)
    }

    /// A sentence, with no full stop, for each varied parameter that has no effect. It gives the
    /// cause where that is known. Otherwise it takes `results` of every cell, in which all the
    /// parameter's values came out the same.
    pub fn idle_axes(&self, results: impl IntoIterator<Item = (usize, BatchStats)>) -> Vec<String> {
        let results: HashMap<_, _> = results.into_iter().collect();
        let (mut stride, mut sentences) = (self.grid.cells(), Vec::new());
        for axis in self.grid.axes() {
            let (param, values) = (axis.param(), axis.values());
            stride /= values.len();
            let is_as_at_first_value = |cell: usize| {
                let first = cell - cell / stride % values.len() * stride;
                results.get(&cell).is_some_and(|stats| results.get(&first) == Some(stats))
            };
            if let Some(why) = self.why_no_effect(param) {
                sentences.push(why.to_string());
            } else if values.iter().any(|value| *value != values[0])
                && (0..self.grid.cells()).all(is_as_at_first_value)
            {
                sentences.push(format!(
                    "{param} had no effect here: its values all gave the same results"
                ));
            }
        }
        sentences
    }

    /// A figure that had nothing to be measured on is an empty field.
    pub fn to_csv(&self, results: impl IntoIterator<Item = (usize, BatchStats)>) -> String {
        let names = self.grid.axes().iter().map(|axis| axis.param().name());
        let header = names.chain(CSV_COLUMNS).map(str::to_owned).collect();
        let rows = results.into_iter().map(|(cell, stats)| {
            let wins = Metric::LeftWinRate.of(&stats);
            let mean = |metric: Metric| metric.of(&stats).map(|estimate| estimate.value);
            let metrics = [
                wins.map(|wins| wins.value),
                wins.map(|wins| wins.low),
                wins.map(|wins| wins.high),
                mean(Metric::MeanRally),
                mean(Metric::MeanSeconds),
            ];
            let mut row = self.grid.labels(cell);
            row.extend([stats.matches, stats.unfinished()].map(|count| count.to_string()));
            row.extend(metrics.map(csv::figure));
            row.push(stats.ticks.to_string());
            row
        });
        csv::text(std::iter::once(header).chain(rows))
    }
}
