//! Which replay of a list each branch or clip was made from.
//!
//! A replay names its source, but files are renamed and deleted, and their names are used again. So
//! the name counts only for a file with the same seed. Failing that, the parent is the replay that
//! first played the last checkpoint that the two share, unless both name the same source.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use crate::replay::Replay;
use crate::sim::{State, Tick};

/// What one replay's parent and children can be found by.
#[derive(Debug)]
pub struct Lineage {
    seed: u64,
    /// Its source's name.
    source: Option<String>,
    /// The hash of its last checkpoint in its source, were it a clip, and were it a branch.
    inherited: [Option<u64>; 2],
    /// The hashes of the checkpoints that come after it parts from any source.
    own: Vec<u64>,
}

impl Lineage {
    pub fn of(replay: &Replay) -> Self {
        let hash = |tick: Tick, State { ball, paddles, .. }: &State| {
            let mut hasher = DefaultHasher::new();
            (replay.seed, tick, [ball.y, ball.vx, ball.vy, paddles[0], paddles[1]])
                .hash(&mut hasher);
            hasher.finish()
        };
        let source = replay.about.source.as_ref();
        let parts_at = source.map_or(0, |source| source.tick);
        // One that parts at tick 0 may be a clip, all of which was first played by its source.
        let may_be_all_copied = source.is_some() && parts_at == 0;
        let shared = if may_be_all_copied {
            &replay.checkpoints[..]
        } else {
            replay.checkpoints_to(parts_at)
        };
        let own = &replay.checkpoints[shared.len()..];
        Self {
            seed: replay.seed,
            source: source.map(|source| source.replay.clone()),
            inherited: [
                source.and(replay.start).map(|start| hash(parts_at, &start)),
                shared.last().map(|last| hash(last.state.tick, &last.state)),
            ],
            own: own.iter().map(|it| hash(it.state.tick, &it.state)).collect(),
        }
    }

    fn source_stem(&self) -> Option<&str> {
        self.source.as_deref().map(|name| name.strip_suffix(".ron").unwrap_or(name))
    }
}

/// A file of the list. It has no lineage until it has been read.
pub struct Member<'a> {
    pub path: &'a Path,
    pub lineage: Option<&'a Lineage>,
}

/// The index of each member's parent. Following them never leads in a circle.
pub fn parents(members: &[Member<'_>]) -> Vec<Option<usize>> {
    let mut parents = parents_by_name(members);
    add_parents_by_content(members, &mut parents);
    break_circles(&mut parents);
    parents
}

fn parents_by_name(members: &[Member<'_>]) -> Vec<Option<usize>> {
    let by_path: HashMap<_, _> =
        members.iter().enumerate().map(|(index, it)| (it.path.as_os_str(), index)).collect();
    let parent_of = |child: &Member<'_>| {
        let Lineage { seed, source: Some(name), .. } = child.lineage? else { return None };
        // The window names a source with its extension, and `clip` without.
        [name.clone(), format!("{name}.ron")].iter().find_map(|name| {
            let index = *by_path.get(child.path.with_file_name(name).as_os_str())?;
            let parent = &members[index];
            (parent.lineage?.seed == *seed && parent.path != child.path).then_some(index)
        })
    };
    members.iter().map(parent_of).collect()
}

fn add_parents_by_content(members: &[Member<'_>], parents: &mut [Option<usize>]) {
    let read = || members.iter().enumerate().filter_map(|(index, it)| Some((index, it.lineage?)));
    let orphans: Vec<_> =
        read().filter(|(index, it)| it.source.is_some() && parents[*index].is_none()).collect();
    let seeds: HashSet<_> = orphans.iter().map(|(_, orphan)| orphan.seed).collect();
    let wanted: HashSet<_> = orphans.iter().flat_map(|(_, it)| it.inherited).flatten().collect();
    let mut owners = HashMap::new();
    for (index, lineage) in read().filter(|(_, it)| seeds.contains(&it.seed)) {
        for hash in lineage.own.iter().filter(|hash| wanted.contains(hash)) {
            // A what-if may go on as its source did, so an original comes first.
            if lineage.source.is_none() || !owners.contains_key(hash) {
                owners.insert(*hash, (index, lineage));
            }
        }
    }
    for (index, orphan) in orphans {
        let owner = orphan.inherited.iter().flatten().find_map(|it| owners.get(it));
        let parent = owner.filter(|(_, owner)| owner.source_stem() != orphan.source_stem());
        parents[index] = parent.map(|(parent, _)| *parent);
    }
}

fn break_circles(parents: &mut [Option<usize>]) {
    let mut reached_from = vec![None; parents.len()];
    for start in 0..parents.len() {
        let mut at = start;
        while reached_from[at].is_none() {
            reached_from[at] = Some(start);
            match parents[at] {
                Some(parent) if reached_from[parent] == Some(start) => parents[at] = None,
                Some(parent) => at = parent,
                None => {}
            }
        }
    }
}
