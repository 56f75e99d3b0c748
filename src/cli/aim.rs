use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::batch::{BatchArgs, note_endless};
use super::exit::Exit;
use super::output::{print, print_json};
use super::setup::{Setup, warn_unused};
use crate::balance::{self, SearchResult, Target};
use crate::params::Param;

/// Find the value of a parameter at which AI matches meet a target
///
/// A value meets the target when that lies within the 95% interval of what was measured.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab aim paddle.height mean_rally=12
  ponglab aim left.paddle_height left_win_rate=50% --set right.skill=75
  ponglab aim ball.speed mean_seconds=60 --within 300..3000 --json

Exit codes: 0 a value meets the target; 1 none in the range does; 2 bad usage.")]
pub struct Aim {
    /// The parameter to find a value for
    #[arg(value_name = "NAME")]
    param: Param,

    #[arg(value_name = "FIGURE=VALUE")]
    #[arg(help = "The target: mean_rally, mean_seconds, left_win_rate, receiver_win_rate or \
                  left_serve_rate. A rate is written 0.5 or 50%")]
    target: Target,

    /// The values to search [default: those that the parameter's slider spans]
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
        let tuning = self.setup.tuning()?;
        let batch = self.batch.batch(&self.setup, &tuning.preset);
        let wanted = (self.param, self.within.as_deref());
        let aim = balance::Search::new(wanted, self.target, tuning.params, batch)?;
        if !aim.base.uses(self.param) {
            warn_unused(self.param);
        }
        if aim.base.is_endless() && self.param != Param::ScoreToWin {
            note_endless();
        }
        let aimed = self.batch.run(None, |progress| aim.run(progress))?.context("cancelled")?;
        if self.json { print_json(&to_json(&aimed)) } else { print(&aimed) }?;
        Ok(if aimed.found().is_some() { Exit::Success } else { Exit::Failed })
    }
}

fn to_json(aimed: &SearchResult) -> Value {
    let Target { figure, value: target } = aimed.search.target;
    let closest = aimed.closest.and_then(|(value, stats)| {
        let measured = figure.of(&stats)?;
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
        "parameter": aimed.search.param.name(),
        "figure": figure.name(),
        "target": target,
        "within": aimed.search.within,
        "value": aimed.found(),
        "closest": closest,
    })
}
