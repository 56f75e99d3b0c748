//! The points that a search has tried. None is played twice to the same precision.

use rayon::prelude::*;

use super::Search;
use super::measure::{Precision, work};
use super::sample::Sample;
use super::space::Point;
use crate::balance::Progress;

/// What following up one pass may take, with the usual number of matches or fewer. It needs bounds
/// because noise alone makes crossings where a figure stays near its target.
const WORK_A_PASS: u64 = 5_000_000;
const CONFIRMATIONS_A_PASS: u64 = 4;

pub(super) struct Sampler<'a> {
    pub search: &'a Search,
    progress: &'a Progress,
    /// In the order that they were first tried.
    samples: Vec<(Sample, Precision)>,
    confirmations: u64,
    work_left: u64,
    confirmations_left: u64,
}

impl<'a> Sampler<'a> {
    pub fn new(search: &'a Search, progress: &'a Progress) -> Self {
        let samples = Vec::new();
        Self { search, progress, samples, confirmations: 0, work_left: 0, confirmations_left: 0 }
    }

    /// Samples the points of a pass, and allows the work to follow them up.
    pub fn survey(&mut self, points: &[Point]) {
        self.sample_all(points, Precision::Survey);
        self.work_left = WORK_A_PASS.saturating_mul(self.search.batch.effort());
        self.confirmations_left = CONFIRMATIONS_A_PASS;
    }

    /// Whether this pass may sample no more.
    pub fn is_spent(&self) -> bool {
        self.work_left == 0 || !self.may_confirm()
    }

    pub fn may_confirm(&self) -> bool {
        self.confirmations_left > 0 && !self.progress.is_cancelled()
    }

    pub fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.samples.iter().map(|(sample, _)| sample)
    }

    pub fn sample(&mut self, point: Point, precision: Precision) -> Sample {
        self.sample_all(&[point], precision).remove(0)
    }

    /// A sample for each of `points`, in their order.
    pub fn sample_all(&mut self, points: &[Point], precision: Precision) -> Vec<Sample> {
        let mut wanted = Vec::new();
        for point in points {
            // One that is plainly off would stop at the same match again.
            let is_known = self.find(point).is_some_and(|(sample, known_to)| {
                *known_to >= precision || precision < Precision::Final && !sample.is_candidate()
            });
            if !is_known && !wanted.contains(&point) {
                wanted.push(point);
            }
        }
        let play = |point: &Point| {
            let stats = self.search.sample(point, precision, self.progress);
            Sample::new(point.clone(), stats, &self.search.targets)
        };
        for sample in wanted.into_par_iter().map(play).collect::<Vec<_>>() {
            self.work_left = self.work_left.saturating_sub(sample.stats.as_ref().map_or(0, work));
            self.keep(sample, precision);
        }
        points.iter().filter_map(|point| Some(self.find(point)?.0.clone())).collect()
    }

    /// Measures `point` on fresh seeds. If that meets the targets it is measured once more, because
    /// of a dozen points just outside the tolerance, one may pass once by luck.
    pub fn confirm(&mut self, point: &[f64]) -> Sample {
        let attempt = |number| {
            let stats = self.search.confirm(point, number, self.progress);
            Sample {
                is_confirmation: true,
                ..Sample::new(point.to_vec(), stats, &self.search.targets)
            }
        };
        let mut sample = attempt(2 * self.confirmations);
        if sample.meets_targets() {
            sample = attempt(2 * self.confirmations + 1);
        }
        self.confirmations += 1;
        self.confirmations_left = self.confirmations_left.saturating_sub(1);
        self.keep(sample.clone(), Precision::Final);
        sample
    }

    /// Whether several points were played, and all gave the very same matches.
    pub fn are_identical(&self) -> bool {
        let played: Vec<_> = self.samples().filter_map(|sample| sample.stats).collect();
        played.len() > 1 && played.iter().all(|stats| *stats == played[0])
    }

    /// Whether some point fits in the court, but gave too little to go by.
    pub fn any_unmeasured(&self) -> bool {
        self.samples().any(|sample| sample.stats.is_some() && !sample.has_figures())
    }

    /// Of the samples that are `wanted`. Of two that are as close, the smaller change.
    pub fn closest(&self, wanted: impl Fn(&Sample) -> bool) -> Option<Sample> {
        let change = |sample: &Sample| self.search.space.change(&sample.point);
        let closest = self.samples().filter(|sample| wanted(sample)).min_by(|a, b| {
            a.miss().total_cmp(&b.miss()).then_with(|| change(a).total_cmp(&change(b)))
        });
        closest.cloned()
    }

    fn find(&self, point: &[f64]) -> Option<&(Sample, Precision)> {
        self.samples.iter().find(|(sample, _)| sample.point == point)
    }

    fn keep(&mut self, sample: Sample, precision: Precision) {
        match self.samples.iter_mut().find(|(earlier, _)| earlier.point == sample.point) {
            Some(earlier) => *earlier = (sample, precision),
            None => self.samples.push((sample, precision)),
        }
    }
}
