//! Plays matches at one value until they say enough. Work is counted in returns and not by a clock,
//! so a search gives the same answer on any machine.

use super::Search;
use crate::balance::{BatchStats, Estimate, MatchBatch, Metric, Progress};

/// With fewer matches or points than this, there is no figure to go by.
const LEAST_EVIDENCE: u64 = 30;
/// A match is stopped as unfinished after about this many returns, and a value that has given no
/// figure after this much work is given up.
const PATIENCE: u64 = 100_000;
/// Even a value that is far off gets this much work, so that such values can be ranked.
const LEAST_WORK: u64 = 20_000;
/// The work after which no more matches are begun, with the usual number of matches or fewer.
const SAMPLE_WORK: u64 = 500_000;
const CONFIRMATION_WORK: u64 = 10_000_000;
/// Setting a match up costs about as much as this many returns.
const WORK_A_MATCH: u64 = 10;
/// Each confirmation starts this much further on in the seeds, where no other matches reach.
const FRESH_SEEDS: u64 = 1 << 40;

/// How narrow an interval must be before no more matches are worth playing.
#[derive(Clone, Copy)]
pub(super) enum Precision {
    Survey,
    Crossing,
    Final,
}

fn work(stats: &BatchStats) -> u64 {
    stats.returns + stats.points() + WORK_A_MATCH * stats.matches
}

impl Search {
    /// The figure, if enough of `stats` bear on it.
    pub(super) fn evidence(&self, stats: &BatchStats) -> Option<Estimate> {
        let is_enough = if self.needs_finished_matches() {
            stats.finished() >= LEAST_EVIDENCE && !stats.is_cut_short()
        } else {
            stats.points() >= LEAST_EVIDENCE
        };
        self.target.metric.of(stats).filter(|_| is_enough)
    }

    /// Plays until the figure is plainly off the target, or is known to `precision`. `None` if `value`
    /// does not fit in the court, or the search was cancelled.
    pub(super) fn sample(
        &self,
        value: f64,
        precision: Precision,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let is_enough = |estimate: Estimate, stats: &BatchStats| {
            let is_far = self.target.distance(estimate) > 3.0 * estimate.half_width();
            is_far && work(stats) >= LEAST_WORK
                || stats.matches >= self.batch.matches && self.is_known(estimate, precision)
        };
        self.play_until(value, self.batch.first_seed, SAMPLE_WORK, is_enough, progress)
    }

    /// Plays seeds that the search has not met, until the target is plainly met or plainly missed.
    /// The sample that was picked for being close owes some of that to luck, and these do not.
    pub(super) fn confirm(
        &self,
        value: f64,
        attempt: u64,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let is_enough = |estimate: Estimate, stats: &BatchStats| {
            let is_plain = self.target.is_met_by(estimate) || self.target.is_missed_by(estimate);
            // More matches would seldom bring a figure back that is outside the tolerance.
            let is_near = self.target.distance(estimate) <= self.target.tolerance();
            let precision = if is_near { Precision::Final } else { Precision::Crossing };
            stats.matches >= self.batch.matches && (is_plain || self.is_known(estimate, precision))
        };
        let first_seed = self.batch.first_seed.wrapping_add((attempt + 1) * FRESH_SEEDS);
        self.play_until(value, first_seed, CONFIRMATION_WORK, is_enough, progress)
    }

    fn is_known(&self, estimate: Estimate, precision: Precision) -> bool {
        let share_of_tolerance = match precision {
            Precision::Survey => 1.25,
            Precision::Crossing => 0.5,
            Precision::Final => 0.2,
        };
        estimate.half_width() <= share_of_tolerance * self.target.tolerance()
    }

    fn needs_finished_matches(&self) -> bool {
        matches!(self.target.metric, Metric::LeftWinRate | Metric::MeanSeconds)
    }

    /// Doubles the matches until `is_enough`, or until the work runs out.
    fn play_until(
        &self,
        value: f64,
        first_seed: u64,
        usual_work: u64,
        is_enough: impl Fn(Estimate, &BatchStats) -> bool,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let params = self.base.with_value(self.param, value).ok()?;
        let effort = self.batch.matches.div_ceil(MatchBatch::USUAL_MATCHES).max(1);
        let mut stats = BatchStats::default();
        loop {
            let to_asked = self.batch.matches.checked_sub(stats.matches).filter(|left| *left > 0);
            let more = MatchBatch {
                first_seed: first_seed.wrapping_add(stats.matches),
                matches: stats.matches.max(1).min(to_asked.unwrap_or(u64::MAX)),
                ..self.batch
            };
            stats = stats + more.run_up_to(&params, PATIENCE, progress)?;
            let is_done = match self.evidence(&stats) {
                Some(estimate) => is_enough(estimate, &stats),
                None => self.is_hopeless(&stats),
            };
            if is_done || work(&stats) >= usual_work.saturating_mul(effort) {
                return Some(stats);
            }
        }
    }

    /// Whether to give up on a value that has no figure yet.
    fn is_hopeless(&self, stats: &BatchStats) -> bool {
        if self.needs_finished_matches() {
            let mostly_unfinished = stats.unfinished() > stats.finished();
            mostly_unfinished && (stats.matches >= 8 || work(stats) >= PATIENCE)
                || stats.matches >= 4 * LEAST_EVIDENCE
        } else {
            stats.points() == 0 && work(stats) >= PATIENCE
        }
    }
}
