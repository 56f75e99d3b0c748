//! Keeps a match safe from its first tick until it is a replay on disk.

use std::path::{Path, PathBuf};

use crate::replay::Replay;
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::store::{self, Home, Journal, StoreError};

/// The most play that a crash can lose.
const WRITE_EVERY: Tick = TICKS_PER_SECOND / 4;

#[derive(Debug)]
pub struct Keeper {
    /// Play up to here is in a file already: this match's own, or the one that it was taken over from.
    saved_to: Tick,
    journal: Option<Journal>,
    /// Why the match is not safe, if it is not.
    pub failure: Option<String>,
    saved_as: Option<PathBuf>,
    tried_to_save: bool,
}

impl Keeper {
    pub fn new(first_tick: Tick) -> Self {
        Self {
            saved_to: first_tick,
            journal: None,
            failure: None,
            saved_as: None,
            tried_to_save: false,
        }
    }

    /// Whether there is play that is in no replay file yet.
    pub fn has_unsaved(&self, replay: &Replay) -> bool {
        replay.ticks() > self.saved_to
    }

    pub fn file_name(&self) -> Option<String> {
        Some(self.saved_as.as_ref()?.file_name()?.to_string_lossy().into_owned())
    }

    /// Brings the journal up to date: now and then while `running`, and otherwise at once.
    pub fn protect(&mut self, home: &Home, replay: &Replay, running: bool) {
        if self.failure.is_some() || !self.has_unsaved(replay) {
            return;
        }
        let due = if running { WRITE_EVERY } else { 1 };
        let written = match &mut self.journal {
            Some(journal) if replay.ticks() - journal.tick() >= due => journal.catch_up(replay),
            Some(_) => Ok(()),
            None => Journal::begin(home, replay).map(|journal| self.journal = Some(journal)),
        };
        self.failure = written.err().map(|error| error.to_string());
    }

    /// Saves a match that has just ended. A failure shows in [`Self::failure`].
    pub fn save_once(&mut self, folder: &Path, replay: &Replay) {
        if !std::mem::replace(&mut self.tried_to_save, true) && self.has_unsaved(replay) {
            let _ = self.save(folder, replay);
        }
    }

    /// Saves the match as a new file in `folder`.
    pub fn save(&mut self, folder: &Path, replay: &Replay) -> Result<PathBuf, StoreError> {
        let path = store::save_recording(folder, replay)
            .inspect_err(|e| self.failure = Some(e.to_string()))?;
        if let Some(journal) = self.journal.take() {
            journal.discard();
        }
        (self.failure, self.saved_as, self.saved_to) = (None, Some(path.clone()), replay.ticks());
        Ok(path)
    }
}
