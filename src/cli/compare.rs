use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::batch::{BatchArgs, CUT_SHORT};
use super::output::{print, print_json, shown, tell};
use super::setup::Setup;
use super::table::lined_up;
use crate::balance::{Comparison, Ending, Metric, PairedStats, Spread};
use crate::format::text::count;

/// The rows of rally lengths, and of winning margins. Each runs up to the start of the next.
const RALLY_ROWS: [i64; 7] = [0, 1, 3, 6, 11, 21, 51];
const MARGIN_ROWS: [i64; 4] = [1, 2, 3, 5];

/// Play two presets on the same seeds, and print how B differs from A
///
/// --set, --left and --right apply to both. An endless preset is played to 11.
#[derive(Debug, clap::Args)]
#[command(mut_arg("preset", |preset| preset.hide(true).conflicts_with("a")))]
#[command(after_help = "\
Examples:
  ponglab compare default arcade
  ponglab compare default smooth --set right.skill=75 --matches 10000 --json")]
pub struct Compare {
    /// A preset's name or file
    #[arg(value_name = "A")]
    a: PathBuf,

    /// The preset to compare with it
    #[arg(value_name = "B")]
    b: PathBuf,

    #[command(flatten)]
    batch: BatchArgs,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    setup: Setup,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        let comparison = self.comparison()?;
        let play = |progress: &_| comparison.run(progress).zip(comparison.spreads(progress));
        let played = self.batch.run(Some(comparison.batch.matches), play)?;
        let (stats, spreads) = played.context("cancelled")?;
        if stats.a.is_cut_short() || stats.b.is_cut_short() {
            tell("warning", CUT_SHORT);
        }
        if self.json {
            return print_json(&to_json(&stats, &spreads));
        }
        let (batch, b_players) = (comparison.batch, comparison.b_players);
        print(format_args!(
            "A is {} ({}), and B is {} ({b_players}).\n\n{}\n\n{}\n\n{}\n\n{} each, seeds from {}; \
             in brackets, the 95% interval",
            shown(&self.a),
            batch.players,
            shown(&self.b),
            figures(&stats),
            stats.verdict(),
            spread_table(&spreads),
            count(batch.matches as usize, "match"),
            batch.first_seed,
        ))
    }

    fn comparison(&self) -> Result<Comparison> {
        let tuning = |preset: &PathBuf| self.setup.with_preset(preset.clone()).measured_tuning(&[]);
        let (a, b) = (tuning(&self.a)?, tuning(&self.b)?);
        let endless = if a.preset.params.is_endless() { &a } else { &b };
        self.setup.note_endless(&endless.preset);
        let batch = self.batch.batch(&self.setup, &a.preset);
        let b_players = self.batch.batch(&self.setup, &b.preset).players;
        self.setup.warn_of_no_effect(|param| {
            a.params
                .why_no_effect(param, batch.players)
                .and(b.params.why_no_effect(param, b_players))
        });
        Ok(Comparison { a: a.params, b: b.params, batch, b_players })
    }
}

fn figures(stats: &PairedStats) -> String {
    let mut rows = vec![["", "A", "B", "B less A"].map(str::to_owned).to_vec()];
    for metric in Metric::ALL {
        let difference = stats.difference(metric);
        let is_unclear = difference.is_some() && !stats.differ_in(metric);
        rows.push(vec![
            metric.label().to_lowercase(),
            metric.brief(&stats.a),
            metric.brief(&stats.b),
            metric.change_with_interval(difference),
            if is_unclear { "cannot be told apart".to_owned() } else { String::new() },
        ]);
    }
    if stats.a.unfinished() + stats.b.unfinished() > 0 {
        let [a, b] = [stats.a, stats.b].map(|stats| stats.unfinished().to_string());
        rows.push(vec!["unfinished".to_owned(), a, b]);
    }
    lined_up(&rows)
}

fn spread_table(spreads: &[Spread; 2]) -> String {
    let row = |label: String, cell: &dyn Fn(&Spread) -> String| {
        vec![label, cell(&spreads[0]), cell(&spreads[1])]
    };
    let heading = |text: &str| vec![text.to_owned(), "A".to_owned(), "B".to_owned()];

    let mut rows = vec![heading("returns in a rally")];
    for (label, range) in ranges(&RALLY_ROWS) {
        rows.push(row(label, &|spread| {
            let within = spread.rallies.iter().filter(|(it, _)| range.contains(&i64::from(**it)));
            percent(within.map(|(_, count)| count).sum(), spread.stats.points())
        }));
    }
    rows.extend([Vec::new(), heading("either side wins by")]);
    for (label, range) in ranges(&MARGIN_ROWS) {
        rows.push(row(label, &|spread| {
            let within = spread.leads().into_iter().filter(|(lead, _)| range.contains(&lead.abs()));
            percent(within.map(|(_, count)| count).sum(), spread.stats.finished())
        }));
    }
    rows.extend([Vec::new(), heading("how points end")]);
    for ending in Ending::ALL {
        rows.push(row(format!("  {}", ending.label().to_lowercase()), &|spread| {
            percent(spread.ended(ending), spread.explained_points())
        }));
    }
    lined_up(&rows)
}

/// The range that each of `starts` begins, with its label.
fn ranges(starts: &[i64]) -> impl Iterator<Item = (String, std::ops::Range<i64>)> {
    starts.iter().enumerate().map(|(index, &start)| match starts.get(index + 1) {
        Some(&next) if next == start + 1 => (format!("  {start}"), start..next),
        Some(&next) => (format!("  {start} to {}", next - 1), start..next),
        None => (format!("  {start} or more"), start..i64::MAX),
    })
}

fn percent(part: u64, whole: u64) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.0}%", 100.0 * part as f64 / whole as f64) }
}

/// Every key is a figure, so each spread stands under the figure that hides it.
fn to_json(stats: &PairedStats, spreads: &[Spread; 2]) -> Value {
    let figure = |metric: Metric| {
        let difference = stats.difference(metric);
        let figure = json!({
            "a": metric.of(&stats.a).map(|it| it.value),
            "b": metric.of(&stats.b).map(|it| it.value),
            "difference": difference.map(|it| it.value),
            "low": difference.map(|it| it.low),
            "high": difference.map(|it| it.high),
            "distinct": stats.differ_in(metric),
        });
        (metric.name().to_owned(), figure)
    };
    let both = |of: fn(&Spread) -> Value| json!({ "a": of(&spreads[0]), "b": of(&spreads[1]) });
    let mut figures = Value::Object(Metric::ALL.into_iter().map(figure).collect());
    figures[Metric::MeanRally.name()]["rallies"] = both(|spread| {
        spread.rallies.iter().map(|(it, count)| json!({ "returns": it, "count": count })).collect()
    });
    figures[Metric::MeanRally.name()]["endings"] = both(|spread| {
        let counts = Ending::ALL.map(|ending| (ending.name(), spread.ended(ending).into()));
        Value::Object(Map::from_iter(counts))
    });
    figures[Metric::LeftWinRate.name()]["scores"] = both(|spread| {
        spread.scores.iter().map(|(it, count)| json!({ "score": it, "count": count })).collect()
    });
    figures
}
