//! What the matches at one point say about the targets.

use super::space::Point;
use crate::balance::stats::LEAST_EVIDENCE;
use crate::balance::{BatchStats, Estimate, Target};

/// One target beside its figure.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub target: Target,
    pub estimate: Estimate,
}

impl Reading {
    /// One for each target, if enough of `stats` bear on them all.
    pub fn all(targets: &[Target], stats: &BatchStats) -> Option<Vec<Self>> {
        let reading = |target: &Target| {
            let is_enough = if target.metric.is_of_finished_matches() {
                stats.finished() >= LEAST_EVIDENCE && !stats.is_cut_short()
            } else {
                stats.points() >= LEAST_EVIDENCE
            };
            let estimate = target.metric.of(stats).filter(|_| is_enough)?;
            Some(Self { target: *target, estimate })
        };
        targets.iter().map(reading).collect()
    }

    pub fn is_met(&self) -> bool {
        self.target.is_met_by(self.estimate)
    }

    pub fn is_missed(&self) -> bool {
        self.target.is_missed_by(self.estimate)
    }

    /// From the target, in tolerances.
    pub fn distance(&self) -> f64 {
        self.target.distance(self.estimate) / self.target.tolerance()
    }

    /// Of its interval, in tolerances.
    pub fn half_width(&self) -> f64 {
        self.estimate.half_width() / self.target.tolerance()
    }

    pub fn residual(&self) -> f64 {
        self.target.residual(self.estimate.value)
    }

    /// Whether it differs from `other`, of the same target, by clearly more than luck.
    pub fn differs_from(&self, other: &Self) -> bool {
        !self.estimate.less(other.estimate, 0.0).widened(1.5).allows(0.0)
    }
}

#[derive(Clone)]
pub(super) struct Sample {
    pub point: Point,
    /// `None` if the point does not fit in the court.
    pub stats: Option<BatchStats>,
    /// One for each target, or none if there is not enough to go by.
    pub readings: Vec<Reading>,
    /// Whether its matches are those of a confirmation.
    pub is_confirmation: bool,
}

impl Sample {
    pub fn new(point: Point, stats: Option<BatchStats>, targets: &[Target]) -> Self {
        let readings = stats.and_then(|stats| Reading::all(targets, &stats)).unwrap_or_default();
        Self { point, stats, readings, is_confirmation: false }
    }

    pub fn has_figures(&self) -> bool {
        !self.readings.is_empty()
    }

    /// How far it is from all the targets together, in tolerances. Infinite with no figures.
    pub fn miss(&self) -> f64 {
        if self.has_figures() { self.residuals_dot(self).sqrt() } else { f64::INFINITY }
    }

    /// Whether its miss is larger than that of `other` by more than luck would make it.
    pub fn misses_by_more_than(&self, other: &Self) -> bool {
        !self.has_figures() || self.miss() > other.miss() + self.noise() + other.noise()
    }

    /// How far the intervals of its figures could move its miss.
    fn noise(&self) -> f64 {
        let of = |Reading { target, estimate }: &Reading| {
            let half_width = (target.residual(estimate.high) - target.residual(estimate.low)) / 2.0;
            half_width * target.residual(estimate.value).abs()
        };
        let noise = self.readings.iter().map(of).sum::<f64>() / self.miss();
        // A figure from one match has no interval, which must not excuse any miss.
        if noise.is_finite() { noise } else { 0.0 }
    }

    pub fn meets_targets(&self) -> bool {
        self.has_figures() && self.readings.iter().all(Reading::is_met)
    }

    pub fn targets_met(&self) -> usize {
        self.readings.iter().filter(|it| it.is_met()).count()
    }

    /// Whether it is so close that to look closer would gain little.
    pub fn is_hit(&self) -> bool {
        self.is_within(0.5)
    }

    /// Whether it might meet the targets, and has not been tried on fresh seeds.
    pub fn is_candidate(&self) -> bool {
        self.is_within(1.0)
    }

    fn is_within(&self, tolerances: f64) -> bool {
        let is_near =
            |it: &Reading| it.distance() <= tolerances || it.estimate.allows(it.target.value);
        self.has_figures() && !self.is_confirmation && self.readings.iter().all(is_near)
    }

    /// Whether it and `other` miss on opposite sides, so that a point between them misses by less.
    pub fn is_across_from(&self, other: &Self) -> bool {
        self.residuals_dot(other) < 0.0
    }

    /// Whether a figure differs clearly, or only one of the two has figures.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.has_figures() != other.has_figures()
            || self.readings.iter().zip(&other.readings).any(|(a, b)| a.differs_from(b))
    }

    fn residuals_dot(&self, other: &Self) -> f64 {
        self.readings.iter().zip(&other.readings).map(|(a, b)| a.residual() * b.residual()).sum()
    }
}
