use std::error::Error;

use crate::gui::outbox::Outbox;
use crate::gui::play::Play;
use crate::gui::viewer::{OpenedFrom, Viewer};
use crate::replay::{NoteChange, Replay};
use crate::sim::Tick;

/// Those that may hold the match that is showing. Each knows how its notes reach the disk.
pub struct NotedMatch<'a> {
    pub play: &'a mut Play,
    pub viewer: &'a mut Viewer,
    /// Whether it is the viewer's replay that shows, and not the match in hand.
    pub is_in_viewer: bool,
}

impl NotedMatch<'_> {
    /// The replay and its playhead.
    pub(super) fn shown(&self) -> Option<(&Replay, Tick)> {
        if self.is_in_viewer {
            self.viewer.replay().map(|open| (&open.replay, open.transport.tick()))
        } else {
            self.play.current().map(|live| (live.replay(), live.replay().ticks()))
        }
    }

    pub(super) fn change<A>(
        &mut self,
        change: &NoteChange,
        out: &mut Outbox<A>,
    ) -> Result<(), Box<dyn Error>> {
        match self.viewer.replay().filter(|_| self.is_in_viewer).map(|open| open.from) {
            None => drop(self.play.change_notes(change)?),
            Some(OpenedFrom::Match) => self.viewer.show_notes(self.play.change_notes(change)?)?,
            Some(_) => self.viewer.change_notes(change, out)?,
        }
        Ok(())
    }
}
