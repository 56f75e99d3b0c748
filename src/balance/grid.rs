use super::{Axis, PlanError};
use crate::params::{Change, Param, Params, Value};

pub const MAX_CELLS: usize = 100_000;

/// Every combination of some axes' values, each of which fits in the court. Cells are numbered with
/// the last axis changing fastest.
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

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Whether `param` has an effect in any cell.
    pub fn uses(&self, param: Param) -> bool {
        let is_switched_on = |(other, option)| {
            let mut axes = self.axes.iter().filter(|axis| axis.param() == other);
            axes.any(|axis| axis.values().contains(&Value::Choice(option)))
        };
        self.first.uses(param) || param.spec().only_with.is_some_and(is_switched_on)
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

    pub fn params(&self, cell: usize) -> Params {
        self.first.with(&self.changes(cell)).expect("every cell was checked")
    }

    /// Each axis's value in `cell`, as text.
    pub fn labels(&self, cell: usize) -> Vec<String> {
        self.changes(cell).iter().map(|(_, value)| value.bare()).collect()
    }

    /// Like `ball.speed = 300, paddle.height = 60`.
    pub fn describe(&self, cell: usize) -> String {
        crate::params::describe(&self.changes(cell))
    }
}
