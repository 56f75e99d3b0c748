use std::path::PathBuf;

use crate::gui::outbox::FeatureAction;
use crate::gui::timeline::TimelineAction;
use crate::params::Change;
use crate::sim::Tick;

#[derive(Clone, Debug)]
pub enum ViewerAction {
    /// Paused at a tick, or else playing from the start.
    OpenFile(PathBuf, Option<Tick>),
    Close,
    /// Brings back the last what-if of the replay with this number, which may have been closed.
    RestoreWhatIf(usize),
    Move(TimelineAction),
    Pause,
    AskWhatIf(Vec<Change>),
    Undo,
    Redo,
    DropWhatIf,
    KeepWhatIf,
    AskToCompare,
    SubmitCompareForm,
    CancelCompareForm,
    StopComparing,
    SubmitTestForm,
    CancelTestForm,
}

impl FeatureAction for ViewerAction {}
