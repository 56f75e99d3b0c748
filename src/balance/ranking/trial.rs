//! Plays one parameter's moves beside the present tuning.

use super::{Effect, Move};
use crate::balance::budget::Budget;
use crate::balance::{BatchStats, MatchBatch, Metric, PairedStats, Progress, Variable};
use crate::params::{Param, Params};

/// A ranking makes about a hundred comparisons. With their 95% intervals this many times as wide,
/// luck alone gets one of them past 0 in about one ranking in twenty.
const MANY_COMPARISONS: f64 = 1.8;

/// A tuning, with how much of a batch it may play.
pub(super) struct Tuning<'a> {
    params: Params,
    batch: &'a MatchBatch,
    each_match: Budget,
}

impl<'a> Tuning<'a> {
    pub fn new(params: Params, batch: &'a MatchBatch) -> Self {
        Self { each_match: Budget::forecast(&params), params, batch }
    }

    pub fn play(&self, number: u64, progress: &Progress) -> BatchStats {
        progress.add(1);
        self.batch.play(&self.params, number, self.each_match, progress)
    }

    pub fn is_spent_by(&self, stats: &BatchStats) -> bool {
        self.each_match.times(self.batch.effort()).is_spent_by(stats)
    }
}

/// One parameter moved one way. A is the present tuning, and B is this.
struct Moved<'a> {
    value: f64,
    tuning: Tuning<'a>,
    stats: PairedStats,
}

/// The matches of one parameter's two moves.
pub(super) struct Trial<'a> {
    variable: Variable,
    /// Down, then up.
    moves: [Option<Moved<'a>>; 2],
    /// From down to up, which shows a steady slope twice as well as either move does.
    across: PairedStats,
}

impl<'a> Trial<'a> {
    pub fn new(variable: Variable, base: &Params, batch: &'a MatchBatch) -> Self {
        let steps = (Effect::SHARE * variable.span() / variable.step()).round().max(1.0) as u32;
        // A move that does not fit in the court is shortened until it does.
        let moved = |sign: f64| {
            (1..=steps).rev().find_map(|steps| {
                let exact = variable.present() + sign * f64::from(steps) * variable.step();
                let value = variable.snap(exact, 1000.0);
                let params = base.with_value(variable.param(), value).ok()?;
                let (tuning, stats) = (Tuning::new(params, batch), PairedStats::default());
                (value != variable.present()).then_some(Moved { value, tuning, stats })
            })
        };
        // A step from an endless match would be a match to 1 or 2 points, which is no small move.
        let is_endless = variable.param() == Param::ScoreToWin && base.is_endless();
        let moves = if is_endless { [None, None] } else { [moved(-1.0), moved(1.0)] };
        Self { variable, moves, across: PairedStats::default() }
    }

    /// `present` is the unmoved tuning's matches, from number `first` on.
    pub fn play(&mut self, first: u64, present: &[BatchStats], progress: &Progress) {
        for (number, unmoved) in (first..).zip(present) {
            let is_spent = |moved: &Moved<'_>| moved.tuning.is_spent_by(&moved.stats.b);
            if self.moves.iter().flatten().any(is_spent) || progress.is_cancelled() {
                return;
            }
            let played = self.moves.each_mut().map(|moved| {
                let moved = moved.as_mut()?;
                let played = moved.tuning.play(number, progress);
                moved.stats = moved.stats + PairedStats::of_seed(*unmoved, played);
                Some(played)
            });
            if let [Some(down), Some(up)] = played {
                self.across = self.across + PairedStats::of_seed(down, up);
            }
        }
    }

    /// `None` if neither move changed a match.
    pub fn effect(&self, metric: Metric) -> Option<Effect> {
        let stats = || self.moves.iter().flatten().map(|moved| &moved.stats);
        let matches = stats().find(|stats| !stats.are_identical())?.b.matches;
        let mut changes = stats().chain([&self.across]).filter_map(|it| it.difference(metric));
        let is_distinct = changes.any(|change| !change.widened(MANY_COMPARISONS).allows(0.0));
        let [down, up] = self.moves.each_ref().map(|moved| {
            let Moved { value, stats, .. } = moved.as_ref()?;
            Some(Move { value: *value, change: stats.difference(metric) })
        });
        let (param, value) = (self.variable.param(), self.variable.present());
        Some(Effect { param, value, down, up, is_distinct, matches })
    }
}
