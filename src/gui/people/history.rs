//! The matches that people have played here, summed up file by file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::analysis::{Records, RuleSet};
use crate::balance::Progress;
use crate::params::{Device, Side};
use crate::replay::{PersonNumber, Replay};
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::store::{self, Stamp};

/// A profile rests on a person's latest matches, until they come to this much play or this many.
const RECENT_TICKS: Tick = 20 * 60 * TICKS_PER_SECOND;
const RECENT_MATCHES: usize = 40;

/// A person on one device. Each has a profile of its own.
pub type Hand = (PersonNumber, Device);

/// One side of one match, which a person played.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub path: PathBuf,
    pub side: Side,
    pub date: Timestamp,
    hand: Hand,
    ticks: Tick,
    records: Option<(RuleSet, Records)>,
}

#[derive(Debug, Default)]
pub struct History {
    files: HashMap<PathBuf, (Stamp, Vec<Played>)>,
    records: HashMap<(PersonNumber, RuleSet), Records>,
}

impl History {
    /// The history of `folder` as it is now. Only files that have changed since `self` are read.
    pub fn rescanned(&self, folder: &Path, progress: &Progress) -> Self {
        let paths = if folder.is_dir() { store::find_replays(folder) } else { Vec::new() };
        let mut history = Self::default();
        // The library is where a file that cannot be read is reported.
        for path in paths.into_iter().flatten().take_while(|_| !progress.is_cancelled()) {
            let Some(stamp) = Stamp::of(&path) else { continue };
            let played = match self.files.get(&path) {
                Some((known, played)) if *known == stamp => played.clone(),
                _ => store::read_replay(&path).map_or(Vec::new(), |it| played_in(&path, &it)),
            };
            for Played { hand: (person, _), records, .. } in &played {
                if let Some((rules, records)) = records {
                    let best = history.records.entry((*person, rules.clone())).or_default();
                    *best = best.best(*records);
                }
            }
            history.files.insert(path, (stamp, played));
        }
        history
    }

    pub fn records(&self, person: PersonNumber, rules: RuleSet) -> Option<Records> {
        self.records.get(&(person, rules)).copied()
    }

    /// The latest matches of each hand, newest first.
    pub fn recent(&self) -> BTreeMap<Hand, Vec<Played>> {
        let mut all: Vec<_> = self.files.values().flat_map(|(_, played)| played).collect();
        all.sort_by_key(|it| Reverse((it.date, &it.path)));
        let mut recent = BTreeMap::<Hand, Vec<Played>>::new();
        for played in all {
            let kept = recent.entry(played.hand).or_default();
            let ticks: u64 = kept.iter().map(|it| u64::from(it.ticks)).sum();
            if kept.len() < RECENT_MATCHES && ticks < RECENT_TICKS.into() {
                kept.push(played.clone());
            }
        }
        recent
    }
}

/// Up to here a branch is a copy of its source.
pub fn first_own_tick(replay: &Replay) -> Tick {
    replay.about.source.as_ref().map_or(0, |source| source.tick)
}

fn played_in(path: &Path, replay: &Replay) -> Vec<Played> {
    let about = &replay.about;
    let device = |side| about.last_device(side);
    // Version 1 did not say who was who.
    let is_ambiguous = about.persons[0] == about.persons[1]
        && Side::BOTH.into_iter().all(|it| device(it).is_some());
    let played = |side: Side| {
        Some(Played {
            path: path.to_owned(),
            side,
            date: about.recorded.unwrap_or_default(),
            hand: (about.persons[side], device(side)?),
            ticks: replay.ticks().saturating_sub(first_own_tick(replay)),
            records: Records::of(replay, side).map(|it| (RuleSet::of(replay.tuning.initial()), it)),
        })
    };
    // A clip holds no play of its own.
    let counts = replay.start.is_none() && !about.slowed && !is_ambiguous;
    Side::BOTH.into_iter().filter(|_| counts).filter_map(played).collect()
}
