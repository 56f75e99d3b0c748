use anyhow::{Context, Result, bail};
use serde_json::{Map, Value, json};

use super::batch::BatchArgs;
use super::exit::Exit;
use super::output::{print, print_json};
use super::setup::Setup;
use crate::balance::{Search, SearchResult, Target};
use crate::format::text::given_twice;
use crate::params::Param;

/// Find the smallest change of some parameters at which AI matches meet some targets
///
/// A target is met when, on fresh seeds, the figure's whole 95% interval is close to it: within 5%
/// for a mean, and 1 to 3 percentage points for a rate. That can take more than --matches.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab aim paddle.height mean_rally=12
  ponglab aim left.paddle_height left_win_rate=50% --set right.skill=75
  ponglab aim ball.speed mean_seconds=60 --within 300..3000 --json
  ponglab aim left.paddle_height,ball.speed left_win_rate=50% mean_rally=10 --set right.skill=75

Exit codes: 0 the targets are met; 1 no values in the ranges meet them; 2 bad usage, or a parameter
cannot have an effect here.")]
pub struct Aim {
    /// The parameters to find values for
    #[arg(value_name = "NAME[,NAME]...", value_delimiter = ',', num_args = 1, required = true)]
    #[arg(action = clap::ArgAction::Set)]
    params: Vec<Param>,

    #[arg(value_name = "FIGURE=VALUE", required = true)]
    #[arg(help = "The targets: mean_rally, mean_seconds, left_win_rate, receiver_win_rate or \
                  left_serve_rate. A rate is written 0.5 or 50%")]
    targets: Vec<Target>,

    /// The values to search; name the parameter if there are several [default: all that it allows]
    #[arg(long, value_name = "[NAME=]FROM..TO", allow_hyphen_values = true)]
    within: Vec<String>,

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
        let mut search = Search::new(&self.params, &self.targets, tuning.params, batch)?;
        for (param, range) in self.ranges()? {
            search = search.within(param, range)?;
        }
        if !search.moves(Param::ScoreToWin) {
            self.setup.note_endless(&tuning.preset);
        }
        self.setup.warn_of_no_effect(|param| search.why_no_effect(param));

        let result = self.batch.run(None, |progress| search.run(progress))?.context("cancelled")?;
        if self.json { print_json(&to_json(&result)) } else { print(&result) }?;
        Ok(if result.found().is_some() { Exit::Success } else { Exit::Failed })
    }

    /// Each `--within`, with the parameter that it is for.
    fn ranges(&self) -> Result<Vec<(Param, &str)>> {
        let mut ranges = Vec::new();
        for text in &self.within {
            let (param, range) = match (text.split_once('='), &self.params[..]) {
                (Some((name, range)), _) => (name.trim().parse()?, range),
                (None, [param]) => (*param, text.as_str()),
                (None, _) => bail!(
                    "several parameters are searched, so --within must name one, like \
                     --within ball.speed=300..900"
                ),
            };
            if ranges.iter().any(|(earlier, _)| *earlier == param) {
                bail!("in --within, {}", given_twice(param.name()));
            }
            ranges.push((param, range));
        }
        Ok(ranges)
    }
}

/// The keys that speak of one parameter or of one target are null where there are several.
fn to_json(result: &SearchResult) -> Value {
    let (variables, targets) = (result.search.variables(), result.search.targets());
    let by_name = |values: &[f64]| -> Map<_, _> {
        variables
            .iter()
            .zip(values)
            .map(|(it, value)| (it.param().to_string(), json!(value)))
            .collect()
    };
    let stats = result.closest().map(|(_, stats)| stats);
    let measured = |target: &Target| target.metric.of(stats.as_ref()?);
    let (variable, target) = (only(variables), only(targets));
    let closest = result.closest().map(|(values, stats)| {
        let estimate = target.and_then(measured);
        json!({
            "value": only(values),
            "values": by_name(values),
            "measured": estimate.map(|it| it.value),
            "low": estimate.map(|it| it.low),
            "high": estimate.map(|it| it.high),
            "matches": stats.matches,
            "unfinished": stats.unfinished(),
        })
    });
    let figure = |target: &Target| {
        let estimate = measured(target);
        let figure = json!({
            "target": target.value,
            "tolerance": target.tolerance(),
            "measured": estimate.map(|it| it.value),
            "low": estimate.map(|it| it.low),
            "high": estimate.map(|it| it.high),
            "met": estimate.is_some_and(|it| target.is_met_by(it)),
        });
        (target.metric.name().to_owned(), figure)
    };
    json!({
        "parameter": variable.map(|it| it.param().name()),
        "within": variable.map(|it| it.bounds()),
        "value": result.found().and_then(only),
        "values": result.found().map(by_name),
        "figure": target.map(|it| it.metric.name()),
        "target": target.map(|it| it.value),
        "tolerance": target.map(|it| it.tolerance()),
        "targets": targets.iter().map(figure).collect::<Map<_, _>>(),
        "closest": closest,
        "summary": result.to_string(),
    })
}

fn only<T>(items: &[T]) -> Option<&T> {
    items.first().filter(|_| items.len() == 1)
}
