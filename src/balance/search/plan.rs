//! What a search looks for, and where.

use super::space::Space;
use crate::balance::{MatchBatch, PlanError, Target, Variable};
use crate::format::text::given_twice;
use crate::params::{NoEffect, Param, Params, Players};

/// A search for the smallest change to some parameters at which some figures meet their targets.
/// A change is measured as a straight line, with each parameter in shares of its slider.
///
/// ```
/// use ponglab::balance::{MatchBatch, Progress, Search};
/// use ponglab::params::{Param, Params, Players};
///
/// let (target, batch) = ("mean_seconds=14".parse()?, MatchBatch::between(Players::AI));
/// let search = Search::new(&[Param::ScoreToWin], &[target], Params::default(), batch)?;
/// let result = search.run(&Progress::default()).ok_or("cancelled")?;
/// assert_eq!(result.found(), Some(&[1.0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub(super) space: Space,
    pub(super) targets: Vec<Target>,
    pub(super) base: Params,
    pub(super) batch: MatchBatch,
}

impl Search {
    /// The most parameters that one search may move.
    pub const MAX_PARAMS: usize = 8;

    /// A search of all the values that `params` can take, with the rest as in `base`. An answer rests
    /// on at least the matches of `batch`, unless they are so long that this would take many seconds.
    ///
    /// It refuses a parameter that is not a number, or that has no effect here, and a parameter or a
    /// figure that is given twice.
    pub fn new(
        params: &[Param],
        targets: &[Target],
        base: Params,
        batch: MatchBatch,
    ) -> Result<Self, PlanError> {
        if !(1..=Self::MAX_PARAMS).contains(&params.len()) || targets.is_empty() {
            let most = Self::MAX_PARAMS;
            return Err(format!("a search takes 1 to {most} parameters, and a target").into());
        }
        let figures = targets.iter().map(|target| target.metric.name());
        let names: Vec<_> = params.iter().map(|param| param.name()).chain(figures).collect();
        if let Some(index) = (1..names.len()).find(|index| names[..*index].contains(&names[*index]))
        {
            return Err(given_twice(names[index]).into());
        }
        let variable = |param: &Param| Variable::new(*param, params, &base, batch.players);
        let space = Space { variables: params.iter().map(variable).collect::<Result<_, _>>()? };
        let search = Self { space, targets: targets.to_vec(), base, batch };
        match params.iter().find_map(|param| search.why_no_effect(*param)) {
            Some(why) => Err(why.to_string().into()),
            None => Ok(search),
        }
    }

    /// The same search with only the values in `text` for `param`. It is written `FROM..TO`.
    pub fn within(mut self, param: Param, text: &str) -> Result<Self, PlanError> {
        let variable = self.space.variables.iter_mut().find(|it| it.param() == param);
        let variable =
            variable.ok_or_else(|| format!("{param} has a range, but is not searched"))?;
        *variable = variable.within(text)?;
        Ok(self)
    }

    /// The parameters that it moves, in the order that they were given.
    pub fn variables(&self) -> &[Variable] {
        &self.space.variables
    }

    /// In the order that they were given.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// Whether it moves `param`.
    pub fn moves(&self, param: Param) -> bool {
        self.variables().iter().any(|variable| variable.param() == param)
    }

    /// Why `param` changes no match, if that is so now and at both ends of each searched parameter.
    pub fn why_no_effect(&self, param: Param) -> Option<NoEffect> {
        let why = |params: &Params| params.why_no_effect(param, self.batch.players);
        let others = self.variables().iter().filter(|variable| variable.param() != param);
        let mut ends = others.flat_map(|variable| {
            let (low, high) = variable.bounds();
            [low, high].map(|end| self.base.with_value(variable.param(), end))
        });
        why(&self.base).filter(|_| ends.all(|end| end.ok().is_none_or(|end| why(&end).is_some())))
    }

    /// Whether it searches under these `players` and `params`, but for the ones that it moves.
    pub fn holds_for(&self, params: &Params, players: Players) -> bool {
        players == self.batch.players
            && params.changes_from(&self.base).iter().all(|(changed, _)| self.moves(*changed))
    }
}
