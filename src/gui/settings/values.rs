use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::format::Version;
use crate::gui::choices::Choices;
use crate::gui::input::Bindings;
use crate::gui::roster::Roster;
use crate::params::Players;
use crate::render::{DrawOptions, Effects, Overlays};

/// The user's choices that are no part of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version,
    pub theme: ThemeChoice,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub trail: bool,
    pub flash: bool,
    /// Overrides a preset's effects, all of them.
    pub less_motion: bool,
    /// Whether a line under the court says why a point was lost.
    pub explain_misses: bool,
    pub overlays: Overlays,
    pub panels_hidden: bool,
    pub keys: Bindings,
    pub choices: Choices,
    pub people: Roster,
    /// Format version 1 had this in place of `choices`.
    #[serde(skip_serializing)]
    players: Option<Players>,
    /// The size of the interface, in percent.
    pub scale: u16,
    pub window_size: (u16, u16),
    /// Where "Save as test" last wrote.
    pub test_folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    System,
    Dark,
    Light,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            theme: ThemeChoice::System,
            volume: 60,
            muted: false,
            trail: true,
            flash: true,
            less_motion: false,
            explain_misses: true,
            overlays: Overlays::default(),
            panels_hidden: false,
            keys: Bindings::default(),
            choices: Choices::default(),
            people: Roster::default(),
            players: None,
            scale: 100,
            window_size: (1360, 800),
            test_folder: None,
        }
    }
}

impl Settings {
    /// From 0 to 1, or `None` while there is nothing to hear.
    pub fn loudness(&self) -> Option<f32> {
        (!self.muted && self.volume > 0).then(|| f32::from(self.volume.min(100)) / 100.0)
    }

    /// The parts of the court's drawing that are the user's to choose.
    pub fn draw_options(&self) -> DrawOptions<'static> {
        let Self { trail, flash, less_motion, overlays, .. } = *self;
        let effects =
            if less_motion { Effects::default() } else { Effects { trail, flash, motion: true } };
        DrawOptions { effects, overlays, prompts: true, ..DrawOptions::default() }
    }

    /// Settings as they were read, in today's terms.
    pub(super) fn migrated(mut self) -> Self {
        if let Some(players) = self.players.take() {
            self.choices = Choices::from_players(players);
        }
        self
    }
}

impl From<ThemeChoice> for egui::ThemePreference {
    fn from(choice: ThemeChoice) -> Self {
        match choice {
            ThemeChoice::System => Self::System,
            ThemeChoice::Dark => Self::Dark,
            ThemeChoice::Light => Self::Light,
        }
    }
}
