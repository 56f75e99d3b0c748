//! The order of the list's rows: sorted, and each branch under its parent.

use std::cmp::Ordering;

use super::entry::{Entry, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Favourite,
    Name,
    Date,
    Players,
    Preset,
    Score,
    Length,
    Rally,
    Result,
}

impl Column {
    /// Whether a first click on its heading puts the most on top.
    pub fn starts_downward(self) -> bool {
        matches!(self, Self::Favourite | Self::Date | Self::Score | Self::Length | Self::Rally)
    }

    pub fn compare(self, a: &Entry, b: &Entry) -> Ordering {
        fn by<'a, T: Ord>(a: &'a Entry, b: &'a Entry, key: fn(&'a Summary) -> T) -> Ordering {
            a.summary().map(key).cmp(&b.summary().map(key))
        }
        match self {
            Self::Favourite => a.is_favourite.cmp(&b.is_favourite),
            Self::Name => a.words.cmp(&b.words),
            Self::Date => a.date.cmp(&b.date),
            Self::Players => by(a, b, |it| (it.difficulty, &it.players)),
            Self::Preset => by(a, b, |it| &it.about.preset),
            Self::Score => by(a, b, |it| it.outcome.score),
            Self::Length => by(a, b, |it| it.ticks),
            Self::Rally => by(a, b, |it| it.longest_rally),
            Self::Result => a.health().cmp(&b.health()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// The index of its entry.
    pub entry: usize,
    /// How many of its forebears are above it.
    pub depth: usize,
}

/// The entries that `sorted` lists, each followed by its children. A family goes where its first
/// member is, so that a new or a failing branch is not buried under an old match, but by name it
/// goes where its head is.
pub fn in_families(entries: &[Entry], sorted: &[usize], column: Column) -> Vec<Row> {
    let mut is_listed = vec![false; entries.len()];
    for &entry in sorted {
        is_listed[entry] = true;
    }
    let parent_of = |entry: usize| entries[entry].parent.filter(|parent| is_listed[*parent]);
    let mut children = vec![Vec::new(); entries.len()];
    for &entry in sorted {
        if let Some(parent) = parent_of(entry) {
            children[parent].push(entry);
        }
    }
    let (mut rows, mut is_placed) = (Vec::with_capacity(sorted.len()), vec![false; entries.len()]);
    let mut waiting = Vec::new();
    for &first in sorted {
        if is_placed[first] || column == Column::Name && parent_of(first).is_some() {
            continue;
        }
        let head = std::iter::successors(Some(first), |it| parent_of(*it)).last().unwrap_or(first);
        waiting.push(Row { entry: head, depth: 0 });
        while let Some(row) = waiting.pop() {
            is_placed[row.entry] = true;
            rows.push(row);
            let depth = row.depth + 1;
            waiting.extend(children[row.entry].iter().rev().map(|&entry| Row { entry, depth }));
        }
    }
    rows
}
