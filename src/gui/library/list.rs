//! A folder of replays as a list. Names come at once; what is inside each file fills in from
//! another thread, newest first.

use std::path::{Path, PathBuf};

use egui::Context;

use super::entry::{Entry, Health};
use super::favourites::Favourites;
use super::order::{Column, Row, in_families};
use super::scan::{Found, scan};
use crate::gui::job::{Crashed, Job, Report};

pub struct ReplayList {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// The entries that match the search, in the order shown.
    shown: Vec<Row>,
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

    /// Its entry, and how many of its forebears are above it.
    pub fn row(&self, row: usize) -> (&Entry, usize) {
        let Row { entry, depth } = self.shown[row];
        (&self.entries[entry], depth)
    }

    pub fn parent_of(&self, entry: &Entry) -> Option<&Entry> {
        self.entries.get(entry.parent?)
    }

    /// Brings each entry's star up to date.
    pub fn mark(&mut self, favourites: &Favourites) {
        for entry in &mut self.entries {
            entry.is_favourite = favourites.has(&entry.path);
        }
        self.arrange();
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
        let downward = column.starts_downward();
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

    pub fn poll(&mut self, now: f64, favourites: &Favourites) -> Result<(), Crashed> {
        // Sorting thousands of rows on every frame would be felt, and they would never hold still.
        const ARRANGE_EVERY_SECONDS: f64 = 0.5;
        let Some(scan) = &self.scan else { return Ok(()) };
        let (mut is_due, mut outcome) = (now - self.arranged_at > ARRANGE_EVERY_SECONDS, Ok(()));
        for report in scan.take() {
            match report {
                Report::Partial(Found::Files(entries)) => {
                    self.entries = entries;
                    self.mark(favourites);
                }
                Report::Partial(Found::Parents(parents)) => {
                    for (entry, parent) in self.entries.iter_mut().zip(parents) {
                        entry.parent = parent;
                    }
                    is_due = true;
                }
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
        let mut sorted: Vec<_> = (0..self.entries.len()).filter(matches).collect();
        let (column, downward) = self.sort;
        sorted.sort_by(|a, b| {
            let order = column.compare(&self.entries[*a], &self.entries[*b]);
            if downward { order.reverse() } else { order }
        });
        self.shown = in_families(&self.entries, &sorted, column);
    }
}
