//! One file of a folder of replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::lineage::Lineage;
use crate::analysis::MatchStats;
use crate::format::text::printable;
use crate::gui::outbox::Request;
use crate::gui::widgets::player_title;
use crate::params::{PlayerKind, Side};
use crate::player::skill_name;
use crate::replay::{About, Outcome, PlayerId, Replay};
use crate::sim::Tick;
use crate::store::{self, Cause, Stamp, StoreError, Watchable};

#[derive(Debug)]
pub struct Summary {
    pub about: About,
    pub outcome: Outcome,
    pub ticks: Tick,
    /// Like "Keys v Hard AI".
    pub players: String,
    /// The highest skill of a computer player.
    pub difficulty: Option<u32>,
    /// In returns.
    pub longest_rally: u32,
    pub lineage: Lineage,
    pub is_scenario: bool,
    pub failure: Option<Failure>,
}

/// Where a replay diverges or a scenario fails, and the report of it.
#[derive(Debug)]
pub struct Failure {
    pub tick: Tick,
    pub report: String,
}

/// What a file holds, or why it cannot be read.
pub type Contents = Arc<Result<Summary, String>>;

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// Its path from the folder, without the extension.
    pub name: String,
    pub date: Timestamp,
    /// `None` until it has been read.
    pub contents: Option<Contents>,
    pub stamp: Option<Stamp>,
    /// All that a search looks through, in lower case.
    pub words: String,
    /// The index of the entry that it is a branch or a clip of.
    pub parent: Option<usize>,
    pub is_favourite: bool,
}

impl Entry {
    pub fn new(folder: &Path, path: PathBuf) -> Self {
        let name = printable(
            &path.strip_prefix(folder).unwrap_or(&path).with_extension("").to_string_lossy(),
        );
        let stamp = Stamp::of(&path);
        let date =
            stamp.and_then(|stamp| Timestamp::try_from(stamp.modified).ok()).unwrap_or_default();
        let words = name.to_lowercase();
        Self { path, words, name, date, contents: None, stamp, parent: None, is_favourite: false }
    }

    pub fn fill(&mut self, contents: Contents) {
        if let Ok(Summary { about, outcome, players, .. }) = &*contents {
            self.date = about.recorded.unwrap_or(self.date);
            let About { name, description, preset, notes, .. } = about;
            self.words +=
                &format!(" {name} {description} {preset} {players} {outcome}").to_lowercase();
            for note in notes.iter() {
                self.words += &format!(" {}", note.text.to_lowercase());
            }
        }
        self.contents = Some(contents);
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.contents.as_deref()?.as_ref().ok()
    }

    /// One that fails opens where it does.
    pub fn request_to_watch(&self) -> Request {
        let failure = self.summary().and_then(|summary| summary.failure.as_ref());
        Request::OpenReplay(self.path.clone(), failure.map(|failure| failure.tick))
    }

    pub fn health(&self) -> Health {
        match self.contents.as_deref() {
            None => Health::Unread,
            Some(Err(_)) => Health::Unreadable,
            Some(Ok(Summary { failure: Some(_), .. })) => Health::Diverges,
            Some(Ok(_)) => Health::Passes,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Diverges,
    Unreadable,
    Passes,
    Unread,
}

/// Reads and verifies a file.
pub fn read_contents(path: &Path) -> Contents {
    let summary = store::read_watchable(path).map(|Watchable { replay, verdict }| Summary {
        is_scenario: verdict.is_some(),
        failure: match verdict {
            Some(it) => (!it.passed).then(|| Failure { tick: it.tick, report: it.to_string() }),
            None => {
                replay.verify().err().map(|it| Failure { tick: it.tick, report: it.to_string() })
            }
        },
        outcome: Outcome::of(&replay.end),
        ticks: replay.ticks(),
        players: Side::BOTH.map(|side| player_name(&replay, side)).join(" v "),
        difficulty: Side::BOTH
            .into_iter()
            .filter_map(|side| Some(skill(&replay, side)? as u32))
            .max(),
        longest_rally: MatchStats::of(&replay).longest_rally,
        lineage: Lineage::of(&replay),
        about: replay.about,
    });
    let reason = |error: StoreError| match error.cause {
        Cause::Parse(error) => format!("line {}: {}", error.line, error.message),
        cause => cause.to_string(),
    };
    Arc::new(summary.map_err(reason))
}

/// That with which `side` ended the match, if its player goes by one.
fn skill(replay: &Replay, side: Side) -> Option<f64> {
    let has_skill = matches!(
        replay.about.players.of(side),
        PlayerId::BuiltIn(PlayerKind::Ai | PlayerKind::Follower)
    );
    has_skill.then(|| replay.tuning.latest().number(side.params().skill))
}

fn player_name(replay: &Replay, side: Side) -> String {
    match (replay.about.players.of(side), skill(replay, side)) {
        (PlayerId::BuiltIn(kind), Some(skill)) => {
            format!("{} {}", skill_name(skill), player_title(*kind))
        }
        (PlayerId::BuiltIn(kind), None) => player_title(*kind).to_owned(),
        (bot, _) => bot.to_string(),
    }
}
