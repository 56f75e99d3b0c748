//! Reads a folder of replays on another thread: the names at once, and then each file, newest first.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::entry::{Contents, Entry, read_contents};
use super::lineage::{self, Member};
use crate::gui::job::Reporter;
use crate::store;

/// Parents are looked for after this many files, and again each time that four times as many are read.
const FIRST_LINKING: usize = 64;

pub enum Found {
    Files(Vec<Entry>),
    Contents(usize, Contents),
    /// For each entry.
    Parents(Vec<Option<usize>>),
}

/// An entry that is `known` is not read again unless its file has changed.
pub fn scan(folder: &Path, mut known: HashMap<PathBuf, Entry>, reporter: &Reporter<Found>) {
    let files = if folder.is_dir() { store::find_replays(folder) } else { Vec::new() };
    let list = |file: Result<PathBuf, store::StoreError>| {
        let fresh = Entry::new(folder, file.unwrap_or_else(|error| error.path));
        known.remove(&fresh.path).filter(|old| old.stamp == fresh.stamp).unwrap_or(fresh)
    };
    let mut entries: Vec<_> = files.into_iter().map(list).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.date));
    let mut files: Vec<_> =
        entries.iter().map(|it| (it.path.clone(), it.contents.clone())).collect();
    for (entry, parent) in entries.iter_mut().zip(parents(&files)) {
        entry.parent = parent;
    }
    reporter.send(Found::Files(entries));

    let unread: Vec<_> = (0..files.len()).filter(|index| files[*index].1.is_none()).collect();
    let mut next_linking = FIRST_LINKING;
    for (read, &index) in (1..).zip(&unread).take_while(|_| !reporter.is_cancelled()) {
        let contents = read_contents(&files[index].0);
        files[index].1 = Some(contents.clone());
        reporter.send(Found::Contents(index, contents));
        if read == next_linking || read == unread.len() {
            reporter.send(Found::Parents(parents(&files)));
            next_linking *= 4;
        }
    }
}

fn parents(files: &[(PathBuf, Option<Contents>)]) -> Vec<Option<usize>> {
    let members = files.iter().map(|(path, contents)| {
        let summary = contents.as_deref().and_then(|contents| contents.as_ref().ok());
        Member { path, lineage: summary.map(|summary| &summary.lineage) }
    });
    lineage::parents(&members.collect::<Vec<_>>())
}
