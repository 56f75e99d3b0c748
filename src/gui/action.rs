use std::path::PathBuf;

use super::input::Command;
use super::model::{Browse, Column, Dialog, Place, Plan, Settings};
use crate::balance::Pick;
use crate::params::{Change, Players};
use crate::sim::Tick;

/// Everything that a person can ask of the window.
#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    /// Changes the tuning in hand or, in a replay, asks "what if".
    Tune(Vec<Change>),
    LoadPreset(Place),
    /// Makes the other of A and B a copy of this one.
    CopyToSpare,
    Seat(Players),
    ChangeSettings(Box<Settings>),
    ToTitle,
    WatchAgain,
    Timeline(TimelineAction),
    TakeOver(Players),
    KeepWhatIf,
    DropWhatIf,
    /// A replay, a preset or a folder of replays.
    Open(PathBuf),
    /// A replay, paused at a tick.
    OpenAt(PathBuf, Tick),
    Search(String),
    Sort(Column),
    VerifyFolder,
    Delete(PathBuf),
    SaveAgain,
    Lab(LabAction),
    Show(Dialog),
    Browse(Browse),
    Submit,
    CloseDialog,
    QuitAnyway,
    Dismiss(String),
}

/// Positions are in ticks.
#[derive(Clone, Copy, Debug)]
pub enum TimelineAction {
    Seek(Tick),
    Select(Tick, Tick),
    Zoom { factor: f64, about: f64 },
    Pan(f64),
    Speed(f64),
}

/// Numbers are cells of the sweep.
#[derive(Clone, Debug)]
pub enum LabAction {
    Plan(Plan),
    Run,
    Cancel,
    Select(usize),
    Watch(usize, Pick),
    Aim,
    CancelAim,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<TimelineAction> for Action {
    fn from(action: TimelineAction) -> Self {
        Self::Timeline(action)
    }
}

impl From<LabAction> for Action {
    fn from(action: LabAction) -> Self {
        Self::Lab(action)
    }
}

/// What the panels have asked for in this frame.
#[derive(Debug, Default)]
pub struct Actions(pub Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    pub fn on_click(&mut self, response: &egui::Response, action: impl Into<Action>) {
        if response.clicked() {
            self.push(action);
        }
    }

    /// Asks for `edited` if it is not what `settings` already are.
    pub fn settings(&mut self, settings: &Settings, edited: Settings) {
        if edited != *settings {
            self.push(Action::ChangeSettings(Box::new(edited)));
        }
    }
}
