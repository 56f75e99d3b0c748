//! A folder of replays as a list. Names come at once; what is inside each file fills in from
//! another thread, newest first.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::Context;

use super::entry::{Contents, Entry, Health, Summary, read_contents};
use crate::gui::job::{Crashed, Job, Report, Reporter};
use crate::store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Date,
    Players,
    Preset,
    Score,
    Length,
    Result,
}

enum Found {
    Files(Vec<Entry>),
    Contents(usize, Contents),
}

pub struct ReplayList {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// The entries that match the search, in the order shown.
    shown: Vec<usize>,
    /// How many entries have each [`Health`].
    counts: [usize; 4],
    search: String,
    /// The column to sort by, and whether downward.
    sort: (Column, bool),
    scan: Option<Job<Found>>,
    arranged_at: f64,
}

impl ReplayList {
    /// Nothing is read until the first [`Self::rescan`].
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            entries: Vec::new(),
            shown: Vec::new(),
            counts: [0; 4],
            search: String::new(),
            sort: (Column::Date, true),
            scan: None,
            arranged_at: 0.0,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// How many entries match the search.
    pub fn rows(&self) -> usize {
        self.shown.len()
    }

    pub fn row(&self, row: usize) -> &Entry {
        &self.entries[self.shown[row]]
    }

    pub fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn count(&self, health: Health) -> usize {
        self.counts[health as usize]
    }

    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn sort(&self) -> (Column, bool) {
        self.sort
    }

    pub fn set_search(&mut self, search: String) {
        self.search = search;
        self.arrange();
    }

    /// Sorts by `column`, or turns the order round if it already does.
    pub fn sort_by(&mut self, column: Column) {
        let downward = matches!(column, Column::Date | Column::Length | Column::Score);
        self.sort = (column, if column == self.sort.0 { !self.sort.1 } else { downward });
        self.arrange();
    }

    /// Lists the folder again, and reads and verifies the files that have changed, or `all`.
    pub fn rescan(&mut self, ctx: &Context, all: bool) {
        let read = self.entries.iter().filter(|entry| !all && entry.contents.is_some());
        let known = read.map(|entry| (entry.path.clone(), entry.clone())).collect();
        let folder = self.folder.clone();
        self.scan = Some(Job::spawn(ctx, move |reporter| scan(&folder, known, reporter)));
    }

    pub fn poll(&mut self, now: f64) -> Result<(), Crashed> {
        // Sorting thousands of rows on every frame would be felt, and they would never hold still.
        const ARRANGE_EVERY_SECONDS: f64 = 0.5;
        let Some(scan) = &self.scan else { return Ok(()) };
        let (mut is_due, mut outcome) = (now - self.arranged_at > ARRANGE_EVERY_SECONDS, Ok(()));
        for report in scan.take() {
            match report {
                Report::Partial(Found::Files(entries)) => (self.entries, is_due) = (entries, true),
                Report::Partial(Found::Contents(index, contents)) => {
                    self.entries[index].fill(contents);
                }
                Report::Ended(ended) => (self.scan, is_due, outcome) = (None, true, ended),
            }
        }
        if is_due {
            self.arranged_at = now;
            self.arrange();
        }
        outcome
    }

    fn arrange(&mut self) {
        self.counts = [0; 4];
        for entry in &self.entries {
            self.counts[entry.health() as usize] += 1;
        }
        let search = self.search.to_lowercase();
        let matches = |index: &usize| {
            search.split_whitespace().all(|word| self.entries[*index].words.contains(word))
        };
        self.shown = (0..self.entries.len()).filter(matches).collect();
        let (column, downward) = self.sort;
        self.shown.sort_by(|a, b| {
            let (a, b) = (&self.entries[*a], &self.entries[*b]);
            let players = |s: &Summary| s.about.players.to_string();
            let order = match column {
                Column::Name => a.words.cmp(&b.words),
                Column::Date => a.date.cmp(&b.date),
                Column::Players => a.summary().map(players).cmp(&b.summary().map(players)),
                Column::Preset => {
                    a.summary().map(|s| &s.about.preset).cmp(&b.summary().map(|s| &s.about.preset))
                }
                Column::Score => {
                    a.summary().map(|s| s.outcome.score).cmp(&b.summary().map(|s| s.outcome.score))
                }
                Column::Length => a.summary().map(|s| s.ticks).cmp(&b.summary().map(|s| s.ticks)),
                Column::Result => a.health().cmp(&b.health()),
            };
            if downward { order.reverse() } else { order }
        });
    }
}

fn scan(folder: &Path, mut known: HashMap<PathBuf, Entry>, reporter: &Reporter<Found>) {
    let files = if folder.is_dir() { store::find_replays(folder) } else { Vec::new() };
    let list = |file: Result<PathBuf, store::StoreError>| {
        let fresh = Entry::new(folder, file.unwrap_or_else(|error| error.path));
        known.remove(&fresh.path).filter(|old| old.stamp == fresh.stamp).unwrap_or(fresh)
    };
    let mut entries: Vec<_> = files.into_iter().map(list).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.date));
    let unread = entries.iter().enumerate().filter(|(_, entry)| entry.contents.is_none());
    let unread: Vec<_> = unread.map(|(index, entry)| (index, entry.path.clone())).collect();
    reporter.send(Found::Files(entries));

    for (index, path) in unread.into_iter().take_while(|_| !reporter.is_cancelled()) {
        reporter.send(Found::Contents(index, read_contents(&path)));
    }
}
