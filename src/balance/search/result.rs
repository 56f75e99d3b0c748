use std::fmt;

use super::Search;
use super::sample::Reading;
use super::space::Point;
use crate::balance::{BatchStats, Target, Variable};
use crate::params::Change;

/// What a search came to. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult {
    /// What was looked for.
    pub search: Search,
    pub(super) outcome: Outcome,
    /// Whether some values gave too little to go by.
    pub(super) has_gaps: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a search has one, and it is seldom the small kind")]
pub(super) enum Outcome {
    /// The point that met the targets or came closest, with what it gave on fresh seeds.
    Measured(Point, BatchStats),
    NoEffect,
    NoFigure,
    NothingFits,
}

impl SearchResult {
    /// A value for each of the search's variables, if together they
    /// [met every target](crate::balance::Target::is_met_by) on fresh seeds.
    pub fn found(&self) -> Option<&[f64]> {
        let is_met = self.readings()?.iter().all(Reading::is_met);
        self.closest().filter(|_| is_met).map(|(values, _)| values)
    }

    /// The values that were found or came closest, with what they gave on fresh seeds. `None` if no
    /// values gave the figures, or all gave the same matches.
    pub fn closest(&self) -> Option<(&[f64], BatchStats)> {
        match &self.outcome {
            Outcome::Measured(values, stats) => Some((values, *stats)),
            Outcome::NoEffect | Outcome::NoFigure | Outcome::NothingFits => None,
        }
    }

    /// The values of [`Self::closest`] with their parameters, ready to be set.
    pub fn changes(&self) -> Vec<Change> {
        self.closest().map(|(values, _)| self.search.space.changes(values)).unwrap_or_default()
    }

    /// A sentence or two on why nothing was found. Empty if something was.
    pub fn shortfall(&self) -> String {
        let variables = self.search.variables();
        let bounds = |it: &Variable| format!("from {} to {}", it.bounds().0, it.bounds().1);
        let searched = joined(variables, |it| format!("{} {}", it.param(), bounds(it)));
        let searched = if variables.len() == 1 { searched } else { format!("mix of {searched}") };
        let targets = joined(self.search.targets(), Target::to_string);
        match &self.outcome {
            Outcome::Measured(..) if self.found().is_some() => String::new(),
            Outcome::Measured(..) => {
                let is_missed = self.readings().unwrap_or_default().iter().any(Reading::is_missed);
                let verb = if is_missed { "gives" } else { "could be shown to give" };
                format!("No {searched} {verb} {targets}.")
            }
            Outcome::NoEffect => format!(
                "{} {} no effect here: all that was tried {} gave the same results.",
                joined(variables, |it| it.param().to_string()),
                if variables.len() == 1 { "has" } else { "have" },
                joined(variables, bounds)
            ),
            Outcome::NoFigure => {
                format!(
                    "No {searched} could be shown to give {targets}. {}",
                    self.brief_shortfall()
                )
            }
            Outcome::NothingFits => format!("No {searched} fits in the court."),
        }
    }

    /// [`Self::shortfall`] for a reader who has the parameters and the targets in view.
    pub fn brief_shortfall(&self) -> &'static str {
        match &self.outcome {
            Outcome::Measured(..) if self.found().is_some() => "",
            Outcome::Measured(..) => "Nothing in these ranges meets every target.",
            Outcome::NoEffect => "All that was tried in these ranges gave the same results.",
            Outcome::NoFigure => "Too few matches got far enough to be measured.",
            Outcome::NothingFits => "Nothing in these ranges fits in the court.",
        }
    }

    /// Like `paddle.height 96 → 103`, for each parameter that moves.
    fn moves(&self) -> Vec<String> {
        let values = self.closest().map_or(&[][..], |(values, _)| values);
        let moved = self
            .search
            .variables()
            .iter()
            .zip(values)
            .filter(|(it, value)| !it.is_tuned_to(**value));
        let text = |(it, value): (&Variable, &f64)| {
            format!("{} {} → {value}", it.param(), self.search.base.get(it.param()))
        };
        moved.map(text).collect()
    }

    fn readings(&self) -> Option<Vec<Reading>> {
        Reading::all(&self.search.targets, &self.closest()?.1)
    }

    fn write_measured(&self, f: &mut fmt::Formatter<'_>, stats: &BatchStats) -> fmt::Result {
        let figures = joined(self.search.targets(), |Target { metric, .. }| {
            format!("{} {}", metric.label().to_lowercase(), metric.with_interval(stats))
        });
        let moves = self.moves();
        let subject =
            if moves.is_empty() { "the tuning as it is".to_owned() } else { moves.join(", ") };
        write!(f, "{subject} gives {figures}.")?;
        match stats.unfinished() {
            0 => Ok(()),
            unfinished => write!(f, " {unfinished} of {} matches were unfinished.", stats.matches),
        }
    }
}

impl fmt::Display for SearchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((_, stats)) = self.closest() else { return f.write_str(&self.shortfall()) };
        if self.found().is_some() {
            if self.moves().is_empty() {
                f.write_str("Every target is met already: ")?;
            }
            return self.write_measured(f, &stats);
        }
        write!(f, "{} The closest: ", self.shortfall())?;
        self.write_measured(f, &stats)?;
        if self.has_gaps {
            f.write_str(" At some values, too few matches got far enough to be measured.")?;
        }
        Ok(())
    }
}

fn joined<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(" and ")
}
