use crate::gui::outbox::FeatureAction;
use crate::gui::widgets::one_line;
use crate::replay::{Note, Replay};
use crate::sim::{State, Tick};

#[derive(Clone, Debug)]
pub enum NotesAction {
    /// Opens the form on the note at the playhead, or on a new one there.
    AskToWrite,
    SubmitForm,
    CancelForm,
    /// The note at the playhead.
    Remove,
    /// The note that the form is open on.
    RemoveFromForm,
    Restore(RemovedNote),
}

impl FeatureAction for NotesAction {}

#[derive(Clone, Debug, PartialEq)]
pub struct RemovedNote {
    pub(super) note: Note,
    pub(super) moment: Moment,
}

/// One tick of one match. It is known again after the match has been saved, renamed or reopened.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Moment {
    seed: u64,
    recorded: Option<jiff::Timestamp>,
    state: State,
}

impl Moment {
    pub fn of(replay: &Replay, tick: Tick) -> Self {
        let state = *replay.seek(tick).state();
        Self { seed: replay.seed, recorded: replay.about.recorded, state }
    }

    pub fn is_in(&self, replay: &Replay) -> bool {
        self.seed == replay.seed && *self == Self::of(replay, self.state.tick)
    }
}

impl RemovedNote {
    /// The text of the notice that offers to undo it.
    pub fn news(&self) -> String {
        format!("Removed the note \"{}\"", one_line(&self.note.text, 40))
    }
}
