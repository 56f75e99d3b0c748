//! What a search looks for, and where.

use crate::balance::axis::number;
use crate::balance::{MatchBatch, PlanError, Target};
use crate::params::{Param, Params, Range};
use crate::player::Traits;

/// The even steps of the first look at a range, and of the last before the answer is no.
const COARSE_STEPS: u32 = 12;
const FINE_STEPS: u32 = 48;
/// A parameter of whole numbers has each of them tried, up to this many.
const MOST_WHOLE_STEPS: f64 = 100.0;

/// A search for the value of one parameter at which a figure meets a target.
///
/// ```
/// use ponglab::balance::{MatchBatch, Progress, Search};
/// use ponglab::params::{Param, Params, Players};
///
/// let (target, batch) = ("mean_seconds=14".parse()?, MatchBatch::between(Players::AI));
/// let search = Search::new(Param::ScoreToWin, target, Params::default(), batch)?;
/// let result = search.run(&Progress::default()).ok_or("cancelled")?;
/// assert_eq!(result.found(), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// The parameter to find a value for.
    pub param: Param,
    /// What that value should give.
    pub target: Target,
    pub(super) base: Params,
    pub(super) batch: MatchBatch,
    pub(super) range: Range,
    /// The stretch that is searched first, and all that is searched.
    likely: Bounds,
    bounds: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Bounds {
    low: f64,
    high: f64,
}

impl Search {
    /// A search of all the values that `param` allows, with the rest as in `base`. An answer rests on
    /// at least the matches of `batch`, unless they are so long that this would take many seconds.
    ///
    /// It refuses a parameter that is not a number, or that has no effect here.
    pub fn new(
        param: Param,
        target: Target,
        base: Params,
        batch: MatchBatch,
    ) -> Result<Self, PlanError> {
        let range = param.spec().range();
        let range = range.ok_or_else(|| format!("{param} is not a number; sweep it instead"))?;
        if let Some(why) = base.why_no_effect(param, batch.players) {
            return Err(why.to_string().into());
        }
        // A score of 0 is no score to play to.
        let low = if param == Param::ScoreToWin { 1.0 } else { range.min };
        let likely = Bounds { low: range.playable.0.max(low), high: range.playable.1 };
        let bounds = Bounds { low, high: range.max };
        Ok(Self { param, target, base, batch, range, likely, bounds })
    }

    /// The same search of only the values in `text`, which is written `FROM..TO`.
    pub fn within(self, text: &str) -> Result<Self, PlanError> {
        let ends = text.split_once("..");
        let (from, to) = ends.ok_or_else(|| "write the range like 300..900".to_owned())?;
        let (from, to) = (number(self.param, from)?, number(self.param, to)?);
        let bounds = Bounds { low: from.min(to), high: from.max(to) };
        Ok(Self { likely: bounds, bounds, ..self })
    }

    /// The least and the most that it tries.
    pub fn bounds(&self) -> (f64, f64) {
        (self.bounds.low, self.bounds.high)
    }

    /// Whether `params` are those that it searches under, but for the one that it looks for.
    pub fn holds_for(&self, params: &Params) -> bool {
        params.changes_from(&self.base).iter().all(|(changed, _)| *changed == self.param)
    }

    /// The value that the parameter has now, or the nearest that is searched.
    pub(super) fn present(&self) -> f64 {
        let auto = || Traits::resolve(&self.base, self.param, |side| self.batch.players.of(side));
        let present = self.base.get(self.param).as_number().or_else(auto);
        present.unwrap_or(self.bounds.low).clamp(self.bounds.low, self.bounds.high)
    }

    /// The values to sample in each pass. A pass is made only if those before it find nothing.
    pub(super) fn passes(&self) -> [Vec<f64>; 3] {
        let Bounds { low, high } = self.bounds;
        let fine_steps =
            if self.range.whole { (high - low).min(MOST_WHOLE_STEPS) as u32 } else { FINE_STEPS };
        [
            [self.even(self.likely, COARSE_STEPS), vec![self.present()]].concat(),
            [self.even(self.bounds, COARSE_STEPS), self.geometric(COARSE_STEPS)].concat(),
            [self.even(self.likely, fine_steps), self.even(self.bounds, fine_steps)].concat(),
        ]
    }

    fn even(&self, Bounds { low, high }: Bounds, steps: u32) -> Vec<f64> {
        let along = |step| low + (high - low) * f64::from(step) / f64::from(steps);
        (1..steps).map(|step| self.snap(along(step), 1.0)).chain([low, high]).collect()
    }

    /// Even steps from 30 to 20,000 would pass over all the small values.
    fn geometric(&self, steps: u32) -> Vec<f64> {
        let (low, high) = (self.bounds.low.max(1.0), self.bounds.high);
        let along = |step| low * libm::pow(high / low, f64::from(step) / f64::from(steps));
        (1..steps).map(|step| self.snap(along(step), 1.0)).collect()
    }

    /// The nearest value in bounds on the slider's steps, or on steps `finer` times as fine.
    pub(super) fn snap(&self, value: f64, finer: f64) -> f64 {
        let steps = self.range.steps_a_unit() * finer;
        ((value * steps).round() / steps).clamp(self.bounds.low, self.bounds.high)
    }
}
