//! The values that a search has tried, and where it should look next.

use super::Search;
use crate::balance::{BatchStats, Estimate};

/// How many of the places where the figure turns away from the target are looked into at a time.
const TURNING_POINTS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub value: f64,
    /// `None` if the value does not fit in the court.
    pub stats: Option<BatchStats>,
    /// `None` if there is not enough to go by.
    pub estimate: Option<Estimate>,
    /// Whether its matches are those of a confirmation, which did not meet the target.
    pub is_rejected: bool,
}

pub(super) enum Step {
    Survey(Vec<f64>),
    Halve(f64),
    Confirm(f64),
}

pub(super) struct Samples<'a> {
    search: &'a Search,
    /// In order of value.
    all: Vec<Sample>,
}

impl<'a> Samples<'a> {
    pub fn new(search: &'a Search) -> Self {
        Self { search, all: Vec::new() }
    }

    pub fn has(&self, value: f64) -> bool {
        self.all.iter().any(|sample| sample.value == value)
    }

    /// Replaces any earlier sample of the same value.
    pub fn insert(&mut self, sample: Sample) {
        self.all.retain(|earlier| earlier.value != sample.value);
        let place = self.all.partition_point(|earlier| earlier.value < sample.value);
        self.all.insert(place, sample);
    }

    /// Whether several values were played, and all gave the very same matches.
    pub fn are_identical(&self) -> bool {
        let played: Vec<_> = self.all.iter().filter_map(|sample| sample.stats).collect();
        played.len() > 1 && played.iter().all(|stats| *stats == played[0])
    }

    /// Whether some value fits in the court, but gave too little to go by.
    pub fn any_unmeasured(&self) -> bool {
        self.all.iter().any(|sample| sample.stats.is_some() && sample.estimate.is_none())
    }

    /// Of those with a figure.
    pub fn closest(&self) -> Option<&Sample> {
        self.closest_of(self.all.iter().filter(|sample| sample.estimate.is_some()))
    }

    /// `None` when these samples point nowhere further.
    pub fn next_step(&self) -> Option<Step> {
        let near_miss = || self.candidate(&self.all);
        let refinement = || {
            let values = [self.beside_edges(), self.beside_turning_points()].concat();
            (!values.is_empty()).then_some(Step::Survey(values))
        };
        let crossing = || self.at_nearest_crossing();
        self.at_present().or_else(crossing).or_else(refinement).or_else(near_miss)
    }

    /// No change is the best answer, and where a figure is flat its crossings are only noise.
    fn at_present(&self) -> Option<Step> {
        let present = self.all.iter().find(|sample| sample.value == self.search.present())?;
        let is_hit = !present.is_rejected && present.estimate?.allows(self.search.target.value);
        is_hit.then_some(Step::Confirm(present.value))
    }

    /// Halves the gap between two samples on either side of the target, and then tries its ends.
    fn at_nearest_crossing(&self) -> Option<Step> {
        let (target, present) = (self.search.target.value, self.search.present());
        let mut crossings = Vec::new();
        for pair in self.all.windows(2) {
            if let (Some(from), Some(to)) = (pair[0].estimate, pair[1].estimate)
                && from.value.min(to.value) <= target
                && target <= from.value.max(to.value)
            {
                crossings.push(pair);
            }
        }
        let distance = |pair: &[Sample]| (pair[0].value - present).max(present - pair[1].value);
        crossings.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        crossings.into_iter().find_map(|pair| self.at_crossing(pair))
    }

    fn at_crossing(&self, pair: &[Sample]) -> Option<Step> {
        let halve = |finer| self.middle(pair, finer).map(Step::Halve);
        let target = self.search.target;
        let is_hit = |it: Estimate| {
            it.allows(target.value) || target.distance(it) <= target.tolerance() / 2.0
        };
        let hits = pair.iter().filter(|end| !end.is_rejected && end.estimate.is_some_and(is_hit));
        // A round value is the better answer, so finer ones are tried only if it misses.
        halve(1.0)
            .or_else(|| self.closest_of(hits).map(|end| Step::Confirm(end.value)))
            .or_else(|| halve(10.0))
            .or_else(|| halve(100.0))
            .or_else(|| self.candidate(pair))
    }

    /// The closest of `samples` that might meet the target and has not been tried on fresh seeds.
    fn candidate(&self, samples: &[Sample]) -> Option<Step> {
        let target = self.search.target;
        let is_near =
            |it: Estimate| target.distance(it) <= target.tolerance() || it.allows(target.value);
        let near = samples.iter().filter(|it| !it.is_rejected && it.estimate.is_some_and(is_near));
        self.closest_of(near).map(|sample| Step::Confirm(sample.value))
    }

    /// A crossing can lie between the last value with a figure and the first without.
    fn beside_edges(&self) -> Vec<f64> {
        let is_edge = |pair: &&[Sample]| pair[0].estimate.is_some() != pair[1].estimate.is_some();
        self.all.windows(2).filter(is_edge).filter_map(|pair| self.middle(pair, 1.0)).collect()
    }

    /// A peak that reaches the target can lie beside a sample that is closer than its neighbours.
    fn beside_turning_points(&self) -> Vec<f64> {
        let around =
            |index: usize| &self.all[index.saturating_sub(1)..self.all.len().min(index + 2)];
        let miss = |index: usize| self.miss(&self.all[index]);
        let turns = |index: &usize| {
            let misses = || around(*index).iter().map(|sample| self.miss(sample));
            misses().all(|other| other >= miss(*index)) && misses().any(|it| it > miss(*index))
        };
        let mut turning: Vec<_> = (0..self.all.len()).filter(turns).collect();
        turning.sort_by(|a, b| miss(*a).total_cmp(&miss(*b)));
        let gaps = turning.into_iter().take(TURNING_POINTS).flat_map(|it| around(it).windows(2));
        gaps.filter_map(|pair| self.middle(pair, 1.0)).collect()
    }

    /// The value halfway between `pair`, if steps `finer` times as fine as the slider's have one.
    fn middle(&self, pair: &[Sample], finer: f64) -> Option<f64> {
        let finer = if self.search.range.whole { 1.0 } else { finer };
        let middle = self.search.snap(pair[0].value.midpoint(pair[1].value), finer);
        (pair[0].value < middle && middle < pair[1].value).then_some(middle)
    }

    fn miss(&self, sample: &Sample) -> f64 {
        sample.estimate.map_or(f64::INFINITY, |estimate| self.search.target.distance(estimate))
    }

    /// Of two that are as close, the nearer to the present value.
    fn closest_of<'s>(&self, samples: impl Iterator<Item = &'s Sample>) -> Option<&'s Sample> {
        let present = self.search.present();
        let change = |sample: &Sample| (sample.value - present).abs();
        samples.min_by(|a, b| {
            self.miss(a).total_cmp(&self.miss(b)).then(change(a).total_cmp(&change(b)))
        })
    }
}
