//! A total divided by another, like returns by points, and its 95% interval.
//!
//! Matches are independent, but the points of one match are not: under `serve.toward=Loser` a whole
//! match can be served to one side. So the error comes from how the matches differ, as in a cluster
//! sample. A few matches can agree by chance, so their spread is taken as if one more had differed.

use std::ops::Add;

use super::estimate::{Estimate, Z};

/// How far the one more match lies from a mean, as a share of that mean.
const UNSEEN_DEVIATION: f64 = 0.35;
/// Lengths have a long upper tail, which a small sample tends to lack. The upper end is raised by
/// this many times the relative variance, which vanishes faster than the interval does.
const SKEW_ALLOWANCE: f64 = 2.0;
/// The seeds on which two tunings are taken to have gone their own ways, beyond those that were seen.
const UNSEEN_SEEDS: f64 = 4.0;

/// Sums over matches, each of which adds `x` to the numerator and `y` to the denominator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ratio {
    /// Those whose `y` is not 0.
    matches: u64,
    x: u64,
    y: u64,
    xx: u128,
    xy: u128,
    yy: u128,
}

impl Ratio {
    #[inline]
    pub fn of_match(x: u64, y: u64) -> Self {
        let (xx, xy, yy) = (product(x, x), product(x, y), product(y, y));
        Self { matches: u64::from(y > 0), x, y, xx, xy, yy }
    }

    /// For `matches` that each add 1 to the denominator, of which `hits` add 1 to the numerator.
    pub fn of_trials(hits: u64, matches: u64) -> Self {
        let (xx, yy) = (hits.into(), matches.into());
        Self { matches, x: hits, y: matches, xx, xy: xx, yy }
    }

    pub fn denominator(&self) -> u64 {
        self.y
    }

    /// For a ratio from 0 to 1: Wilson's interval, for as many independent trials as would vary as
    /// much. A match is worth at least one trial.
    pub fn share(&self) -> Option<Estimate> {
        let (share, matches) = (self.value()?, self.matches as f64);
        if self.matches == 1 {
            return Some(Estimate::wilson(share, 1.0));
        }
        let margin = self.margin(self.variance(share), share.max(1.0 - share));
        let trials = share * (1.0 - share) * (Z / margin) * (Z / margin);
        Some(Estimate::wilson(share, trials.max(matches)))
    }

    /// For a ratio from 0 up: Student's interval for its logarithm.
    pub fn mean(&self) -> Option<Estimate> {
        let value = self.value()?;
        if self.matches == 1 {
            return Some(Estimate { value, low: 0.0, high: f64::INFINITY });
        }
        // A count of 0 gets the upper end that a count of 1 would have.
        let (centre, relative_variance) = match self.x {
            0 => (1.0 / self.y as f64, 1.0),
            _ => (value, self.variance(value) / (value * value)),
        };
        let margin = self.margin(relative_variance, UNSEEN_DEVIATION);
        Some(Estimate {
            value,
            low: value * libm::exp(-margin),
            high: centre * libm::exp(margin + SKEW_ALLOWANCE * relative_variance),
        })
    }

    fn value(&self) -> Option<f64> {
        (self.y > 0).then(|| self.x as f64 / self.y as f64)
    }

    /// Of the ratio, which is `value`.
    fn variance(&self, value: f64) -> f64 {
        let [xx, xy, yy] = [self.xx, self.xy, self.yy].map(|sum| sum as f64);
        (xx - 2.0 * value * xy + value * value * yy).max(0.0) / (self.y as f64 * self.y as f64)
    }

    /// Half of the 95% interval, had one more match been `unseen` away. It takes two matches.
    fn margin(&self, variance: f64, unseen: f64) -> f64 {
        let n = self.matches as f64;
        let variance = (variance + (unseen / n) * (unseen / n)) * n / (n - 1.0);
        student_t(self.matches - 1) * variance.sqrt()
    }
}

impl Add for Ratio {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            matches: self.matches + other.matches,
            x: self.x + other.x,
            y: self.y + other.y,
            xx: self.xx + other.xx,
            xy: self.xy + other.xy,
            yy: self.yy + other.yy,
        }
    }
}

/// Sums over seeds of the products of one ratio's terms with another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CrossProducts {
    xx: u128,
    xy: u128,
    yx: u128,
    yy: u128,
}

impl CrossProducts {
    /// `a` and `b` are each of one match.
    pub fn of_seed(a: Ratio, b: Ratio) -> Self {
        let (xx, xy) = (product(a.x, b.x), product(a.x, b.y));
        Self { xx, xy, yx: product(a.y, b.x), yy: product(a.y, b.y) }
    }

    /// How far the errors of `a` and `b` go together, from -1 to 1. It is drawn toward 0 as if a few
    /// more seeds had been unrelated, because seeds that differ can be too rare to have been met.
    pub fn correlation(&self, a: Ratio, b: Ratio) -> f64 {
        let (Some(of_a), Some(of_b)) = (a.value(), b.value()) else { return 0.0 };
        let [xx, xy, yx, yy] = [self.xx, self.xy, self.yx, self.yy].map(|sum| sum as f64);
        let covariance = (xx - of_b * xy - of_a * yx + of_a * of_b * yy) / a.y as f64 / b.y as f64;
        let scale = (a.variance(of_a) * b.variance(of_b)).sqrt();
        if scale == 0.0 {
            return 0.0;
        }
        let seeds = a.matches.min(b.matches) as f64;
        let seen = (covariance / scale).clamp(-1.0, 1.0) * (1.0 - UNSEEN_SEEDS / seeds).max(0.0);
        // Fisher's lower 95% bound, which also allows for differences with a long tail.
        libm::tanh(libm::atanh(seen) - Z / seeds.sqrt()).max(seen.min(0.0))
    }
}

impl Add for CrossProducts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            xx: self.xx + other.xx,
            xy: self.xy + other.xy,
            yx: self.yx + other.yx,
            yy: self.yy + other.yy,
        }
    }
}

#[inline]
fn product(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

/// The standard errors that hold 95% of Student's distribution, to within 0.01.
fn student_t(degrees_of_freedom: u64) -> f64 {
    match degrees_of_freedom {
        ..=1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        _ => {
            // The Cornish-Fisher expansion.
            let inverse = 1.0 / degrees_of_freedom as f64;
            Z + inverse * (2.372 + inverse * (2.823 + inverse * 2.556))
        }
    }
}
