//! Routes the notes and "Save this rally" to the match that is showing.

use super::App;
use super::action::Action;
use super::screen::Screen;
use crate::gui::notes::{NotedMatch, NotesAction};
use crate::gui::outbox::Outbox;
use crate::gui::timeline::Direction;

impl App {
    /// Whether there is a note on that side of the playhead.
    pub(super) fn has_note(&self, direction: Direction) -> bool {
        let Some((replay, tick)) = self.screen().playhead() else { return false };
        match direction {
            Direction::Back => replay.about.notes.first().is_some_and(|note| note.tick < tick),
            Direction::Forward => replay.about.notes.last().is_some_and(|note| note.tick > tick),
        }
    }

    pub(super) fn write_note(&self) -> Option<Action> {
        let (replay, _) = self.screen().playhead()?;
        (replay.ticks() > 0).then_some(Action::Notes(NotesAction::AskToWrite))
    }

    pub(super) fn remove_note(&self) -> Option<Action> {
        let (replay, tick) = self.screen().playhead()?;
        replay.about.notes.at(tick).map(|_| Action::Notes(NotesAction::Remove))
    }

    pub(super) fn restore_note(&self) -> Option<Action> {
        let (replay, _) = self.screen().playhead()?;
        Some(Action::Notes(NotesAction::Restore(self.notes.last_removed(replay)?.clone())))
    }

    pub(super) fn apply_to_notes(&mut self, action: NotesAction, out: &mut Outbox<Action>) {
        // At once, so that the playhead stays on the note.
        if let NotesAction::AskToWrite = action {
            self.pause(out);
        }
        if let NotesAction::Restore(removed) = &action {
            self.notices.withdraw(&removed.news());
        }
        let is_in_viewer = matches!(self.screen(), Screen::Replay(_));
        let mut noted = NotedMatch { play: &mut self.play, viewer: &mut self.viewer, is_in_viewer };
        out.nested(Action::Notes, |out| self.notes.apply(action, &mut noted, out));
    }

    pub(super) fn save_rally(&self, out: &mut Outbox<Action>) {
        out.nested(Action::Viewer, |out| match self.screen() {
            Screen::Match(live) => {
                self.viewer.save_rally(live.replay(), &live.name(), &live.transport, out);
            }
            Screen::Replay(open) => self.viewer.save_rally_of(open, out),
            Screen::Title(_) | Screen::Library | Screen::Balance => {}
        });
    }
}
