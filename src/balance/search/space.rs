//! The points that a search can try. Lengths are in shares of each parameter's slider.

use crate::balance::Variable;
use crate::params::Change;

/// A value for each variable.
pub(super) type Point = Vec<f64>;

/// The even steps of the first look at a range, and of the last before the answer is no.
const COARSE_STEPS: usize = 12;
const FINE_STEPS: usize = 48;
/// A lone parameter of whole numbers has each of them tried, up to this many.
const MOST_WHOLE_STEPS: f64 = 100.0;
/// The points of a pass at which several parameters have moved.
const SCATTERED: usize = 16;
/// A base of the Halton sequence for each variable.
const PRIMES: [usize; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Space {
    pub variables: Vec<Variable>,
}

impl Space {
    pub fn present(&self) -> Point {
        self.variables.iter().map(Variable::present).collect()
    }

    pub fn changes(&self, point: &[f64]) -> Vec<Change> {
        self.variables.iter().zip(point).map(|(it, value)| (it.param(), (*value).into())).collect()
    }

    pub fn distance(&self, a: &[f64], b: &[f64]) -> f64 {
        let shares = self.variables.iter().zip(a).zip(b).map(|((it, a), b)| (a - b) / it.span());
        shares.map(|share| share * share).sum::<f64>().sqrt()
    }

    /// How far `point` is from the present values.
    pub fn change(&self, point: &[f64]) -> f64 {
        self.distance(point, &self.present())
    }

    /// Whether each value is the present one, or on its slider's steps.
    pub fn is_round(&self, point: &[f64]) -> bool {
        let mut values = self.variables.iter().zip(point);
        values.all(|(it, value)| *value == it.present() || *value == it.snap(*value, 1.0))
    }

    /// The point halfway, on the roundest steps that have one apart from `a` and `b`.
    pub fn middle(&self, a: &[f64], b: &[f64]) -> Option<Point> {
        let on_steps = |finer| -> Point {
            let ends = self.variables.iter().zip(a).zip(b);
            let middle = |((it, a), b): ((&Variable, &f64), &f64)| {
                it.snap(a.midpoint(*b), finer).clamp(a.min(*b), a.max(*b))
            };
            ends.map(middle).collect()
        };
        [1.0, 10.0, 100.0].map(on_steps).into_iter().find(|middle| middle != a && middle != b)
    }

    /// For each variable, `centre` with that one moved down by `reach`, and then up. A move is at
    /// least one step of the slider, but stops at a bound.
    pub fn around(&self, centre: &[f64], reach: f64) -> Vec<Point> {
        let mut points = Vec::new();
        for (index, variable) in self.variables.iter().enumerate() {
            let length = (reach * variable.span()).max(variable.step());
            for value in [centre[index] - length, centre[index] + length] {
                points.push(moved(centre, index, variable.snap(value, 1.0)));
            }
        }
        points
    }

    /// The reach below which [`Self::around`] gives no nearer points.
    pub fn least_reach(&self) -> f64 {
        self.variables.iter().map(|it| it.step() / it.span()).fold(f64::INFINITY, f64::min)
    }

    /// The points to sample in each pass: in the sliders' ranges, in all that is allowed, and for a lone
    /// parameter in both again more finely. A pass is made only if those before it find nothing.
    pub fn passes(&self) -> Vec<Vec<Point>> {
        let coarse = (COARSE_STEPS / self.variables.len()).max(4);
        let first = [
            vec![self.present()],
            self.along_each(|it| even(it.likely(), coarse)),
            self.scattered(0, |it, share| between(it.likely(), share)),
        ];
        let second = [
            self.along_each(|it| even(it.bounds(), coarse)),
            self.along_each(|it| shares(coarse).map(|share| geometric(it, share)).collect()),
            self.scattered(1, geometric),
        ];
        let mut passes = vec![first.concat(), second.concat()];
        if let [lone] = self.variables[..] {
            let whole_steps = (lone.bounds().1 - lone.bounds().0).min(MOST_WHOLE_STEPS) as usize;
            let fine = if lone.is_whole() { whole_steps } else { FINE_STEPS };
            passes.push(
                self.along_each(|it| [even(it.likely(), fine), even(it.bounds(), fine)].concat()),
            );
        }
        passes
    }

    /// Each variable at its `values`, with the others as they are.
    fn along_each(&self, values: impl Fn(&Variable) -> Vec<f64>) -> Vec<Point> {
        let (present, mut points) = (self.present(), Vec::new());
        for (index, variable) in self.variables.iter().enumerate() {
            for value in values(variable) {
                let (low, high) = variable.bounds();
                let is_end = value == low || value == high;
                let value = if is_end { value } else { variable.snap(value, 1.0) };
                points.push(moved(&present, index, value));
            }
        }
        points
    }

    /// Points that move all the variables at once, if there are several. `value` is given a share.
    fn scattered(&self, pass: usize, value: impl Fn(&Variable, f64) -> f64) -> Vec<Point> {
        if self.variables.len() == 1 {
            return Vec::new();
        }
        let point = |number| {
            let bases = self.variables.iter().zip(PRIMES);
            bases.map(|(it, base)| it.snap(value(it, halton(number, base)), 1.0)).collect()
        };
        (pass * SCATTERED + 1..=(pass + 1) * SCATTERED).map(point).collect()
    }
}

/// `point` with the variable at `index` set to `value`.
fn moved(point: &[f64], index: usize, value: f64) -> Point {
    let mut point = point.to_vec();
    point[index] = value;
    point
}

/// Those strictly between 0 and 1.
fn shares(steps: usize) -> impl Iterator<Item = f64> {
    (1..steps).map(move |step| step as f64 / steps as f64)
}

fn between((low, high): (f64, f64), share: f64) -> f64 {
    low + (high - low) * share
}

fn even(ends: (f64, f64), steps: usize) -> Vec<f64> {
    shares(steps).map(|share| between(ends, share)).chain([ends.0, ends.1]).collect()
}

/// Even steps from 30 to 20,000 would pass over all the small values.
fn geometric(variable: &Variable, share: f64) -> f64 {
    let (low, high) = variable.bounds();
    if low < 0.0 || high <= 1.0 {
        return between((low, high), share);
    }
    low.max(1.0) * libm::pow(high / low.max(1.0), share)
}

/// The digits of `number` in `base`, mirrored about the point.
fn halton(mut number: usize, base: usize) -> f64 {
    let (mut share, mut place) = (0.0, 1.0);
    while number > 0 {
        place /= base as f64;
        share += place * (number % base) as f64;
        number /= base;
    }
    share
}
