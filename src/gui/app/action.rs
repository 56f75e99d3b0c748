use super::screen::Tab;
use crate::gui::balance::BalanceAction;
use crate::gui::export::ExportAction;
use crate::gui::library::LibraryAction;
use crate::gui::notes::NotesAction;
use crate::gui::outbox::FeatureAction;
use crate::gui::people::PeopleAction;
use crate::gui::play::PlayAction;
use crate::gui::settings::SettingsAction;
use crate::gui::timeline::TimelineAction;
use crate::gui::tuning::TuningAction;
use crate::gui::unsaved::UnsavedAction;
use crate::gui::viewer::ViewerAction;

/// A feature's action, or one that moves between features.
#[derive(Clone, Debug)]
pub enum Action {
    Balance(BalanceAction),
    Export(ExportAction),
    Library(LibraryAction),
    Notes(NotesAction),
    People(PeopleAction),
    Play(PlayAction),
    Settings(SettingsAction),
    /// For the match in hand or the replay, whichever is showing.
    Timeline(TimelineAction),
    Tuning(TuningAction),
    Unsaved(UnsavedAction),
    Viewer(ViewerAction),
    GoTo(Tab),
    LeaveReplay,
    /// Starts a match at this skill.
    MoveUp(f64),
    StartDrill,
    EvenMatch,
    FindParameter,
    SaveRally,
    AskToSaveTest,
    AskToExport,
    Quit,
}

impl FeatureAction for Action {}
