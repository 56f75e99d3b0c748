use anyhow::{Context, Result, bail};

use super::batch::{BatchArgs, CUT_SHORT};
use super::output::{print, tell, write};
use super::setup::Setup;
use super::table::lined_up;
use crate::balance::{Effect, MatchBatch, Metric, Ranking};
use crate::format::text::count;

/// List the parameters by their effect on a figure of AI matches, largest first
///
/// Each number is moved down and up by a tenth of its slider, one at a time and on the same seeds.
/// Those that change no match are left out. Where matches are long, fewer than --matches are played.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab rank mean_rally
  ponglab rank left_win_rate --preset arcade --matches 10000 --csv")]
pub struct Rank {
    #[arg(value_name = "FIGURE")]
    #[arg(help = "mean_rally, mean_seconds, left_win_rate, receiver_win_rate or left_serve_rate")]
    metric: Metric,

    #[command(flatten)]
    batch: BatchArgs,

    /// Print the results as CSV
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    setup: Setup,
}

impl Rank {
    pub fn run(self) -> Result<()> {
        let tuning = self.setup.measured_tuning(&[])?;
        let batch = self.batch.batch(&self.setup, &tuning.preset);
        self.setup.note_endless(&tuning.preset);
        self.setup.warn_of_no_effect(|param| tuning.params.why_no_effect(param, batch.players));

        let measure =
            |progress: &_| Ranking::measure(self.metric, &tuning.params, &batch, progress);
        let ranking = self.batch.run(None, measure)?.context("cancelled")?;
        if self.metric.of(&ranking.present).is_none() {
            let name = self.metric.name();
            bail!("under this tuning no match got far enough to measure {name}");
        }
        if ranking.present.is_cut_short() {
            tell("warning", CUT_SHORT);
        }
        if self.csv { write(ranking.to_csv().as_bytes()) } else { print(report(&ranking, &batch)) }
    }
}

fn report(ranking: &Ranking, batch: &MatchBatch) -> String {
    let metric = ranking.metric;
    let (distinct, unclear): (Vec<&Effect>, _) =
        ranking.effects.iter().partition(|effect| effect.is_distinct);
    let now = metric.with_interval(&ranking.present);
    let mut parts = vec![format!("{} is now {now}.", metric.label())];
    if !distinct.is_empty() {
        let headings = ["name", "now", "down to", "change", "up to", "change"].map(str::to_owned);
        let mut rows = vec![headings.to_vec()];
        for effect in distinct {
            let mut row = vec![effect.param.to_string(), effect.value.to_string()];
            for moved in [effect.down, effect.up] {
                row.push(moved.map_or("-".to_owned(), |moved| moved.value.to_string()));
                row.push(metric.change_with_interval(moved.and_then(|moved| moved.change)));
            }
            rows.push(row);
        }
        parts.push(lined_up(&rows));
    }
    if let Some(why) = ranking.why_none_is_distinct() {
        parts.push(why.to_owned());
    } else if !unclear.is_empty() {
        let names: Vec<_> = unclear.iter().map(|effect| effect.param.name()).collect();
        parts.push(format!("Cannot be told from luck: {}.", names.join(", ")));
    }
    parts.push(format!(
        "{}, up to {} a move, seeds from {}; in brackets, the 95% interval",
        batch.players,
        count(ranking.present.matches as usize, "match"),
        batch.first_seed
    ));
    parts.join("\n\n")
}
