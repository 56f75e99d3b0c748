//! One file of a folder of replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use crate::format::text::printable;
use crate::replay::{About, Outcome};
use crate::sim::Tick;
use crate::store::{self, Cause, Stamp, StoreError, Watchable};

#[derive(Debug)]
pub struct Summary {
    pub about: About,
    pub outcome: Outcome,
    pub ticks: Tick,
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
}

impl Entry {
    pub fn new(folder: &Path, path: PathBuf) -> Self {
        let name = printable(
            &path.strip_prefix(folder).unwrap_or(&path).with_extension("").to_string_lossy(),
        );
        let stamp = Stamp::of(&path);
        let date =
            stamp.and_then(|stamp| Timestamp::try_from(stamp.modified).ok()).unwrap_or_default();
        Self { path, words: name.to_lowercase(), name, date, contents: None, stamp }
    }

    pub fn fill(&mut self, contents: Contents) {
        if let Ok(Summary { about, outcome, .. }) = &*contents {
            self.date = about.recorded.unwrap_or(self.date);
            let About { name, description, preset, players, .. } = about;
            self.words +=
                &format!(" {name} {description} {preset} {players} {outcome}").to_lowercase();
        }
        self.contents = Some(contents);
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.contents.as_deref()?.as_ref().ok()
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
        about: replay.about,
    });
    let reason = |error: StoreError| match error.cause {
        Cause::Parse(error) => format!("line {}: {}", error.line, error.message),
        cause => cause.to_string(),
    };
    Arc::new(summary.map_err(reason))
}
