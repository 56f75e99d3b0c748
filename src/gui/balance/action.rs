use super::form::BalanceForm;
use crate::balance::Pick;
use crate::gui::outbox::FeatureAction;

/// Numbers are cells of the sweep.
#[derive(Clone, Debug)]
pub enum BalanceAction {
    Edit(BalanceForm),
    Run,
    Cancel,
    Select(usize),
    Watch(usize, Pick),
    Search,
    CancelSearch,
    AskToExport,
    SubmitExport,
    CancelExport,
}

impl FeatureAction for BalanceAction {}
