/// The unknowns that best meet some linear equations.
#[derive(Clone)]
pub(super) struct LeastSquares {
    /// The normal equations. Each row ends with its right-hand side.
    rows: Vec<Vec<f64>>,
}

impl LeastSquares {
    pub fn new(unknowns: usize) -> Self {
        Self { rows: vec![vec![0.0; unknowns + 1]; unknowns] }
    }

    /// Asks that the unknowns, each times its factor, add up to `sum`.
    pub fn add(&mut self, factors: &[f64], sum: f64) {
        for (row, factor) in self.rows.iter_mut().zip(factors) {
            for (cell, other) in row.iter_mut().zip(factors.iter().chain([&sum])) {
                *cell += factor * other;
            }
        }
    }

    /// Asks, with `weight`, that one unknown be `value`.
    pub fn pull(&mut self, unknown: usize, value: f64, weight: f64) {
        let last = self.rows.len();
        self.rows[unknown][unknown] += weight;
        self.rows[unknown][last] += weight * value;
    }

    /// The equations must settle every unknown, as they do once each has been pulled.
    pub fn solve(mut self) -> Vec<f64> {
        let count = self.rows.len();
        for index in 0..count {
            let pivot: Vec<_> =
                self.rows[index].iter().map(|it| it / self.rows[index][index]).collect();
            for row in &mut self.rows {
                let factor = row[index];
                for (cell, part) in row.iter_mut().zip(&pivot) {
                    *cell -= factor * part;
                }
            }
            self.rows[index] = pivot;
        }
        self.rows.iter().map(|row| row[count]).collect()
    }
}
