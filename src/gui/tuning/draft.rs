//! A preset as it has been tuned, and the two of those that are A and B.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::gui::choices::seat_params;
use crate::params::{BUILT_IN, Param, ParamError, Params, Preset, Side};

/// Where a preset comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PresetSource {
    BuiltIn(String),
    File(PathBuf),
    /// Format version 1 calls it `Nowhere`.
    #[serde(alias = "Nowhere")]
    Replay,
}

/// A preset and the values that it has been tuned to.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub source: PresetSource,
    /// Shared between undo steps, since a description can be long.
    pub preset: Arc<Preset>,
    pub params: Params,
    /// A seat's parameters that were set by hand. They count before the person's choices.
    pub pinned: BTreeSet<Param>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(PresetSource::BuiltIn(BUILT_IN[0].0.to_owned()), Preset::standard().into())
    }
}

impl Draft {
    pub fn of(source: PresetSource, preset: Arc<Preset>) -> Self {
        Self { source, params: preset.params.clone(), preset, pinned: BTreeSet::new() }
    }

    pub fn is_modified(&self) -> bool {
        self.params != self.preset.params
    }

    /// Pins those of `params` that choices could lie over.
    pub fn pin(&mut self, params: impl IntoIterator<Item = Param>) {
        let seats = Side::BOTH.map(seat_params);
        self.pinned.extend(params.into_iter().filter(|param| seats.as_flattened().contains(param)));
    }

    /// The preset as it would be saved now.
    pub fn as_preset(&self) -> Preset {
        Preset { params: self.params.clone(), ..Preset::clone(&self.preset) }
    }

    /// Takes the values of `newer`, apart from those that have been tuned here.
    pub fn follow(&mut self, newer: &Arc<Preset>) -> Result<(), ParamError> {
        let merged = newer.params.with(&self.params.changes_from(&self.preset.params));
        self.preset = newer.clone();
        self.params = merged?;
        Ok(())
    }
}

/// All that one undo step brings back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AbSlots {
    pub active: Draft,
    /// The other of A and B, once there are two.
    pub spare: Option<Draft>,
    pub on_b: bool,
}

impl AbSlots {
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

    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        std::iter::once(&self.active).chain(&self.spare)
    }

    pub fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        std::iter::once(&mut self.active).chain(&mut self.spare)
    }
}
