//! Keeps a match safe from its first serve until it is a replay on disk.

use std::path::{Path, PathBuf};

use crate::replay::Replay;
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::store::{self, Home, Journal, StoreError};

/// The most play that a crash can lose.
const WRITE_EVERY: Tick = TICKS_PER_SECOND / 4;
/// How often a journal is looked after while nothing is added to it, or begun anew after a failure.
const CHECK_EVERY_SECONDS: f64 = 1.0;

#[derive(Debug)]
pub struct MatchAutosave {
    /// Play up to here is in a file already: this match's own, or the one that it was taken over from.
    saved_to: Tick,
    saved_as: Option<PathBuf>,
    pub has_unsaved_notes: bool,
    journal: Option<Journal>,
    journal_failure: Option<String>,
    save_failure: Option<String>,
    /// In the window's time.
    checked_at: f64,
}

impl MatchAutosave {
    pub fn new(first_tick: Tick) -> Self {
        Self {
            saved_to: first_tick,
            saved_as: None,
            has_unsaved_notes: false,
            journal: None,
            journal_failure: None,
            save_failure: None,
            checked_at: f64::NEG_INFINITY,
        }
    }

    /// For play that is no match, and is not kept.
    pub fn never() -> Self {
        Self::new(Tick::MAX)
    }

    /// Whether there is play or a note that is in no replay file yet.
    pub fn has_unsaved(&self, replay: &Replay) -> bool {
        replay.is_worth_keeping() && (replay.ticks() > self.saved_to || self.has_unsaved_notes)
    }

    /// The match's own file, unless it has gone on since that was saved.
    pub fn file_with_all_of(&self, replay: &Replay) -> Option<&Path> {
        self.saved_as.as_deref().filter(|_| !self.has_unsaved(replay))
    }

    /// The match's notes have changed, and no file has them.
    pub fn protect_notes(&mut self, home: &Home, replay: &Replay) {
        self.has_unsaved_notes = true;
        self.write_journal(home, replay);
    }

    pub fn has_failed_to_save(&self) -> bool {
        self.save_failure.is_some()
    }

    /// Why the match is not safe, if it is not.
    pub fn failure(&self) -> Option<&str> {
        self.save_failure.as_deref().or(self.journal_failure.as_deref())
    }

    pub fn file_name(&self) -> Option<String> {
        Some(self.saved_as.as_ref()?.file_name()?.to_string_lossy().into_owned())
    }

    /// Brings the journal up to date: now and then while the match `is_running`, and else at once.
    pub fn protect(&mut self, home: &Home, replay: &Replay, is_running: bool, now: f64) {
        let ticks_due = if is_running { WRITE_EVERY } else { 1 };
        let is_behind =
            self.journal.as_ref().is_none_or(|it| replay.ticks() - it.tick() >= ticks_due);
        let is_check_due = now - self.checked_at >= CHECK_EVERY_SECONDS;
        if is_check_due || (is_behind && self.journal_failure.is_none()) {
            self.checked_at = now;
            self.write_journal(home, replay);
        }
    }

    fn write_journal(&mut self, home: &Home, replay: &Replay) {
        if !self.has_unsaved(replay) {
            return self.discard();
        }
        let written = match &mut self.journal {
            Some(journal) => journal.catch_up(replay),
            None => Journal::begin(home, replay).map(|journal| self.journal = Some(journal)),
        };
        self.journal_failure = written.err().map(|error| error.to_string());
    }

    /// Saves the match as a new file in `folder`.
    pub fn save(&mut self, folder: &Path, replay: &Replay) -> Result<(), StoreError> {
        let saved = store::save_recording(folder, replay);
        self.save_failure = saved.as_ref().err().map(ToString::to_string);
        (self.saved_as, self.saved_to) = (Some(saved?), replay.ticks());
        self.has_unsaved_notes = false;
        self.discard();
        Ok(())
    }

    /// Saves any unsaved play at home. If that fails, it leaves a whole journal for the next start to
    /// recover, and gives false.
    pub fn save_or_journal(&mut self, home: &Home, replay: &Replay) -> bool {
        let has_failed = self.has_unsaved(replay) && self.save(&home.replays(), replay).is_err();
        if has_failed {
            self.write_journal(home, replay);
        }
        !has_failed
    }

    /// Removes the journal.
    pub fn discard(&mut self) {
        if let Some(journal) = self.journal.take() {
            journal.discard();
        }
        self.journal_failure = None;
    }
}
