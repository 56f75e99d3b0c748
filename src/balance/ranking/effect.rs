use crate::balance::Estimate;
use crate::params::Param;

/// What moving one parameter does to a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// The parameter.
    pub param: Param,
    /// Its present value. `Auto` is the number that it stands for.
    pub value: f64,
    /// `None` if it can go no lower.
    pub down: Option<Move>,
    /// `None` if it can go no higher.
    pub up: Option<Move>,
    /// Whether it is more than luck would give to any of so many parameters.
    pub is_distinct: bool,
    /// The seeds that it was measured on, which are fewer where matches are long.
    pub matches: u64,
}

/// One parameter at another value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// The value that it was moved to.
    pub value: f64,
    /// The figure there less the present one, on the same seeds. `None` if there is no figure there.
    pub change: Option<Estimate>,
}

impl Effect {
    /// The share of its slider by which each parameter is moved.
    pub const SHARE: f64 = 0.1;

    /// The larger of its two changes, without the sign.
    pub fn size(&self) -> f64 {
        let changes = [self.down, self.up].into_iter().filter_map(|it| it?.change);
        changes.map(|change| change.value.abs()).fold(0.0, f64::max)
    }
}
