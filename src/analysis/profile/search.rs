//! Finds the traits under which a profile's measures come nearest to the player's, by Gauss-Newton
//! steps. Every trial has the same slips, so that only the traits make a difference.

use super::approach::{Approach, Track};
use super::least_squares::LeastSquares;
use super::measures::{Circumstances, Topic};
use crate::params::Trait;
use crate::player::TraitValues;

/// For each step, about how many balls a profile plays in a trial. Early steps can be rough.
const TRIAL_BALLS: [usize; 9] = [600, 600, 600, 600, 1200, 1200, 2400, 2400, 4000];
/// The size of the change by which a trait's effect is measured, in its spreads.
const PROBE: f64 = 0.3;

/// How strongly a step is held back. Each is tried, and the best is kept.
const DAMPINGS: [f64; 3] = [1.0, 12.0, 150.0];

/// About how much people differ in a trait, from its usual value. `None` if it is not searched for.
fn spread(which: Trait) -> Option<f64> {
    Some(match which {
        Trait::Reaction => 100.0,
        Trait::Lapses => 6.0,
        Trait::Misjudging => 35.0,
        Trait::SpeedPenalty => 25.0,
        Trait::Blunders => 5.0,
        Trait::WallPenalty => 70.0,
        Trait::Persistence => 35.0,
        Trait::Blur => 5.0,
        Trait::Chasing => 30.0,
        Trait::Lead => 150.0,
        Trait::WallBlindness => 30.0,
        Trait::Steering => 40.0,
        Trait::Aim => 15.0,
        Trait::Tolerance => 20.0,
        Trait::Pause => 80.0,
        Trait::Scatter => 7.0,
        Trait::Overshoot => 10.0,
        Trait::Timing => 9.0,
        Trait::LateRelease => 14.0,
        Trait::ShortestPress => 30.0,
        Trait::Stroke => 100.0,
        Trait::LongestPress | Trait::Recentring | Trait::Shadowing => return None,
    })
}

/// Where the paddle ends up matters most, but says too little by itself of why.
fn importance(topic: Topic) -> f64 {
    match topic {
        Topic::Outcome => 1.5,
        Topic::Course => 1.2,
    }
}

struct Search<'a> {
    approaches: &'a [Approach<'a>],
    circumstances: Vec<Circumstances>,
    /// The player's measures, summed over the balls.
    wanted: Vec<f64>,
    /// What a difference in each sum is multiplied by.
    weights: Vec<f64>,
    /// The traits that are searched for, with their spreads.
    free: Vec<(Trait, f64)>,
    usual: TraitValues,
}

