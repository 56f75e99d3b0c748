use std::path::PathBuf;

use crate::gui::outbox::FeatureAction;

#[derive(Clone, Debug)]
pub enum ExportAction {
    SubmitForm,
    CancelForm,
    /// Stops the export that is running.
    Stop,
    CopyPath(PathBuf),
}

impl FeatureAction for ExportAction {}
