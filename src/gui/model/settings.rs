use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::format::Version;
use crate::gui::input::Bindings;
use crate::gui::theme::SMALLEST_WINDOW;
use crate::params::Players;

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
    pub overlays: Overlays,
    pub panels_hidden: bool,
    pub keys: Bindings,
    pub players: Players,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overlays {
    pub path: bool,
    pub hit_boxes: bool,
    pub targets: bool,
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
            overlays: Overlays::default(),
            panels_hidden: false,
            keys: Bindings::default(),
            players: Players::default(),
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

    pub fn opening_size(&self) -> [f32; 2] {
        const LARGEST: f32 = 8192.0;
        let (width, height) = self.window_size;
        [
            f32::from(width).clamp(SMALLEST_WINDOW[0], LARGEST),
            f32::from(height).clamp(SMALLEST_WINDOW[1], LARGEST),
        ]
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
