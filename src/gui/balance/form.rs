//! What has been chosen and typed in the Balance tab.

use super::search_form::SearchForm;
use crate::balance::{Axis, Grid, MatchBatch, Metric, PlanError, Sweep};
use crate::gui::widgets::round_step;
use crate::params::{Kind, Param, Params, Players, Range};

/// More would be too fine to see or to click. The command takes far more.
const MOST_VALUES: usize = 60;

/// The tab has a view for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Sweep,
    Compare,
    Rank,
    Find,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BalanceForm {
    pub question: Question,
    pub matches: u64,
    /// `None` follows the Play tab.
    pub players: Option<Players>,
    /// One or two parameters to sweep, each with its values as `--vary` takes them.
    pub axes: Vec<(Param, String)>,
    /// What a heat map or a ranking shows.
    pub metric: Metric,
    pub search: SearchForm,
}

impl Default for BalanceForm {
    fn default() -> Self {
        Self {
            question: Question::Sweep,
            matches: MatchBatch::USUAL_MATCHES,
            players: None,
            axes: vec![Self::usual_axis(Param::BallSpeed, &Params::default())],
            metric: Metric::MeanRally,
            search: SearchForm::default(),
        }
    }
}

impl BalanceForm {
    /// `param` with a dozen or so values, or with all its options.
    pub fn usual_axis(param: Param, params: &Params) -> (Param, String) {
        let values = match param.spec().kind {
            Kind::Number(range) | Kind::NumberOrAuto(range) => usual_steps(param, range, params),
            Kind::Choice(names) => names.join(", "),
            Kind::Flag => "false, true".to_owned(),
            Kind::List(_) | Kind::Colour => format!("{}, [5], [45]", param.spec().default),
        };
        (param, values)
    }

    pub fn batch(&self, players: Players) -> MatchBatch {
        MatchBatch { matches: self.matches, ..MatchBatch::between(self.players.unwrap_or(players)) }
    }

    pub fn sweep(&self, params: &Params, players: Players) -> Result<Sweep, PlanError> {
        let axis = |(param, values): &(Param, String)| match Axis::parse(*param, values)? {
            axis if axis.values().len() <= MOST_VALUES => Ok(axis),
            _ => Err(PlanError::Other(format!(
                "{param} has more than {MOST_VALUES} values; `ponglab sweep` takes more"
            ))),
        };
        let axes = self.axes.iter().map(axis).collect::<Result<_, _>>()?;
        Sweep::new(Grid::new(&MatchBatch::finite(params), axes)?, self.batch(players))
    }
}

/// Round steps over as much of the playable range as fits with `params`. Where the tuned value lies
/// beyond them, the steps are counted from it.
fn usual_steps(param: Param, range: Range, params: &Params) -> String {
    let finite = MatchBatch::finite(params);
    let tuned = finite.get(param).as_number();
    let (low, high) = range.playable;
    let usual_step = ((high - low) / 14.0).max(1.0 / range.steps_a_unit());
    let (low, high) = tuned.map_or((low, high), |it| (low.min(it), high.max(it)));
    // A few more steps are better than coarser ones.
    let step = round_step(usual_step.max((high - low) / 16.0));
    let round_values = (low / step).ceil() * step..=(high / step).floor() * step;
    let origin = tuned.filter(|it| !round_values.contains(it)).unwrap_or(0.0);
    let (first, mut last) = (((low - origin) / step).ceil(), ((high - origin) / step).floor());
    let value = |steps: f64| ((origin + steps * step) * 1e9).round() / 1e9 + 0.0;
    while last > first && finite.with_value(param, value(last)).is_err() {
        last -= 1.0;
    }
    format!("{}..{}:{}", value(first), value(last), last - first + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_values_of_every_parameter_that_bears_on_play_can_be_swept() {
        for &param in Param::ALL.iter().filter(|param| param.bears_on_play()) {
            let form = BalanceForm {
                axes: vec![BalanceForm::usual_axis(param, &Params::default())],
                ..BalanceForm::default()
            };
            let cells = form.sweep(&Params::default(), Players::AI).unwrap().grid.cells();
            assert!((2..=20).contains(&cells), "{param} has {cells} values");
        }
    }
}
