//! Plays matches at one point until they say enough. Work is counted in returns and not by a clock,
//! so a search gives the same answer on any machine.

use super::Search;
use super::sample::Reading;
use crate::balance::budget::Budget;
use crate::balance::stats::LEAST_EVIDENCE;
use crate::balance::{BatchStats, MatchBatch, Progress};

/// A match is stopped as unfinished after about this many returns, and a point that has given no
/// figure after this much work is given up.
const PATIENCE: u64 = 100_000;
/// Even a point that is far off gets this much work, so that such points can be ranked.
const LEAST_WORK: u64 = 20_000;
/// The work after which no more matches are begun, with the usual number of matches or fewer.
const SAMPLE_WORK: u64 = 500_000;
const CONFIRMATION_WORK: u64 = 10_000_000;
/// Setting a match up costs about as much as this many returns.
const WORK_A_MATCH: u64 = 10;
/// Each confirmation starts this much further on in the seeds, where no other matches reach.
const FRESH_SEEDS: u64 = 1 << 40;

/// How narrow an interval must be before no more matches are worth playing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precision {
    Survey,
    Close,
    /// Also where a figure is plainly off its target.
    Final,
}

impl Precision {
    fn is_reached_by(self, reading: &Reading) -> bool {
        let tolerances = match self {
            Self::Survey => 1.25,
            Self::Close => 0.5,
            Self::Final => 0.2,
        };
        reading.half_width() <= tolerances
    }
}

pub(super) fn work(stats: &BatchStats) -> u64 {
    stats.shots() + WORK_A_MATCH * stats.matches
}

impl Search {
    /// Plays until the figures are plainly off the targets, or are known to `precision`. `None` if
    /// `point` does not fit in the court, or the search was cancelled.
    pub(super) fn sample(
        &self,
        point: &[f64],
        precision: Precision,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let is_enough = |readings: &[Reading], stats: &BatchStats| {
            let furthest = readings.iter().map(Reading::distance).fold(0.0, f64::max);
            let may_stop_early = precision < Precision::Final && work(stats) >= LEAST_WORK;
            readings.iter().all(|it| {
                may_stop_early && furthest > 3.0 * it.half_width()
                    || stats.matches >= self.batch.matches && precision.is_reached_by(it)
            })
        };
        self.play_until(point, self.batch.first_seed, SAMPLE_WORK, is_enough, progress)
    }

    /// Plays seeds that the search has not met, until the targets are plainly met or one is plainly
    /// missed. The sample that was picked for being close owes some of that to luck, and these do not.
    pub(super) fn confirm(
        &self,
        point: &[f64],
        attempt: u64,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let is_enough = |readings: &[Reading], stats: &BatchStats| {
            // More matches would seldom bring a figure back that is outside the tolerance.
            let is_lost = |it: &Reading| {
                it.is_missed() || it.distance() > 1.0 && Precision::Close.is_reached_by(it)
            };
            let is_settled = |it: &Reading| it.is_met() || Precision::Final.is_reached_by(it);
            stats.matches >= self.batch.matches
                && (readings.iter().any(is_lost) || readings.iter().all(is_settled))
        };
        let first_seed = self.batch.first_seed.wrapping_add((attempt + 1) * FRESH_SEEDS);
        self.play_until(point, first_seed, CONFIRMATION_WORK, is_enough, progress)
    }

    /// Doubles the matches until `is_enough`, or until the work runs out.
    fn play_until(
        &self,
        point: &[f64],
        first_seed: u64,
        usual_work: u64,
        is_enough: impl Fn(&[Reading], &BatchStats) -> bool,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let params = self.base.with(&self.space.changes(point)).ok()?;
        let mut stats = BatchStats::default();
        loop {
            let to_asked = self.batch.matches.checked_sub(stats.matches).filter(|left| *left > 0);
            let more = MatchBatch {
                first_seed: first_seed.wrapping_add(stats.matches),
                matches: stats.matches.max(1).min(to_asked.unwrap_or(u64::MAX)),
                ..self.batch
            };
            stats = stats + more.run_within(&params, Budget::of_shots(PATIENCE), progress)?;
            let is_done = match Reading::all(&self.targets, &stats) {
                Some(readings) => is_enough(&readings, &stats),
                None => self.is_hopeless(&stats),
            };
            if is_done || work(&stats) >= usual_work.saturating_mul(self.batch.effort()) {
                return Some(stats);
            }
        }
    }

    /// Whether to give up on a point that has no figure yet.
    fn is_hopeless(&self, stats: &BatchStats) -> bool {
        if self.targets.iter().any(|target| target.metric.is_of_finished_matches()) {
            let mostly_unfinished = stats.unfinished() > stats.finished();
            mostly_unfinished && (stats.matches >= 8 || work(stats) >= PATIENCE)
                || stats.matches >= 4 * LEAST_EVIDENCE
        } else {
            stats.points() == 0 && work(stats) >= PATIENCE
        }
    }
}
