use std::path::PathBuf;

use super::draft::{Draft, PresetSource};
use crate::gui::outbox::FeatureAction;
use crate::params::{Change, Param};

#[derive(Clone, Debug)]
pub enum TuningAction {
    Tune(Vec<Change>),
    /// Lets the person's choices lie over this parameter again.
    Unpin(Param),
    /// Brings this parameter's row into view.
    Reveal(Param),
    ResetAll,
    Undo,
    Redo,
    FlipAb,
    /// Makes the other of A and B a copy of this one.
    CopyToSpare,
    Load(PresetSource),
    OpenFile(PathBuf),
    Restore(Box<Draft>),
    /// The file is that of a window which has closed.
    TakeAbandoned(PathBuf),
    DiscardAbandoned(PathBuf),
    Save,
    AskToSaveAs,
    AskToRename,
    Duplicate,
    Delete,
    CopyAsRon,
    SubmitForm,
    CancelForm,
    FilesChanged,
}

impl FeatureAction for TuningAction {}
