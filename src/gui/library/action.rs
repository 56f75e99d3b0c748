use std::path::PathBuf;

use super::order::Column;
use crate::gui::outbox::FeatureAction;
use crate::store::Trashed;

#[derive(Clone, Debug)]
pub enum LibraryAction {
    /// A replay, a preset or a folder of replays.
    Open(PathBuf),
    Search(String),
    Sort(Column),
    /// Reads the files that have changed.
    Refresh,
    /// Reads every file again.
    VerifyFolder,
    ToggleFavourite(PathBuf),
    /// Saves a sample among the user's replays, and opens it.
    WatchSample,
    Delete(PathBuf),
    Restore(Trashed),
    RestoreLatest,
    AskToOpen,
    AskToRename(PathBuf),
    SubmitForm,
    CancelForm,
}

impl FeatureAction for LibraryAction {}
