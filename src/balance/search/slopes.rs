//! A linear model of the figures near one point, and the smallest change that it says will do.

use super::sample::Sample;
use super::space::{Point, Space};

/// The weight of a change's square, in sliders, against that of a miss, in tolerances. It is small,
/// so it only chooses among points that miss alike.
const COST_OF_CHANGE: f64 = 0.02;
/// A move that shifts no figure by this many tolerances is not worth making.
const NEGLIGIBLE: f64 = 0.35;
/// Rounding a value may shift a figure by this many tolerances.
const ROUNDING: f64 = 0.4;

pub(super) struct Slopes<'a> {
    space: &'a Space,
    /// For each variable and then each target, the residual's change over one slider. It is 0 until a
    /// difference stands out from luck, or a parameter with no say would be moved to chase noise.
    of: Vec<Vec<f64>>,
}

impl<'a> Slopes<'a> {
    pub fn flat(space: &'a Space, targets: usize) -> Self {
        Self { space, of: vec![vec![0.0; targets]; space.variables.len()] }
    }

    /// `around` is the samples at [`Space::around`] `centre`. Where they are too close together to
    /// show a slope, the one from further apart is kept.
    pub fn update(&mut self, centre: &Sample, around: &[Sample]) {
        for (slopes, pair) in self.of.iter_mut().zip(around.chunks(2)) {
            let [low, high] =
                [&pair[0], &pair[1]].map(|end| if end.has_figures() { end } else { centre });
            let run = self.space.distance(&low.point, &high.point);
            for ((slope, low), high) in slopes.iter_mut().zip(&low.readings).zip(&high.readings) {
                if high.differs_from(low) {
                    *slope = (high.residual() - low.residual()) / run;
                }
            }
        }
    }

    /// The point nearest to the present values that should meet the targets, or come closest. It is
    /// in bounds, as round as it can be, and at most `reach` from `centre` before rounding.
    pub fn solve(&self, centre: &Sample, reach: f64) -> Point {
        let variables = &self.space.variables;
        let mut settled = vec![None; variables.len()];
        // One variable is settled at a time, so that the others can make up for it.
        loop {
            let mut point = self.least_squares(centre, &settled);
            let share = (reach / self.space.distance(&point, &centre.point)).min(1.0);
            for (index, value) in point.iter_mut().enumerate() {
                let shortened = centre.point[index] + (*value - centre.point[index]) * share;
                *value = settled[index].unwrap_or(shortened);
            }
            let free = || (0..variables.len()).filter(|index| settled[*index].is_none());
            let is_out = |index: &usize| variables[*index].clamp(point[*index]) != point[*index];
            let is_idle = |index: &usize| {
                self.shift(*index, point[*index] - variables[*index].present()) < NEGLIGIBLE
            };
            let coarseness = |index: &usize| self.shift(*index, variables[*index].step());
            let coarsest = free().max_by(|a, b| coarseness(a).total_cmp(&coarseness(b)));
            if let Some(index) = free().find(is_out) {
                settled[index] = Some(variables[index].clamp(point[index]));
            } else if let Some(index) = free().find(is_idle).filter(|_| share == 1.0) {
                settled[index] = Some(variables[index].present());
            } else if let Some(index) = coarsest {
                settled[index] = Some(self.rounded(index, point[index]));
            } else {
                return point;
            }
        }
    }

    /// The most that moving a variable by `amount` shifts any figure, in tolerances.
    fn shift(&self, index: usize, amount: f64) -> f64 {
        let steepest = self.of[index].iter().map(|slope| slope.abs()).fold(0.0, f64::max);
        steepest * amount.abs() / self.space.variables[index].span()
    }

    fn rounded(&self, index: usize, value: f64) -> f64 {
        let snap = |finer| self.space.variables[index].snap(value, finer);
        let is_fine_enough = |snapped: &f64| self.shift(index, snapped - value) <= ROUNDING;
        [1.0, 10.0].map(snap).into_iter().find(is_fine_enough).unwrap_or_else(|| snap(100.0))
    }

    /// Ridge regression toward the present values, over the variables that are not `settled`.
    fn least_squares(&self, centre: &Sample, settled: &[Option<f64>]) -> Point {
        let variables = &self.space.variables;
        let mut point: Point = variables
            .iter()
            .zip(settled)
            .map(|(it, value)| value.unwrap_or(it.present()))
            .collect();
        let mut residuals: Vec<_> = centre.readings.iter().map(|it| it.residual()).collect();
        for (index, variable) in variables.iter().enumerate() {
            let moved = (point[index] - centre.point[index]) / variable.span();
            for (residual, slope) in residuals.iter_mut().zip(&self.of[index]) {
                *residual += slope * moved;
            }
        }
        let free: Vec<_> = (0..variables.len()).filter(|index| settled[*index].is_none()).collect();
        let equation = |row: &usize| {
            let ridge = |column: &usize| if row == column { COST_OF_CHANGE } else { 0.0 };
            let terms = free.iter().map(|it| dot(&self.of[*row], &self.of[*it]) + ridge(it));
            terms.chain([-dot(&self.of[*row], &residuals)]).collect()
        };
        for (index, share) in free.iter().zip(eliminate(free.iter().map(equation).collect())) {
            point[*index] += share * variables[*index].span();
        }
        point
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination of rows that each end in their right-hand side. The matrix is positive
/// definite, so it needs no pivoting.
fn eliminate(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..rows.len() {
        let pivot: Vec<_> = rows[index].iter().map(|term| term / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            for (term, of_pivot) in row.iter_mut().zip(&pivot) {
                *term -= factor * of_pivot;
            }
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}
