use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::batch::BatchArgs;
use super::exit::Exit;
use super::output::{print, print_json};
use super::setup::Setup;
use crate::balance::{Search, SearchResult, Target};
use crate::params::{Param, Params};

/// Find the value of a parameter at which AI matches meet a target
///
/// A value meets the target when, on fresh seeds, the figure's whole 95% interval is close to it:
/// within 5% for a mean, and 1 to 3 points for a rate. That can take more than --matches.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab aim paddle.height mean_rally=12
  ponglab aim left.paddle_height left_win_rate=50% --set right.skill=75
  ponglab aim ball.speed mean_seconds=60 --within 300..3000 --json

Exit codes: 0 a value meets the target; 1 none in the range does; 2 bad usage, or the parameter
cannot have an effect here.")]
pub struct Aim {
    /// The parameter to find a value for
    #[arg(value_name = "NAME")]
    param: Param,

    #[arg(value_name = "FIGURE=VALUE")]
    #[arg(help = "The target: mean_rally, mean_seconds, left_win_rate, receiver_win_rate or \
                  left_serve_rate. A rate is written 0.5 or 50%")]
    target: Target,

    /// The values to search [default: all that the parameter allows]
    #[arg(long, value_name = "FROM..TO")]
    within: Option<String>,

    #[command(flatten)]
    batch: BatchArgs,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    setup: Setup,
}

impl Aim {
    pub fn run(self) -> Result<Exit> {
        let tuning = self.setup.measured_tuning(&[])?;
        let batch = self.batch.batch(&self.setup, &tuning.preset);
        let mut search = Search::new(self.param, self.target, tuning.params.clone(), batch)?;
        if let Some(within) = &self.within {
            search = search.within(within)?;
        }
        if self.param != Param::ScoreToWin {
            self.setup.note_endless(&tuning.preset);
        }
        // A setting that is idle now may count at another value of the parameter that is searched.
        let (low, high) = search.bounds();
        let ends = [low, high].map(|end| tuning.params.with_value(self.param, end));
        self.setup.warn_of_no_effect(|param| {
            let why = |params: &Params| params.why_no_effect(param, batch.players);
            why(&tuning.params).filter(|_| ends.iter().flatten().all(|end| why(end).is_some()))
        });

        let result = self.batch.run(None, |progress| search.run(progress))?.context("cancelled")?;
        if self.json { print_json(&to_json(&result)) } else { print(&result) }?;
        Ok(if result.found().is_some() { Exit::Success } else { Exit::Failed })
    }
}

fn to_json(result: &SearchResult) -> Value {
    let target = result.search.target;
    let closest = result.closest().and_then(|(value, stats)| {
        let measured = target.metric.of(&stats)?;
        Some(json!({
            "value": value,
            "measured": measured.value,
            "low": measured.low,
            "high": measured.high,
            "matches": stats.matches,
            "unfinished": stats.unfinished(),
        }))
    });
    json!({
        "parameter": result.search.param.name(),
        "figure": target.metric.name(),
        "target": target.value,
        "tolerance": target.tolerance(),
        "within": result.search.bounds(),
        "value": result.found(),
        "closest": closest,
        "summary": result.to_string(),
    })
}
