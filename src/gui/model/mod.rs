//! All that the window knows. Nothing here draws.

mod axis;
mod dialog;
mod forecaster;
mod job;
mod keeper;
mod kept;
mod lab;
mod library;
mod live;
mod notices;
mod plan;
mod scene;
mod settings;
mod shelf;
mod stage;
mod study;
mod transport;
mod viewer;
mod workbench;

pub use crate::analysis::{HIT_BINS, MatchStats, hit_bin};
pub use axis::{round_step, thinned};
pub use dialog::{Browse, Dialog, Form, Purpose};
pub use forecaster::{Forecast, Forecaster};
pub use job::{Job, Reporter};
pub use keeper::Keeper;
pub use kept::Kept;
pub use lab::Lab;
pub use library::{Column, Entry, Health, Library};
pub use live::Live;
pub use notices::Notices;
pub use plan::Plan;
pub use scene::Scene;
pub use settings::{Overlays, Settings, ThemeChoice};
pub use shelf::{Shelf, Shelved};
pub use stage::Stage;
pub use study::Study;
pub use transport::{Motion, SPEEDS, Transport};
pub use viewer::{Viewer, WhatIf};
pub use workbench::{Desk, Draft, Place, Workbench};

use std::path::PathBuf;

use super::input::{Command, Section};
use crate::params::{Params, Players};
use crate::store::{Home, StoreError, Trashed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Replays,
    Balance,
}

/// What work on another thread has come back with.
pub enum Errand {
    Opened(Box<Viewer>),
    Recovered(Result<PathBuf, StoreError>),
    Picked(Option<PathBuf>),
    Failed(String),
}

pub struct Model {
    pub ctx: egui::Context,
    pub home: Home,
    pub settings: Settings,
    pub tab: Tab,
    pub bench: Workbench,
    pub shelf: Shelf,
    /// Who plays the next match.
    pub players: Players,
    pub next_seed: u64,
    /// The match behind the title screen.
    pub attract: Live,
    /// `None` on the title screen.
    pub live: Option<Live>,
    /// Matches that are over and could not be written.
    pub unsaved: Vec<Live>,
    /// The replay that is open in the Replays tab, in place of the library.
    pub viewer: Option<Viewer>,
    pub library: Library,
    pub deleted: Vec<Trashed>,
    pub lab: Lab,
    pub forecaster: Forecaster,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub errands: Vec<Job<Errand>>,
}

impl Model {
    pub fn stage(&self) -> Option<Stage<'_>> {
        match (self.tab, &self.live) {
            (Tab::Play, None) => Some(Stage::Title(&self.attract)),
            (Tab::Play, Some(live)) => {
                Some(live.review.as_ref().map_or(Stage::Live(live), Stage::Viewer))
            }
            (Tab::Replays, _) => self.viewer.as_ref().map(Stage::Viewer),
            (Tab::Balance, _) => None,
        }
    }

    /// The replay on the court, be it a file or the match in hand scrubbed back.
    pub fn shown_viewer(&self) -> Option<&Viewer> {
        match self.stage()? {
            Stage::Viewer(viewer) => Some(viewer),
            _ => None,
        }
    }

    pub fn shown_viewer_mut(&mut self) -> Option<&mut Viewer> {
        match self.tab {
            Tab::Play => self.live.as_mut()?.review.as_mut(),
            Tab::Replays => self.viewer.as_mut(),
            Tab::Balance => None,
        }
    }

    /// The values that the panels show, and those against which they are marked as changed.
    pub fn shown_params(&self) -> (Params, Params) {
        match self.shown_viewer() {
            Some(viewer) => (viewer.params(), viewer.recorded_params()),
            None => (self.bench.params().clone(), self.bench.draft().preset.params.clone()),
        }
    }

    /// Who the panels show as playing.
    pub fn shown_players(&self) -> Players {
        self.shown_viewer().map_or(self.players, |viewer| viewer.replay.about.players.stand_ins())
    }

    /// The file of the preset in hand, if it has one that can be read.
    pub fn preset_file(&self) -> Option<PathBuf> {
        match self.shelf.get(&self.bench.draft().place)? {
            Shelved { place: Place::File(path), preset: Ok(_), .. } => Some(path.clone()),
            _ => None,
        }
    }

    /// Why a match is not safe on disk, if one is not.
    pub fn recording_failure(&self) -> Option<&str> {
        self.unsaved.iter().chain(&self.live).find_map(|live| live.keeper.failure.as_deref())
    }

    /// Whether `command` would do anything now.
    pub fn can(&self, command: Command) -> bool {
        use Command::*;
        let stage = self.stage();
        let is_tuning = self.shown_viewer().is_none() && self.tab != Tab::Replays;
        match (command, stage) {
            (Undo, _) => is_tuning && self.bench.can_undo(),
            (Redo, _) => is_tuning && self.bench.can_redo(),
            (ResetAll, _) => is_tuning && self.bench.draft().is_modified(),
            (RenamePreset | DeletePreset, _) => is_tuning && self.preset_file().is_some(),
            (FlipAb | SavePreset | SavePresetAs | DuplicatePreset, _) => is_tuning,
            (UndoDelete, _) => !self.deleted.is_empty(),
            (PlayPause | Restart | HidePanels | ShowPath, _) => stage.is_some(),
            (TakeOver, _) => matches!(stage, Some(Stage::Viewer(_))),
            _ if command.section() != Section::Timeline => true,
            (_, None | Some(Stage::Title(_))) => false,
            (Slower | Faster | SaveAsTest, _) | (_, Some(Stage::Viewer(_))) => true,
            // A finger that slips off an arrow key must not stop the game.
            (_, Some(Stage::Live(live))) => !(live.is_running() && live.has_a_person()),
        }
    }
}
