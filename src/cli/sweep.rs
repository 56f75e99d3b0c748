use anyhow::Result;
use rayon::iter::ParallelIterator;

use super::batch::{BatchArgs, CUT_SHORT};
use super::output::{print, tell, write};
use super::setup::Setup;
use super::table::lined_up;
use crate::balance::{self, Axis, BatchStats, Grid, Metric};
use crate::format::text::count;
use crate::params::Param;

/// Play AI matches over a grid of parameters, and print what they come to
///
/// Every cell plays the same seeds. Win rates and match lengths are of the finished matches; one
/// that reaches the time limit is counted apart. An endless preset is played to 11.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab sweep --vary ball.speed=300..900:7
  ponglab sweep --vary left.skill=0..100:5 --vary paddle.height=60,96,140 --csv
  ponglab sweep --vary bounce.model=Mirror,Aim --vary 'serve.angles=[10,20],[45]'")]
pub struct Sweep {
    /// Try these values: 300,450,600, or 300..900:7 for seven even steps
    #[arg(long = "vary", value_name = "NAME=VALUES")]
    axes: Vec<Axis>,

    #[command(flatten)]
    batch: BatchArgs,

    /// Print the results as CSV
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    setup: Setup,
}

impl Sweep {
    pub fn run(self) -> Result<()> {
        let firsts = self.axes.iter().map(|axis| (axis.param(), axis.values()[0].clone()));
        let tuning = self.setup.measured_tuning(&firsts.collect::<Vec<_>>())?;
        let grid = Grid::new(&tuning.params, self.axes.clone())?;
        let sweep = balance::Sweep::new(grid, self.batch.batch(&self.setup, &tuning.preset))?;
        if !self.varies(Param::ScoreToWin) {
            self.setup.note_endless(&tuning.preset);
        }
        self.setup
            .warn_of_no_effect(|param| sweep.why_no_effect(param).filter(|_| !self.varies(param)));
        for param in self.axes.iter().map(Axis::param).filter(|param| self.setup.sets(*param)) {
            tell("warning", format_args!("--set {param} has no effect, because it is varied"));
        }
        // What is known already is said before the wait.
        let known = sweep.idle_axes([]);
        for sentence in &known {
            tell("warning", sentence);
        }

        let play = |progress: &_| sweep.results(progress).collect::<Vec<_>>();
        let results = self.batch.run(Some(sweep.matches()), play)?;
        for sentence in sweep.idle_axes(results.iter().copied()) {
            if !known.contains(&sentence) {
                tell("warning", sentence);
            }
        }
        let is_biased = |stats: &BatchStats| stats.finished() > 0 && stats.is_cut_short();
        let biased = results.iter().filter(|(_, stats)| is_biased(stats)).count();
        if biased > 0 {
            tell("warning", format_args!("in {}, {CUT_SHORT}", count(biased, "row")));
        }
        if self.csv {
            write(sweep.to_csv(results).as_bytes())
        } else {
            print(table(&sweep, &results))
        }
    }

    fn varies(&self, param: Param) -> bool {
        self.axes.iter().any(|axis| axis.param() == param)
    }
}

fn table(sweep: &balance::Sweep, results: &[(usize, BatchStats)]) -> String {
    let names = sweep.grid.axes().iter().map(|axis| axis.param().name());
    let headings = names.chain(Metric::ALL.map(Metric::label)).chain(["Unfinished"]);
    let rows = results.iter().map(|(cell, stats)| {
        let metrics = Metric::ALL.map(|metric| match metric {
            Metric::LeftWinRate => metric.with_interval(stats),
            Metric::MeanSeconds if stats.is_cut_short() => metric.with_interval(stats),
            _ => metric.brief(stats),
        });
        [sweep.grid.labels(*cell), metrics.into(), vec![stats.unfinished().to_string()]].concat()
    });
    let rows: Vec<_> =
        [headings.map(str::to_lowercase).collect()].into_iter().chain(rows).collect();
    let batch = sweep.batch;
    format!(
        "{}\n\n{}, {} a row, seeds from {}; in brackets, the 95% interval",
        lined_up(&rows),
        batch.players,
        count(batch.matches as usize, "match"),
        batch.first_seed
    )
}
