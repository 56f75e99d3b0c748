//! A second replay, shown as a ghost of the one that is open.

use std::path::Path;

use crate::replay::{Parting, Replay};
use crate::sim::Game;

#[derive(Debug)]
pub struct Comparison {
    pub replay: Replay,
    pub name: String,
    /// `None` if the two hold the same match.
    pub parting: Option<Parting>,
}

impl Comparison {
    /// `other` was read from `path`.
    pub fn new(shown: &Replay, path: &Path, other: Replay) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { parting: shown.parting(&other), name, replay: other }
    }

    /// Why it cannot be drawn on the court of `shown` at that game's tick, if it cannot.
    pub fn why_not_drawn(&self, shown: &Game) -> Option<&'static str> {
        let tick = shown.state().tick;
        let size = |game: &Game| (game.rules().width, game.rules().height);
        if tick > self.replay.ticks() {
            Some("It has ended by now.")
        } else if size(&self.replay.seek(tick)) == size(shown) {
            None
        } else {
            Some("Its court has another size, so it is not drawn.")
        }
    }
}
