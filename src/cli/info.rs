use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::exit::Exit;
use super::files::print_each;
use super::moments::{self, highlight_json, note_json};
use super::output::shown;
use super::table::lined_up;
use crate::analysis::{MatchStats, highlights};
use crate::format::text::printable;
use crate::params::Params;
use crate::replay::{EarlierLineup, Lineup, Outcome};
use crate::sim::Side;
use crate::sim::units::{clock, to_seconds};
use crate::store::Watchable;

/// Sum up replays as they were recorded, and scenarios as they play today
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab info match.ron
  ponglab info match.ron --json
  ponglab info replays --jsonl > matches.jsonl

Exit codes: 0 success; 2 a file is unreadable, or a folder has no replay.")]
pub struct Info {
    /// Replays and scenarios, or folders, which stand for every .ron file below them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print JSON: one object for one file, and JSON Lines for a folder or several files
    #[arg(long)]
    json: bool,

    /// Print JSON Lines, an object with its `path` on each line, however many files there are
    #[arg(long, alias = "json-lines")]
    jsonl: bool,
}

impl Info {
    pub fn run(self) -> Result<Exit> {
        let is_one_file = matches!(&self.paths[..], [path] if !path.is_dir());
        if self.jsonl || self.json && !is_one_file {
            print_each(&self.paths, "", |path, file| {
                let mut object = to_json(file);
                object["path"] = path.to_string_lossy().into();
                Ok(format!("{object}\n"))
            })
        } else if self.json {
            print_each(&self.paths, "", |_, file| Ok(format!("{:#}\n", to_json(file))))
        } else {
            print_each(&self.paths, "\n", |path, file| {
                let name = if is_one_file { String::new() } else { shown(path) };
                Ok(to_text(name, file) + "\n")
            })
        }
    }
}

fn to_json(Watchable { replay, verdict }: &Watchable) -> Value {
    let (about, stats) = (&replay.about, MatchStats::of(replay));
    let names = |players: &Lineup| Side::BOTH.map(|side| players.of(side).to_string());
    let earlier = |it: &EarlierLineup| json!({ "until": it.until, "players": names(&it.players) });
    let mut object = json!({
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
        "longest_rally": stats.longest_rally,
        "edits": replay.tuning.change_count(),
        "highlights": highlights(replay, &stats).iter().map(highlight_json).collect::<Vec<_>>(),
        "notes": about.notes.iter().map(note_json).collect::<Vec<_>>(),
    });
    if let Some(verdict) = verdict {
        object["scenario"] =
            json!({ "passed": verdict.passed, "tick": verdict.tick, "message": verdict.message });
    }
    object
}

/// `file` heads it, unless it is empty.
fn to_text(file: String, Watchable { replay, verdict }: &Watchable) -> String {
    let (about, stats) = (&replay.about, MatchStats::of(replay));
    let source = about.source.as_ref().map(|it| format!("{}, at tick {}", it.replay, it.tick));
    let changes = replay.tuning.initial().changes_from(&Params::default());
    let changes: Vec<_> = changes.iter().map(|(param, value)| format!("{param}={value}")).collect();
    let earlier = about.earlier_players.iter();
    let earlier = earlier.map(|it| format!("{} until tick {}, then ", it.players, it.until));
    let players = earlier.collect::<String>() + &about.players.to_string();
    let rows = [
        ("file", file),
        ("name", about.name.clone()),
        ("description", about.description.clone()),
        ("recorded", about.recorded.map(|time| time.to_string()).unwrap_or_default()),
        ("made from", source.unwrap_or_default()),
        ("preset", about.preset.clone()),
        match verdict {
            Some(verdict) => ("scenario", verdict.to_string()),
            None => ("players", players),
        },
        ("seed", replay.seed.to_string()),
        ("score", Outcome::of(&replay.end).to_string()),
        ("length", format!("{} ({} ticks)", clock(replay.ticks()), replay.ticks())),
        ("returns", format!("{} ({} in the longest rally)", replay.returns(), stats.longest_rally)),
        ("edits", replay.tuning.change_count().to_string()),
    ];
    let label = |index| if index == 0 { "not default" } else { "" };
    let changes = changes.into_iter().enumerate().map(|(index, change)| (label(index), change));
    let moments = moments::rows(&highlights(replay, &stats), &about.notes);
    let filled =
        rows.into_iter().chain(moments).chain(changes).filter(|(_, text)| !text.is_empty());
    lined_up(
        &filled.map(|(name, text)| vec![name.to_owned(), printable(&text)]).collect::<Vec<_>>(),
    )
}
