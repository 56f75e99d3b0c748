use super::PlanError;
use super::axis::number;
use crate::params::{Param, Params, Players, Range, Side};
use crate::player::Traits;

/// A numeric parameter that is free to move between two bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable {
    param: Param,
    range: Range,
    /// Its value in the tuning, which may be out of bounds.
    tuned: f64,
    /// The stretch that makes a playable game, and all that it may take.
    likely: (f64, f64),
    bounds: (f64, f64),
}

impl Variable {
    /// `param`, with all the values that it can take while only those in `free` move from `base`.
    pub(super) fn new(
        param: Param,
        free: &[Param],
        base: &Params,
        players: Players,
    ) -> Result<Self, PlanError> {
        let range = param.spec().range();
        let range = range.ok_or_else(|| format!("{param} is not a number; sweep it instead"))?;
        let head_starts = Side::BOTH.map(|side| side.params().head_start);
        let (mut low, mut high) = (range.min, range.max);
        if param == Param::ScoreToWin {
            // Above each head start that stays, and above 0, which is no score to play to.
            let fixed = head_starts.iter().filter(|it| !free.contains(it));
            low = fixed.map(|it| base.number(*it)).fold(0.0, f64::max) + 1.0;
        } else if head_starts.contains(&param)
            && !free.contains(&Param::ScoreToWin)
            && !base.is_endless()
        {
            high = base.number(Param::ScoreToWin) - 1.0;
        }
        let auto = || Traits::resolve(base, param, |side| players.of(side));
        let tuned = base.get(param).as_number().or_else(auto).unwrap_or(low);
        let likely = (range.playable.0.clamp(low, high), range.playable.1.clamp(low, high));
        Ok(Self { param, range, tuned, likely, bounds: (low, high) })
    }

    /// The same with only the values in `text`, which is written `FROM..TO`.
    pub(super) fn within(self, text: &str) -> Result<Self, PlanError> {
        let ends = text.split_once("..");
        let (from, to) = ends.ok_or_else(|| "write the range like 300..900".to_owned())?;
        let (from, to) = (number(self.param, from)?, number(self.param, to)?);
        let bounds = (from.min(to), from.max(to));
        Ok(Self { likely: bounds, bounds, ..self })
    }

    /// The parameter that moves.
    pub fn param(&self) -> Param {
        self.param
    }

    /// The least and the most that it may take.
    pub fn bounds(&self) -> (f64, f64) {
        self.bounds
    }

    /// The value that it has now, or the nearest in bounds. `Auto` is the number that it stands for.
    pub fn present(&self) -> f64 {
        self.clamp(self.tuned)
    }

    /// Whether `value` is what the tuning has, or what its `Auto` stands for.
    pub(super) fn is_tuned_to(&self, value: f64) -> bool {
        value == self.tuned
    }

    pub(super) fn likely(&self) -> (f64, f64) {
        self.likely
    }

    pub(super) fn is_whole(&self) -> bool {
        self.range.whole
    }

    /// The length of its slider, by which changes of different parameters are compared.
    pub(super) fn span(&self) -> f64 {
        self.range.playable.1 - self.range.playable.0
    }

    /// The slider's least move.
    pub(super) fn step(&self) -> f64 {
        1.0 / self.range.steps_a_unit()
    }

    pub(super) fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.bounds.0, self.bounds.1)
    }

    /// The nearest value in bounds on the slider's steps, or on steps `finer` times as fine.
    pub(super) fn snap(&self, value: f64, finer: f64) -> f64 {
        let steps = self.range.steps_a_unit() * if self.range.whole { 1.0 } else { finer };
        // Adding 0 takes the sign from a negative 0.
        self.clamp((value * steps).round() / steps) + 0.0
    }
}
