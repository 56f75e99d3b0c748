//! The file that keeps unsaved tuning, in terms of the formats that are kept stable anyway.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::{AbSlots, Draft, PresetSource};
use crate::format::Version;
use crate::gui::persisted::Update;
use crate::gui::undo::History;
use crate::params::{Param, Preset};
use crate::store::{self, Cause, StoreError};

/// So that a tuning which a preset has displaced is still an undo away after a restart.
const KEPT_UNDO_STEPS: usize = 50;

pub type TuningHistory = History<AbSlots>;

/// The part of a [`TuningHistory`] that is kept.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "StoredTuning")]
pub struct SavedTuning {
    pub slots: AbSlots,
    pub undo: Vec<AbSlots>,
}

impl SavedTuning {
    pub fn of(history: &TuningHistory) -> Self {
        let steps = history.undo_steps();
        let undo = steps[steps.len().saturating_sub(KEPT_UNDO_STEPS)..].to_vec();
        Self { slots: history.current().clone(), undo }
    }
}

impl Update for SavedTuning {
    fn followed_by(self, newer: Self) -> Self {
        newer
    }

    /// Steps with many huge presets may not all fit. The oldest are then left out.
    fn write(&self, path: &Path) -> Result<(), StoreError> {
        let mut undo = &self.undo[..];
        loop {
            match store::write_kept(path, &StoredTuning::new(&self.slots, undo)) {
                Err(StoreError { cause: Cause::TooLarge(_), .. }) if !undo.is_empty() => {
                    undo = &undo[undo.len().div_ceil(2)..];
                }
                written => return written,
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTuning {
    version: Version,
    /// The text of each preset that a draft refers to, once.
    #[serde(default)]
    presets: Vec<String>,
    desk: StoredSlots,
    undo: Vec<StoredSlots>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSlots {
    active: StoredDraft,
    spare: Option<StoredDraft>,
    on_b: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDraft {
    place: PresetSource,
    preset: StoredPreset,
    changes: Vec<String>,
    #[serde(default)]
    pinned: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPreset {
    Index(usize),
    /// Format version 1 has the text in every draft.
    Text(String),
}

impl StoredTuning {
    fn new(slots: &AbSlots, undo: &[AbSlots]) -> Self {
        let mut presets: Vec<Arc<Preset>> = Vec::new();
        let mut store_draft = |draft: &Draft| {
            let index =
                presets.iter().position(|known| *known == draft.preset).unwrap_or_else(|| {
                    presets.push(draft.preset.clone());
                    presets.len() - 1
                });
            let changes = draft.params.changes_from(&draft.preset.params);
            StoredDraft {
                place: draft.source.clone(),
                preset: StoredPreset::Index(index),
                changes: changes.iter().map(|(param, value)| format!("{param}={value}")).collect(),
                pinned: draft.pinned.iter().map(ToString::to_string).collect(),
            }
        };
        let mut store = |slots: &AbSlots| StoredSlots {
            active: store_draft(&slots.active),
            spare: slots.spare.as_ref().map(&mut store_draft),
            on_b: slots.on_b,
        };
        let (desk, undo) = (store(slots), undo.iter().map(store).collect());
        Self {
            version: Version,
            presets: presets.iter().map(|it| it.to_ron()).collect(),
            desk,
            undo,
        }
    }
}

impl TryFrom<StoredTuning> for SavedTuning {
    type Error = String;

    fn try_from(stored: StoredTuning) -> Result<Self, String> {
        let read = |text: &String| Preset::from_ron(text).map(Arc::new).map_err(|it| it.message);
        let presets = stored.presets.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let load_draft = |draft: StoredDraft| {
            let preset = match &draft.preset {
                StoredPreset::Index(index) => {
                    presets.get(*index).ok_or("a preset is missing")?.clone()
                }
                StoredPreset::Text(text) => read(text)?,
            };
            let changes: Vec<_> = draft.changes.iter().map(String::as_str).collect();
            let params = preset.params.with_text(&changes).map_err(|error| error.to_string())?;
            let pinned = draft.pinned.iter().map(|name| name.parse::<Param>());
            let pinned = pinned.collect::<Result<_, _>>().map_err(|error| error.to_string())?;
            Ok::<_, String>(Draft { source: draft.place, preset, params, pinned })
        };
        let load = |slots: StoredSlots| {
            let spare = slots.spare.map(load_draft).transpose()?;
            Ok::<_, String>(AbSlots { active: load_draft(slots.active)?, spare, on_b: slots.on_b })
        };
        let undo = stored.undo.into_iter().map(load).collect::<Result<_, _>>()?;
        Ok(Self { slots: load(stored.desk)?, undo })
    }
}
