//! The course of a search: ever wider and finer passes, each followed up wherever it points.

use rayon::prelude::*;

use super::measure::Precision;
use super::result::Outcome;
use super::samples::{Sample, Samples, Step};
use super::{Search, SearchResult};
use crate::balance::{BatchStats, Progress};

/// These bound one pass, since noise alone makes crossings where a figure stays near the target.
const MOST_STEPS: usize = 60;
const MOST_CONFIRMATIONS: u64 = 4;

impl Search {
    /// Searches on all the threads of the current rayon pool, with the same result for any number.
    /// `None` if it was cancelled.
    pub fn run(&self, progress: &Progress) -> Option<SearchResult> {
        let mut run = Run { search: self, progress, samples: Samples::new(self), confirmations: 0 };
        let found = self.passes().into_iter().find_map(|values| run.pass(values));
        let outcome = found.unwrap_or_else(|| run.conclude());
        let has_gaps = run.samples.any_unmeasured();
        (!progress.is_cancelled()).then(|| SearchResult { search: self.clone(), outcome, has_gaps })
    }
}

struct Run<'a> {
    search: &'a Search,
    progress: &'a Progress,
    samples: Samples<'a>,
    confirmations: u64,
}

impl Run<'_> {
    /// `Some` if a value meets the target.
    fn pass(&mut self, values: Vec<f64>) -> Option<Outcome> {
        self.sample(values, Precision::Survey);
        if self.samples.are_identical() {
            return None;
        }
        let confirmations_end = self.confirmations + MOST_CONFIRMATIONS;
        for _ in 0..MOST_STEPS {
            if self.progress.is_cancelled() || self.confirmations == confirmations_end {
                break;
            }
            match self.samples.next_step()? {
                Step::Survey(values) => self.sample(values, Precision::Survey),
                Step::Halve(value) => self.sample(vec![value], Precision::Crossing),
                Step::Confirm(value) => {
                    if let found @ Outcome::Found(..) = self.confirm(value) {
                        return Some(found);
                    }
                }
            }
        }
        None
    }

    fn sample(&mut self, mut values: Vec<f64>, precision: Precision) {
        values.sort_by(f64::total_cmp);
        values.dedup();
        values.retain(|value| !self.samples.has(*value));
        let play = |value| {
            let stats = self.search.sample(value, precision, self.progress);
            let estimate = stats.and_then(|stats| self.search.evidence(&stats));
            Sample { value, stats, estimate, is_rejected: false }
        };
        for sample in values.into_par_iter().map(play).collect::<Vec<_>>() {
            self.samples.insert(sample);
        }
    }

    fn confirm(&mut self, value: f64) -> Outcome {
        let is_met = |stats: &BatchStats| {
            self.search.evidence(stats).is_some_and(|it| self.search.target.is_met_by(it))
        };
        let mut stats = self.search.confirm(value, 2 * self.confirmations, self.progress);
        // Of a dozen values just outside the tolerance, one may pass once by luck.
        if stats.as_ref().is_some_and(is_met) {
            stats = self.search.confirm(value, 2 * self.confirmations + 1, self.progress);
        }
        self.confirmations += 1;
        let estimate = stats.and_then(|stats| self.search.evidence(&stats));
        self.samples.insert(Sample { value, stats, estimate, is_rejected: true });
        match stats {
            Some(stats) if is_met(&stats) => Outcome::Found(value, stats),
            Some(stats) => Outcome::Closest(value, stats),
            None => Outcome::NothingFits,
        }
    }

    /// What to say when no pass has found a value. The closest is measured on fresh seeds too.
    fn conclude(&mut self) -> Outcome {
        match self.samples.closest().copied() {
            None if self.samples.any_unmeasured() => Outcome::NoFigure,
            None => Outcome::NothingFits,
            Some(_) if self.samples.are_identical() => Outcome::NoEffect,
            Some(Sample { value, stats: Some(stats), is_rejected: true, .. }) => {
                Outcome::Closest(value, stats)
            }
            Some(Sample { value, .. }) => self.confirm(value),
        }
    }
}
