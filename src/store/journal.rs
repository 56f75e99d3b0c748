//! The file that keeps a match safe while it is played.
//!
//! The window that plays holds a lock on it, which the system releases however that process ends.
//! So a journal that can be locked is one whose match was never saved.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::replays::save_recording;
use super::{Cause, Home, StoreError};
use crate::replay::Replay;
use crate::replay::journal::{self, Written};
use crate::replay::limits::MAX_BYTES;
use crate::sim::Tick;

const EXTENSION: &str = "journal";

#[derive(Debug)]
pub struct Journal {
    file: File,
    path: PathBuf,
    written: Written,
}

impl Journal {
    pub fn begin(home: &Home, replay: &Replay) -> Result<Self, StoreError> {
        let folder = home.journals();
        let begin = || {
            fs::create_dir_all(&folder)?;
            // It gets its real name only once it is locked, so no other window can take it for lost.
            let mut draft = tempfile::Builder::new().prefix("match-").tempfile_in(&folder)?;
            draft.as_file().lock()?;
            draft.as_file_mut().write_all(journal::first_line(replay).as_bytes())?;
            let path = draft.path().with_extension(EXTENSION);
            let file = draft.persist_noclobber(&path)?;
            Ok(Self { file, path, written: Written::all_of(replay) })
        };
        begin().map_err(|error| Cause::Write(error).at(&folder))
    }

    /// The tick up to which the match is safe.
    pub fn tick(&self) -> Tick {
        self.written.tick()
    }

    /// Adds what has been played since the last call. After an error, nothing more may be added.
    pub fn catch_up(&mut self, replay: &Replay) -> Result<(), StoreError> {
        let line = self.written.next_line(replay);
        self.file.write_all(line.as_bytes()).map_err(|error| Cause::Write(error).at(&self.path))
    }

    /// The match is saved, so its journal can go. If it cannot, the worst result is a second copy.
    pub fn discard(self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Saves the match of every journal that no window holds, and gives the new replays' paths.
pub fn recover_journals(home: &Home) -> Vec<Result<PathBuf, StoreError>> {
    let entries = fs::read_dir(home.journals()).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let journals =
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|e| e == EXTENSION));
    journals.filter_map(|path| recover(home, &path).transpose()).collect()
}

fn recover(home: &Home, path: &Path) -> Result<Option<PathBuf>, StoreError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file.map_err(|error| Cause::Read(error).at(path))?,
    };
    // Its window may have saved the match and let go of the file since it was opened here.
    if file.try_lock().is_err() || !path.exists() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let read = (&file).take(2 * MAX_BYTES as u64).read_to_end(&mut bytes);
    read.map_err(|error| Cause::Read(error).at(path))?;
    let replay = journal::recover(&String::from_utf8_lossy(&bytes)).map_err(|error| {
        let kept = path.with_extension("damaged");
        Cause::Parse(error).at(if fs::rename(path, &kept).is_ok() { &kept } else { path })
    })?;
    let saved =
        (replay.ticks() > 0).then(|| save_recording(&home.replays(), &replay)).transpose()?;
    let _ = fs::remove_file(path);
    Ok(saved)
}
