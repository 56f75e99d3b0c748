use std::fmt;

use super::Search;
use crate::balance::BatchStats;

/// What a search came to. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult {
    /// What was looked for.
    pub search: Search,
    pub(super) outcome: Outcome,
    /// Whether some values gave too little to go by.
    pub(super) has_gaps: bool,
}

/// A value comes with what it gave on fresh seeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    Found(f64, BatchStats),
    Closest(f64, BatchStats),
    NoEffect,
    NoFigure,
    NothingFits,
}

impl SearchResult {
    /// The value that [met the target](crate::balance::Target::is_met_by) on fresh seeds, if any did.
    pub fn found(&self) -> Option<f64> {
        match self.outcome {
            Outcome::Found(value, _) => Some(value),
            _ => None,
        }
    }

    /// The value that was found or came closest, with what it gave on fresh seeds. `None` if no value
    /// gave the figure, or all gave the same matches.
    pub fn closest(&self) -> Option<(f64, BatchStats)> {
        match self.outcome {
            Outcome::Found(value, stats) | Outcome::Closest(value, stats) => Some((value, stats)),
            Outcome::NoEffect | Outcome::NoFigure | Outcome::NothingFits => None,
        }
    }

    fn write_measured(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((value, stats)) = self.closest() else { return Ok(()) };
        let (param, metric) = (self.search.param, self.search.target.metric);
        let (label, measured) = (metric.label().to_lowercase(), metric.with_interval(&stats));
        write!(f, "{param} = {value} gives {label} {measured}.")?;
        match stats.unfinished() {
            0 => Ok(()),
            unfinished => write!(f, " {unfinished} of {} matches were unfinished.", stats.matches),
        }
    }
}

impl fmt::Display for SearchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Search { param, target, .. }, (low, high)) = (&self.search, self.search.bounds());
        let none = format!("No {param} from {low} to {high}");
        match self.outcome {
            Outcome::Found(..) => {}
            Outcome::Closest(_, stats) => {
                let is_missed =
                    self.search.evidence(&stats).is_some_and(|it| target.is_missed_by(it));
                let verb = if is_missed { "gives" } else { "could be shown to give" };
                write!(f, "{none} {verb} {target}. The closest: ")?;
            }
            Outcome::NoEffect => write!(
                f,
                "{param} has no effect here: all that was tried from {low} to {high} gave the same \
                 results."
            )?,
            Outcome::NoFigure => write!(
                f,
                "{none} could be shown to give {target}. Too few matches got far enough to measure it."
            )?,
            Outcome::NothingFits => write!(f, "{none} fits in the court.")?,
        }
        self.write_measured(f)?;
        if self.has_gaps && matches!(self.outcome, Outcome::Closest(..)) {
            f.write_str(" At some values, too few matches got far enough to measure it.")?;
        }
        Ok(())
    }
}
