use crate::balance::{MatchBatch, Metric, PlanError, Search, Target};
use crate::params::{Param, Params};

/// Stands in a range's field for all that the parameter allows.
pub const ANY_VALUE: &str = "any";

/// What Find is to move and to meet.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchForm {
    /// Each with its range as typed.
    pub params: Vec<(Param, String)>,
    /// Each with its value as typed.
    pub targets: Vec<(Metric, String)>,
}

impl Default for SearchForm {
    fn default() -> Self {
        Self {
            params: vec![Self::usual_param(Param::PaddleHeight)],
            targets: vec![Self::usual_target(Metric::MeanRally)],
        }
    }
}

impl SearchForm {
    pub fn usual_param(param: Param) -> (Param, String) {
        (param, ANY_VALUE.to_owned())
    }

    pub fn usual_target(metric: Metric) -> (Metric, String) {
        let value = match metric {
            Metric::MeanRally => "12",
            Metric::MeanSeconds => "90",
            Metric::LeftWinRate | Metric::ReceiverWinRate | Metric::LeftServeRate => "50",
        };
        (metric, value.to_owned())
    }

    /// The parameters that can still be added, the likeliest first.
    pub fn unused_params(&self) -> impl Iterator<Item = Param> {
        let likely = [Param::PaddleHeight, Param::BallSpeed, Param::LeftPaddleHeight];
        let all = likely.into_iter().chain(Param::ALL.iter().copied());
        all.filter(|it| Self::takes(*it) && self.params.iter().all(|(used, _)| used != it))
    }

    pub fn takes(param: Param) -> bool {
        param.bears_on_play() && param.spec().range().is_some()
    }

    pub fn unused_metrics(&self) -> impl Iterator<Item = Metric> {
        Metric::ALL.into_iter().filter(|it| self.targets.iter().all(|(used, _)| used != it))
    }

    pub fn search(&self, base: &Params, batch: MatchBatch) -> Result<Search, PlanError> {
        let target = |(metric, typed): &(Metric, String)| {
            // The field shows its unit, so a rate is in percent with or without the sign.
            let number = typed.trim().trim_end_matches(metric.unit()).trim_end();
            let sign = if metric.is_rate() { "%" } else { "" };
            Target::parse(*metric, &format!("{number}{sign}"))
        };
        let targets: Vec<_> = self.targets.iter().map(target).collect::<Result<_, _>>()?;
        let params: Vec<_> = self.params.iter().map(|(param, _)| *param).collect();
        let mut search = Search::new(&params, &targets, MatchBatch::finite(base), batch)?;
        for (param, range) in self.params.iter().filter(|(_, range)| range != ANY_VALUE) {
            search = search.within(*param, range)?;
        }
        Ok(search)
    }
}
