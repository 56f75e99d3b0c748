//! The arguments and the progress display of the commands that play many matches.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::output::say;
use super::setup::Setup;
use super::time_limit::TimeLimit;
use crate::balance::{MatchBatch, Progress, Sweep};
use crate::params::Preset;

const MAX_JOBS: i64 = 1024;
const REFRESH: Duration = Duration::from_millis(200);
/// A run that is over within this many refreshes shows no progress.
const QUIET_REFRESHES: u64 = 4;
/// Where there is no terminal for a bar, a line is printed once in this many.
const REFRESHES_A_LINE: u64 = 15;

/// The warning for figures that [are cut short](crate::balance::BatchStats::is_cut_short).
pub const CUT_SHORT: &str = "over a tenth of the matches are unfinished, so the win rate and the \
                             length are of the shorter ones alone; raise --max-seconds";

#[derive(Debug, clap::Args)]
pub struct BatchArgs {
    /// The matches to play for each tuning; their seeds count up from --seed
    #[arg(long, value_name = "N", default_value_t = MatchBatch::USUAL_MATCHES)]
    #[arg(value_parser = value_parser!(u64).range(1..=Sweep::MAX_MATCHES))]
    matches: u64,

    #[command(flatten)]
    limit: TimeLimit,

    /// The threads to use; the results are the same for any number [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: Option<u16>,
}

impl BatchArgs {
    pub fn batch(&self, setup: &Setup, preset: &Preset) -> MatchBatch {
        MatchBatch {
            first_seed: setup.headless_seed(),
            matches: self.matches,
            max_ticks: self.limit.ticks,
            ..MatchBatch::between(setup.players(preset))
        }
    }

    /// Runs `work` on the chosen threads, and shows how many of `total` matches it has played.
    pub fn run<T: Send>(
        &self,
        total: Option<u64>,
        work: impl FnOnce(&Progress) -> T + Send,
    ) -> Result<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0).into());
        let (pool, progress) = (pool.build()?, &Progress::default());
        let (sender, results) = mpsc::channel();
        let template = match total {
            Some(_) => "{bar:30} {human_pos} of {human_len} matches, {eta} left",
            None => "{human_pos} matches played",
        };
        let bar = ProgressBar::new(total.unwrap_or(0));
        bar.set_style(ProgressStyle::with_template(template)?);
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work(progress)));
            let mut refreshes = 0;
            loop {
                match results.recv_timeout(REFRESH) {
                    Err(RecvTimeoutError::Timeout) => refreshes += 1,
                    result => {
                        bar.finish_and_clear();
                        return Ok(result?);
                    }
                }
                if refreshes > QUIET_REFRESHES {
                    bar.set_position(progress.matches());
                }
                if bar.is_hidden() && refreshes % REFRESHES_A_LINE == QUIET_REFRESHES + 1 {
                    let of_all = total.map(|total| format!(" of {total}")).unwrap_or_default();
                    say(format_args!("played {}{of_all} matches", progress.matches()));
                }
            }
        })
    }
}
