use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::output::{print, print_json};
use super::table::lined_up;
use crate::analysis::MatchStats;
use crate::format::text::printable;
use crate::params::Params;
use crate::replay::{EarlierLineup, Lineup, Outcome, Replay};
use crate::sim::Side;
use crate::sim::units::{clock, to_seconds};
use crate::store::read_replay;

/// Sum up a replay, as it was recorded
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab info match.ron
  ponglab info match.ron --json")]
pub struct Info {
    /// The replay
    file: PathBuf,

    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

impl Info {
    pub fn run(self) -> Result<()> {
        let replay = read_replay(&self.file)?;
        if self.json { print_json(&to_json(&replay)) } else { print(to_text(&replay)) }
    }
}

fn to_json(replay: &Replay) -> Value {
    let about = &replay.about;
    let names = |players: &Lineup| Side::BOTH.map(|side| players.of(side).to_string());
    let earlier = |it: &EarlierLineup| json!({ "until": it.until, "players": names(&it.players) });
    json!({
        "name": about.name,
        "description": about.description,
        "recorded": about.recorded,
        "preset": about.preset,
        "players": names(&about.players),
        "earlier_players": about.earlier_players.iter().map(earlier).collect::<Vec<_>>(),
        "source": about.source.as_ref().map(|it| json!({ "replay": it.replay, "tick": it.tick })),
        "seed": replay.seed,
        "ticks": replay.ticks(),
        "seconds": to_seconds(replay.ticks()),
        "score": replay.end.score,
        "winner": replay.end.winner().map(Side::name),
        "returns": replay.returns(),
        "longest_rally": MatchStats::of(replay).longest_rally,
        "edits": replay.tuning.change_count(),
    })
}

fn to_text(replay: &Replay) -> String {
    let about = &replay.about;
    let source = about.source.as_ref().map(|it| format!("{}, at tick {}", it.replay, it.tick));
    let changes = replay.tuning.initial().changes_from(&Params::default());
    let changes: Vec<_> = changes.iter().map(|(param, value)| format!("{param}={value}")).collect();
    let earlier = about.earlier_players.iter();
    let earlier = earlier.map(|it| format!("{} until tick {}, then ", it.players, it.until));
    let rows = [
        ("name", about.name.clone()),
        ("description", about.description.clone()),
        ("recorded", about.recorded.map(|time| time.to_string()).unwrap_or_default()),
        ("made from", source.unwrap_or_default()),
        ("preset", about.preset.clone()),
        ("players", earlier.collect::<String>() + &about.players.to_string()),
        ("seed", replay.seed.to_string()),
        ("score", Outcome::of(&replay.end).to_string()),
        ("length", format!("{} ({} ticks)", clock(replay.ticks()), replay.ticks())),
        (
            "returns",
            format!(
                "{} ({} in the longest rally)",
                replay.returns(),
                MatchStats::of(replay).longest_rally
            ),
        ),
        ("edits", replay.tuning.change_count().to_string()),
    ];
    let label = |index| if index == 0 { "not default" } else { "" };
    let changes = changes.into_iter().enumerate().map(|(index, change)| (label(index), change));
    let filled = rows.into_iter().chain(changes).filter(|(_, text)| !text.is_empty());
    lined_up(
        &filled.map(|(name, text)| vec![name.to_owned(), printable(&text)]).collect::<Vec<_>>(),
    )
}
