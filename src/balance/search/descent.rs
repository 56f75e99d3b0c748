//! Follows up one start: a pattern search, which tries the linear model's point at each step and
//! bisects any crossing that it meets.

use super::measure::Precision;
use super::sample::Sample;
use super::sampler::Sampler;
use super::slopes::Slopes;
use super::space::Space;
use super::starts::Start;

/// The model is trusted this many times as far as the samples that it was made from.
const TRUST: f64 = 3.0;
/// The reach of the samples from which the way to a smaller change is found.
const SHORTENING_REACH: f64 = 0.1;
const MOST_SHORTENINGS: usize = 3;
const MOST_SETTLINGS: usize = 4;
const MOST_CORRECTIONS: usize = 2;
/// Bisection ends at a miss of this many tolerances, which is about what a sample can resolve.
const CENTRED: f64 = 0.2;
/// Steps among points that were sampled before cost no work, so their number has a bound of its own.
const MOST_STEPS: usize = 30;

pub(super) struct Descent<'a, 'b> {
    sampler: &'b mut Sampler<'a>,
    space: &'a Space,
    slopes: Slopes<'a>,
    /// How far from the centre it samples, in sliders.
    reach: f64,
}

impl<'a, 'b> Descent<'a, 'b> {
    /// The confirmation of a point that meets the targets, if `start` leads to one.
    pub fn follow(sampler: &'b mut Sampler<'a>, start: Start) -> Option<Sample> {
        let space = &sampler.search.space;
        let slopes = Slopes::flat(space, sampler.search.targets.len());
        let reach = space.distance(&start.sample.point, &start.neighbour.point) / 2.0;
        let mut descent = Self { sampler, space, slopes, reach };
        let mut centre = descent.bisect(start.sample, start.neighbour);
        while descent.sampler.may_confirm() {
            centre = descent.descend(centre);
            centre = descent.shorten(centre);
            // The latest, for this point may have been sampled more closely or confirmed meanwhile.
            if !descent.sampler.sample(centre.point.clone(), Precision::Close).is_candidate() {
                break;
            }
            centre = descent.sampler.confirm(&centre.point);
            if centre.meets_targets() {
                return Some(centre);
            }
        }
        None
    }

    /// Luck has a part in which sample is the `closest` to targets that cannot be met. This follows
    /// the model from there, which goes by clear slopes alone, for as long as that is no worse.
    pub fn settle(sampler: &'b mut Sampler<'a>, closest: Sample) -> Sample {
        let space = &sampler.search.space;
        let slopes = Slopes::flat(space, sampler.search.targets.len());
        let mut descent = Self { sampler, space, slopes, reach: SHORTENING_REACH };
        let first = descent.sampler.sample(closest.point.clone(), Precision::Final);
        let (mut centre, mut stride) = (first.clone(), f64::INFINITY);
        for _ in 0..MOST_SETTLINGS {
            descent.look_around(&centre, descent.reach);
            let point = descent.slopes.solve(&centre, stride);
            let length = space.distance(&point, &centre.point);
            let guess = descent.sampler.sample(point, Precision::Final);
            if guess.misses_by_more_than(&first) || guess.misses_by_more_than(&centre) {
                stride = length / 2.0;
            } else {
                centre = guess;
            }
        }
        if centre.has_figures() { centre } else { closest }
    }

    /// Moves until it has a hit, or nothing near is any closer.
    fn descend(&mut self, mut centre: Sample) -> Sample {
        for _ in 0..MOST_STEPS {
            if centre.is_hit() || !centre.has_figures() || self.sampler.is_spent() {
                break;
            }
            let around = self.look_around(&centre, self.reach);
            let guess = self.guess(&centre, TRUST * self.reach);
            if guess.is_hit() {
                return guess;
            }
            let tried = || around.iter().chain([&guess]);
            let mut best = tried().fold(&centre, closer).clone();
            if best.point == centre.point
                && let Some(across) = tried().find(|it| centre.is_across_from(it))
            {
                best = self.bisect(centre.clone(), across.clone());
            }
            let is_flat = !around.iter().any(|it| it.differs_from(&centre));
            let is_stuck = best.point == centre.point;
            if !best.differs_from(&centre) {
                self.reach /= 2.0;
            }
            centre = best;
            if is_flat || is_stuck && self.reach < self.space.least_reach() / 2.0 {
                break;
            }
        }
        centre
    }

    /// The closest that it finds between two samples, for as long as they lie across the targets.
    fn bisect(&mut self, mut near: Sample, mut far: Sample) -> Sample {
        while near.is_across_from(&far) && near.miss() > CENTRED && !self.sampler.is_spent() {
            let Some(point) = self.space.middle(&near.point, &far.point) else { break };
            // A round value is the better answer, so finer ones are tried only if it misses.
            if near.is_hit() && !self.space.is_round(&point) {
                break;
            }
            let middle = self.sampler.sample(point, Precision::Close);
            if !middle.has_figures() {
                break;
            }
            if middle.is_across_from(&near) {
                far = middle;
            } else {
                near = middle;
            }
            if far.miss() < near.miss() {
                std::mem::swap(&mut near, &mut far);
            }
        }
        near
    }

    /// With several parameters there can be many hits. This slides from one toward the present values.
    fn shorten(&mut self, mut hit: Sample) -> Sample {
        let mut stride = TRUST * SHORTENING_REACH;
        for _ in 0..MOST_SHORTENINGS {
            if self.space.variables.len() == 1 || !hit.is_hit() || self.sampler.is_spent() {
                break;
            }
            self.look_around(&hit, SHORTENING_REACH);
            let change = self.space.change(&hit.point);
            if self.space.change(&self.slopes.solve(&hit, stride)) >= change {
                break;
            }
            let mut guess = self.guess(&hit, stride);
            for _ in 0..MOST_CORRECTIONS {
                if guess.has_figures() && !guess.is_hit() {
                    guess = self.guess(&guess, stride / 2.0);
                }
            }
            if !guess.is_hit() || self.space.change(&guess.point) >= change {
                stride /= 2.0;
                continue;
            }
            let is_settled = self.space.distance(&guess.point, &hit.point) < SHORTENING_REACH / 2.0;
            hit = guess;
            if is_settled {
                break;
            }
        }
        hit
    }

    fn look_around(&mut self, centre: &Sample, reach: f64) -> Vec<Sample> {
        let points = self.space.around(&centre.point, reach);
        let around = self.sampler.sample_all(&points, Precision::Survey);
        self.slopes.update(centre, &around);
        around
    }

    fn guess(&mut self, centre: &Sample, reach: f64) -> Sample {
        self.sampler.sample(self.slopes.solve(centre, reach), Precision::Close)
    }
}

/// `a`, unless `b` misses by less.
fn closer<'s>(a: &'s Sample, b: &'s Sample) -> &'s Sample {
    if b.miss() < a.miss() { b } else { a }
}
