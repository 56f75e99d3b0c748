//! Getting every match onto the disk.

use std::io::Write;
use std::path::Path;

use super::Play;
use crate::format::text::{count, printable};
use crate::store::StoreError;

impl Play {
    /// Journals the match in hand, and saves it once it is over. `now` is the window's time.
    pub fn autosave(&mut self, now: f64) {
        let Some(live) = &mut self.current else { return };
        // A failed try waits to see whether another follows it.
        let (is_running, is_over) = (live.is_running(), live.is_over() && !live.is_failed_try());
        let (autosave, replay) = live.autosave_and_replay();
        autosave.protect(&self.home, replay, is_running, now);
        if is_over && autosave.has_unsaved(replay) && !autosave.has_failed_to_save() {
            // A failure shows in the bar.
            let _ = autosave.save(&self.home.replays(), replay);
            self.saves += 1;
        }
    }

    /// Saves the match in hand and puts it away. Gives the name of its file, if it has one.
    pub fn end_match(&mut self) -> Option<String> {
        let mut live = self.current.take()?;
        let (autosave, replay) = live.autosave_and_replay();
        self.saves += u64::from(autosave.has_unsaved(replay));
        if !autosave.save_or_journal(&self.home, replay) {
            self.unsaved.push(live);
            return None;
        }
        live.autosave.file_name()
    }

    /// Whether a match has ended and is not on disk.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Why a match is not safe on disk, if one is not.
    pub fn failure(&self) -> Option<&str> {
        self.unsaved.iter().chain(&self.current).find_map(|live| live.autosave.failure())
    }

    /// Saves the matches that are not safe, and counts them. One that is still being played is saved
    /// as far as it has gone, and goes on in a journal of its own.
    pub fn save_unsafe(&mut self, folder: &Path) -> Result<usize, StoreError> {
        let mut saved = 0;
        while let Some(live) = self.unsaved.last_mut() {
            let (autosave, replay) = live.autosave_and_replay();
            autosave.save(folder, replay)?;
            self.unsaved.pop();
            saved += 1;
        }
        if let Some(live) = self.current.as_mut().filter(|it| it.autosave.failure().is_some()) {
            let (autosave, replay) = live.autosave_and_replay();
            autosave.save(folder, replay)?;
            saved += 1;
        }
        Ok(saved)
    }

    /// Pauses and saves the match in hand, and tries once more to save whatever could not be saved.
    pub fn save_all(&mut self) {
        if let Some(live) = &mut self.current {
            live.pause();
            let (autosave, replay) = live.autosave_and_replay();
            autosave.save_or_journal(&self.home, replay);
        }
        // A failure shows in `Self::failure`.
        let _ = self.save_unsafe(&self.home.replays());
    }

    pub fn discard_unsaved(&mut self) {
        for mut live in self.unsaved.drain(..).chain(self.current.take()) {
            live.autosave.discard();
        }
    }
}

impl Drop for Play {
    /// Some ways of closing cannot be put off for a question, such as Cmd+Q on macOS.
    fn drop(&mut self) {
        // After a panic nothing here can be trusted, and the journal is left for the next start.
        if std::thread::panicking() {
            return;
        }
        self.save_all();
        let folder = self.rescue_folder.clone();
        let report = match self.save_unsafe(&folder) {
            Ok(0) => return,
            Ok(saved) => format!("note: saved {} in {}", count(saved, "match"), folder.display()),
            Err(error) => format!("error: a match could not be saved: {error}"),
        };
        let _ = writeln!(std::io::stderr(), "{}", printable(&report));
    }
}
