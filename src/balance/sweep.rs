use rayon::prelude::*;

use super::{BatchStats, Grid, MatchBatch, Metric, PlanError, Progress};

/// Over all the cells of one sweep. It is hours of work.
pub const MAX_MATCHES: u64 = 1_000_000_000;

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
    pub grid: Grid,
    pub batch: MatchBatch,
}

impl Sweep {
    pub fn new(grid: Grid, batch: MatchBatch) -> Result<Self, PlanError> {
        let sweep = Self { grid, batch };
        if !(1..=MAX_MATCHES).contains(&sweep.matches()) {
            let (cells, each) = (sweep.grid.cells(), batch.matches);
            return Err(PlanError::Other(format!(
                "{cells} times {each} matches were asked for, but the total must be between 1 and \
                 {MAX_MATCHES}"
            )));
        }
        Ok(sweep)
    }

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

    /// A figure that had nothing to be measured on is an empty field.
    pub fn to_csv(&self, results: impl IntoIterator<Item = (usize, BatchStats)>) -> String {
        let names = self.grid.axes().iter().map(|axis| axis.param().name());
        let header = names.chain(CSV_COLUMNS).map(str::to_owned).collect();
        let rows = results.into_iter().map(|(cell, stats)| {
            let wins = Metric::LeftWinRate.of(&stats);
            let mean = |figure: Metric| figure.of(&stats).map(|estimate| estimate.value);
            let figures = [
                wins.map(|wins| wins.value),
                wins.map(|wins| wins.low),
                wins.map(|wins| wins.high),
                mean(Metric::MeanRally),
                mean(Metric::MeanSeconds),
            ];
            let mut row = self.grid.labels(cell);
            row.extend([stats.matches, stats.unfinished()].map(|count| count.to_string()));
            row.extend(figures.map(|it| it.map(|it| format!("{it:.6}")).unwrap_or_default()));
            row.push(stats.ticks.to_string());
            row
        });
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in std::iter::once(header).chain(rows) {
            csv.write_record(row).expect("memory takes any row");
        }
        String::from_utf8_lossy(&csv.into_inner().expect("memory takes any row")).into_owned()
    }
}