/// `start` with the traits that play `approaches` most as the player did. A trait of which they
/// show little stays near to its value in `start`.
pub(super) fn search(approaches: &[Approach<'_>], start: TraitValues) -> TraitValues {
    let search = Search::new(approaches, start);
    let mut traits = start;
    for balls in TRIAL_BALLS {
        traits = search.step(traits, balls.div_ceil(approaches.len().max(1)));
    }
    traits
}

impl<'a> Search<'a> {
    fn new(approaches: &'a [Approach<'a>], usual: TraitValues) -> Self {
        let circumstances = Circumstances::of_all(approaches);
        let mut sums: Vec<(Topic, f64, f64)> = Vec::new();
        let mut track = Track::default();
        for (approach, circumstances) in approaches.iter().zip(&circumstances) {
            approach.follow(approach.recorded(), &mut track);
            let mut index = 0;
            circumstances.measure(&track, &mut |topic, value| {
                if index == sums.len() {
                    sums.push((topic, 0.0, 0.0));
                }
                sums[index].1 += value;
                sums[index].2 += value * value;
                index += 1;
            });
        }
        let count = approaches.len() as f64;
        // A measure that never varied for this player is still not known exactly.
        let weight = |(topic, sum, squares): &(Topic, f64, f64)| {
            importance(*topic) / (squares - sum * sum / count + 0.5 + 0.005 * count).sqrt()
        };
        Self {
            approaches,
            circumstances,
            wanted: sums.iter().map(|(_, sum, _)| *sum).collect(),
            weights: sums.iter().map(weight).collect(),
            free: Trait::of(usual.device).filter_map(|it| Some((it, spread(it)?))).collect(),
            usual,
        }
    }

    /// By how much each of a profile's measures exceeds the player's, weighted, when it plays each
    /// ball `runs` times.
    fn misfits(&self, traits: &TraitValues, runs: usize) -> Vec<f64> {
        let (mut sums, mut track) = (vec![0.0; self.wanted.len()], Track::default());
        let mut number = 0;
        for (approach, circumstances) in self.approaches.iter().zip(&self.circumstances) {
            number += runs as u64;
            for player in approach.modelled(traits, number..number + runs as u64) {
                approach.follow(player, &mut track);
                let mut index = 0;
                circumstances.measure(&track, &mut |_, value| {
                    sums[index] += value;
                    index += 1;
                });
            }
        }
        let parts = sums.iter().zip(&self.wanted).zip(&self.weights);
        parts.map(|((sum, wanted), weight)| (sum / runs as f64 - wanted) * weight).collect()
    }

    fn cost(&self, traits: &TraitValues, misfits: &[f64]) -> f64 {
        let oddness = self.free.iter().map(|(it, spread)| (traits[*it] - self.usual[*it]) / spread);
        oddness.chain(misfits.iter().copied()).map(|it| it * it).sum()
    }

    /// `traits`, each moved by so many of its spreads.
    fn moved(&self, mut traits: TraitValues, by: &[f64]) -> TraitValues {
        for ((which, spread), by) in self.free.iter().zip(by) {
            traits.set(*which, traits[*which] + by * spread);
        }
        traits
    }

    fn step(&self, traits: TraitValues, runs: usize) -> TraitValues {
        let misfits = self.misfits(&traits, runs);
        let slopes_of = |&(which, spread): &(Trait, f64)| {
            let has_room = traits[which] + PROBE * spread <= (*which.range().end()).into();
            let (mut probed, probe) = (traits, if has_room { PROBE } else { -PROBE });
            probed.set(which, traits[which] + probe * spread);
            let after = self.misfits(&probed, runs);
            after.iter().zip(&misfits).map(|(after, before)| (after - before) / probe).collect()
        };
        let slopes: Vec<Vec<f64>> = self.free.iter().map(slopes_of).collect();

        let mut equations = LeastSquares::new(self.free.len());
        for (index, misfit) in misfits.iter().enumerate() {
            equations.add(&slopes.iter().map(|it| it[index]).collect::<Vec<_>>(), -misfit);
        }
        for (index, (which, spread)) in self.free.iter().enumerate() {
            equations.pull(index, (self.usual[*which] - traits[*which]) / spread, 1.0);
        }
        let mut best = (self.cost(&traits, &misfits), traits);
        for damping in DAMPINGS {
            let tried = self.moved(traits, &self.solve(&traits, equations.clone(), damping));
            let cost = self.cost(&tried, &self.misfits(&tried, runs));
            if cost < best.0 {
                best = (cost, tried);
            }
        }
        best.1
    }

    /// The step that `equations` ask for. A trait that it would take out of range stops at the
    /// limit, and the others make up for that.
    fn solve(&self, traits: &TraitValues, mut equations: LeastSquares, damping: f64) -> Vec<f64> {
        for index in 0..self.free.len() {
            equations.pull(index, 0.0, damping);
        }
        for _ in 0..2 {
            let step = equations.clone().solve();
            let allowed = self.moved(*traits, &step);
            for (index, &(which, spread)) in self.free.iter().enumerate() {
                if allowed[which] != traits[which] + step[index] * spread {
                    equations.pull(index, (allowed[which] - traits[which]) / spread, 1e6);
                }
            }
        }
        equations.solve()
    }
}
