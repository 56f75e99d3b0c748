use super::axis::MAX_CELLS;
use super::{Axis, PlanError};
use crate::params::{Change, NoEffect, Param, Params, Players};

/// Every combination of some axes' values, each of which fits in the court. Cells are numbered with
/// the last axis changing fastest, and a number past the last starts again from the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The tuning of cell 0.
    first: Params,
    axes: Vec<Axis>,
    cells: usize,
}

impl Grid {
    /// `base` gives every parameter that is not varied.
    pub fn new(base: &Params, axes: Vec<Axis>) -> Result<Self, PlanError> {
        for (index, axis) in axes.iter().enumerate() {
            if axes[..index].iter().any(|earlier| earlier.param() == axis.param()) {
                return Err(format!("{} is varied twice; keep one", axis.param()).into());
            }
        }
        let sizes = || axes.iter().map(|axis| axis.values().len());
        let cells = sizes().fold(1, usize::saturating_mul);
        if cells > MAX_CELLS {
            let sizes = sizes().map(|size| size.to_string()).collect::<Vec<_>>().join(" by ");
            return Err(format!("the grid is {sizes}, past the limit of {MAX_CELLS} cells").into());
        }
        let mut grid = Self { first: base.clone(), axes, cells };
        for cell in 0..cells {
            let refusal = |error| format!("with {}: {error}", grid.describe(cell));
            base.with(&grid.changes(cell)).map_err(refusal)?;
        }
        grid.first = grid.params(0);
        Ok(grid)
    }

    /// In the order that they were given.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The number of combinations, which is 1 with no axes.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Why `param` changes no match between `players`, if that is so in every cell.
    pub fn why_no_effect(&self, param: Param, players: Players) -> Option<NoEffect> {
        let why = |cell| self.params(cell).why_no_effect(param, players);
        why(0).filter(|_| (1..self.cells).all(|cell| why(cell).is_some()))
    }

    /// Each axis's value in `cell`.
    pub fn changes(&self, cell: usize) -> Vec<Change> {
        let mut stride = self.cells;
        let change = |axis: &Axis| {
            stride /= axis.values().len();
            (axis.param(), axis.values()[cell / stride % axis.values().len()].clone())
        };
        self.axes.iter().map(change).collect()
    }

    /// The tuning of `cell`.
    pub fn params(&self, cell: usize) -> Params {
        self.first.with(&self.changes(cell)).expect("every cell was checked")
    }

    /// Each axis's value in `cell`, as text.
    pub(crate) fn labels(&self, cell: usize) -> Vec<String> {
        self.changes(cell).iter().map(|(_, value)| value.bare()).collect()
    }

    /// Like `ball.speed = 300, paddle.height = 60`.
    pub fn describe(&self, cell: usize) -> String {
        crate::params::describe(&self.changes(cell))
    }
}
