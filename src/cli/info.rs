use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::output::{print, print_json};
use super::table::lined_up;
use crate::params::Params;
use crate::params::text::printable;
use crate::replay::{Outcome, Replay};
use crate::sim::units::{clock, to_seconds};
use crate::sim::{Phase, Side};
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

fn longest_rally(replay: &Replay) -> u32 {
    let (mut longest, mut returns) = (0, 0_u32);
    if let Some(Phase::Rally { returns: earlier }) = replay.start.map(|state| state.phase) {
        (longest, returns) = (earlier, earlier);
    }
    for event in replay.checkpoints.iter().flat_map(|checkpoint| &checkpoint.events) {
        returns = if event.is_hit() { returns.saturating_add(1) } else { 0 };
        longest = longest.max(returns);
    }
    longest
}

fn to_json(replay: &Replay) -> Value {
    let about = &replay.about;
    json!({
        "name": about.name,
        "description": about.description,
        "recorded": about.recorded,
        "preset": about.preset,
        "players": Side::BOTH.map(|side| about.players.of(side).name()),
        "source": about.source.as_ref().map(|it| json!({ "replay": it.replay, "tick": it.tick })),
        "seed": replay.seed,
        "ticks": replay.ticks(),
        "seconds": to_seconds(replay.ticks()),
        "score": replay.end.score,
        "winner": replay.end.winner().map(Side::name),
        "returns": replay.returns(),
        "longest_rally": longest_rally(replay),
        "edits": replay.tuning.change_count(),
    })
}

fn to_text(replay: &Replay) -> String {
    let about = &replay.about;
    let source = about.source.as_ref().map(|it| format!("{}, at tick {}", it.replay, it.tick));
    let changes = replay.tuning.initial().changes_from(&Params::default());
    let changes: Vec<_> = changes.iter().map(|(param, value)| format!("{param}={value}")).collect();
    let rows = [
        ("name", about.name.clone()),
        ("description", about.description.clone()),
        ("recorded", about.recorded.map(|time| time.to_string()).unwrap_or_default()),
        ("made from", source.unwrap_or_default()),
        ("preset", about.preset.clone()),
        ("players", about.players.to_string()),
        ("seed", replay.seed.to_string()),
        ("score", Outcome::of(&replay.end).to_string()),
        ("length", format!("{} ({} ticks)", clock(replay.ticks()), replay.ticks())),
        (
            "returns",
            format!("{} ({} in the longest rally)", replay.returns(), longest_rally(replay)),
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
