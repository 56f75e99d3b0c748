use egui::Color32;

use crate::balance::{Comparison, MatchBatch};
use crate::gui::theme::Palette;
use crate::params::{Params, Players};

/// What the tab measures.
#[derive(Clone, Debug, PartialEq)]
pub struct BalanceInputs {
    pub tunings: Tunings,
    /// Who plays in the Play tab.
    pub players: Players,
    pub preset_name: String,
    /// The tuning whose look a match is watched in.
    pub look: Params,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    A,
    B,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
        }
    }

    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::A => palette.accent,
            Self::B => palette.changed,
        }
    }
}

/// The tuning that is showing and, while A and B play differently, the other of the two.
/// Both have the default look, so that a change of look puts no result out of date.
#[derive(Clone, Debug, PartialEq)]
pub struct Tunings {
    pub params: Params,
    pub(super) spare: Option<Params>,
    /// The one that `params` is. A tuning by itself counts as A.
    pub(super) slot: Slot,
}

impl Tunings {
    pub fn new(params: Params, slot: Slot, spare: Option<Params>) -> Self {
        let default = Params::default();
        let params = with_look_of(params, &default);
        let spare = spare.map(|it| with_look_of(it, &default)).filter(|it| *it != params);
        Self { slot: if spare.is_some() { slot } else { Slot::A }, params, spare }
    }

    /// The one that is showing comes first.
    pub(super) fn each(&self) -> impl Iterator<Item = (Slot, &Params)> {
        let spare = self.spare.as_ref().map(|spare| (self.slot.other(), spare));
        std::iter::once((self.slot, &self.params)).chain(spare)
    }

    /// A against B, if there are both.
    pub(super) fn comparison(&self, batch: MatchBatch) -> Option<Comparison> {
        let [shown, spare] = [&self.params, self.spare.as_ref()?].map(MatchBatch::finite);
        Some(match self.slot {
            Slot::A => Comparison::new(shown, spare, batch),
            Slot::B => Comparison::new(spare, shown, batch),
        })
    }
}

/// `params`, with all that has no bearing on play taken from `other`.
pub(super) fn with_look_of(params: Params, other: &Params) -> Params {
    let mut look = other.changes_from(&params);
    look.retain(|(param, _)| !param.bears_on_play());
    params.with(&look).unwrap_or(params)
}
