//! The tuning in hand, its A and B, and the way back from every change to them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::format::Version;
use crate::params::{BUILT_IN, Param, ParamError, Params, Preset};

const UNDO_STEPS: usize = 1000;
/// So that a tuning which a preset has displaced is still an undo away after a restart.
const KEPT_UNDO_STEPS: usize = 50;

/// Where a preset lives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    BuiltIn(String),
    File(PathBuf),
    /// Taken from a replay.
    Nowhere,
}

/// A preset and the values that it has been tuned to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredDraft", into = "StoredDraft")]
pub struct Draft {
    pub place: Place,
    pub preset: Preset,
    pub params: Params,
}

impl Draft {
    pub fn of(place: Place, preset: Preset) -> Self {
        Self { place, params: preset.params.clone(), preset }
    }

    pub fn is_modified(&self) -> bool {
        self.params != self.preset.params
    }

    /// The preset as it would be saved now.
    pub fn as_preset(&self) -> Preset {
        Preset { params: self.params.clone(), ..self.preset.clone() }
    }

    /// Takes the values of `newer`, apart from those that have been tuned here.
    pub fn follow(&mut self, newer: &Preset) -> Result<(), ParamError> {
        let merged = newer.params.with(&self.params.changes_from(&self.preset.params));
        self.preset = newer.clone();
        self.params = merged?;
        Ok(())
    }
}

/// A draft in terms of the formats that are kept stable anyway.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDraft {
    place: Place,
    preset: String,
    changes: Vec<String>,
}

impl From<Draft> for StoredDraft {
    fn from(draft: Draft) -> Self {
        let changes = draft.params.changes_from(&draft.preset.params);
        let changes = changes.iter().map(|(param, value)| format!("{param}={value}")).collect();
        Self { place: draft.place, preset: draft.preset.to_ron(), changes }
    }
}

impl TryFrom<StoredDraft> for Draft {
    type Error = String;

    fn try_from(stored: StoredDraft) -> Result<Self, String> {
        let preset = Preset::from_ron(&stored.preset).map_err(|error| error.message)?;
        let changes: Vec<_> = stored.changes.iter().map(String::as_str).collect();
        let params = preset.params.with_text(&changes).map_err(|error| error.to_string())?;
        Ok(Self { place: stored.place, preset, params })
    }
}

/// All that one undo step brings back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Desk {
    pub active: Draft,
    /// The other of A and B, once there are two.
    pub spare: Option<Draft>,
    pub on_b: bool,
}

impl Desk {
    /// Swaps A and B. The first flip makes B as a copy of A.
    pub fn flip(&mut self) {
        let other = self.spare.take().unwrap_or_else(|| self.active.clone());
        self.spare = Some(std::mem::replace(&mut self.active, other));
        self.on_b = !self.on_b;
    }

    /// Each parameter on which A and B differ, with A's values and B's.
    pub fn differences(&self) -> Option<(Vec<Param>, [&Params; 2])> {
        let (active, spare) = (&self.active.params, &self.spare.as_ref()?.params);
        let differing = active.changes_from(spare).into_iter().map(|(param, _)| param).collect();
        Some((differing, if self.on_b { [spare, active] } else { [active, spare] }))
    }

    pub fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        std::iter::once(&mut self.active).chain(&mut self.spare)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workbench {
    version: Version,
    desk: Desk,
    undo: Vec<Desk>,
    #[serde(skip)]
    redo: Vec<Desk>,
    /// True from a drag's first change to its end, during which changes join one undo step.
    #[serde(skip)]
    in_step: bool,
    #[serde(skip)]
    is_unwritten: bool,
}

impl Default for Workbench {
    fn default() -> Self {
        let active = Draft::of(Place::BuiltIn(BUILT_IN[0].0.to_owned()), Preset::standard());
        Self {
            version: Version,
            desk: Desk { active, spare: None, on_b: false },
            undo: Vec::new(),
            redo: Vec::new(),
            in_step: false,
            is_unwritten: false,
        }
    }
}

impl Workbench {
    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn draft(&self) -> &Draft {
        &self.desk.active
    }

    pub fn params(&self) -> &Params {
        &self.desk.active.params
    }

    /// Makes a change that can be undone. Changes join one step until [`Self::end_step`].
    pub fn change(&mut self, change: impl FnOnce(&mut Desk)) {
        let before = self.desk.clone();
        change(&mut self.desk);
        if self.desk == before {
            return;
        }
        if !self.in_step {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS - 1));
            self.undo.push(before);
        }
        self.redo.clear();
        (self.in_step, self.is_unwritten) = (true, true);
    }

    pub fn end_step(&mut self) {
        // A drag that came back to where it began is no step.
        if std::mem::take(&mut self.in_step) && self.undo.last() == Some(&self.desk) {
            self.undo.pop();
        }
    }

    pub fn is_in_step(&self) -> bool {
        self.in_step
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        self.redo.extend(self.undo.pop().map(|desk| std::mem::replace(&mut self.desk, desk)));
        self.is_unwritten = true;
    }

    pub fn redo(&mut self) {
        self.end_step();
        self.undo.extend(self.redo.pop().map(|desk| std::mem::replace(&mut self.desk, desk)));
        self.is_unwritten = true;
    }

    /// The preset at `from` is now `preset` at `to`. That is no step, and holds in the history too,
    /// so that an undo brings back values but never a stale idea of the file.
    pub fn preset_moved(&mut self, from: &Place, to: &Place, preset: &Preset) {
        let desks = std::iter::once(&mut self.desk).chain(&mut self.undo).chain(&mut self.redo);
        for draft in desks.flat_map(Desk::drafts_mut).filter(|draft| draft.place == *from) {
            self.is_unwritten |= from != to || draft.preset != *preset;
            (draft.place, draft.preset) = (to.clone(), preset.clone());
        }
    }

    /// What should be on disk, if it has changed since the last call.
    pub fn take_unwritten(&mut self) -> Option<Self> {
        std::mem::take(&mut self.is_unwritten).then(|| Self {
            desk: self.desk.clone(),
            undo: self.undo[self.undo.len().saturating_sub(KEPT_UNDO_STEPS)..].to_vec(),
            ..Self::default()
        })
    }
}
