use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::Disk;
use super::flusher::{Flushed, Flusher};
use super::owner::Owner;
use crate::replay::journal::{Written, first_line};
use crate::replay::{Notes, Replay};
use crate::sim::Tick;
use crate::store::folder::make_folder;
use crate::store::{Cause, Home, StoreError, stem_of};

/// The journal of a match that is being played. Dropping it leaves the file to be recovered.
#[derive(Debug)]
pub struct Journal {
    disk: Disk,
    home: Home,
    path: PathBuf,
    file: Arc<File>,
    flusher: Flusher,
    written: Written,
    /// Only the first line holds them, so a change starts the journal again.
    notes: Notes,
    bytes: usize,
    /// After a failed write or flush, the file may have a gap, so nothing more is added to it.
    has_failed: bool,
}

impl Journal {
    /// A new journal that holds all of `replay` so far.
    pub fn begin(home: &Home, replay: &Replay) -> Result<Self, StoreError> {
        Self::begin_on(Disk::REAL, home, replay)
    }

    pub(super) fn begin_on(disk: Disk, home: &Home, replay: &Replay) -> Result<Self, StoreError> {
        let (folder, line) = (home.journals(), first_line(replay));
        if line.len() > disk.max_bytes {
            return Err(Cause::TooLarge(disk.max_bytes).at(&folder));
        }
        let begin = || {
            let folders = make_folder(&folder)?;
            // It gets its real name only once it is locked, so no other window can take it for lost.
            let mut draft = tempfile::Builder::new().prefix("").tempfile_in(&folder)?;
            let has_lock = (disk.try_lock)(draft.as_file()).is_ok();
            draft.as_file_mut().write_all(line.as_bytes())?;
            let path = folder.join(Owner::this_process(has_lock).file_name(&stem_of(draft.path())));
            // A plain rename, so that the open file is listed under its new name. The name is unique.
            let file = Arc::new(draft.persist(&path)?);
            let flushed = Flushed { file: Arc::clone(&file), folders, needs_heartbeat: !has_lock };
            Ok(Self {
                disk,
                home: home.clone(),
                path,
                file,
                flusher: Flusher::start(disk, flushed)?,
                written: Written::all_of(replay),
                notes: replay.about.notes.clone(),
                bytes: line.len(),
                has_failed: false,
            })
        };
        begin().map_err(|error| Cause::Write(error).at(&folder))
    }

    /// The tick up to which the match has been written.
    pub fn tick(&self) -> Tick {
        self.written.tick()
    }

    /// Adds what has been played since the last call, and makes the journal again if its file has
    /// gone. With no new ticks it only looks at the file.
    ///
    /// An error may be that of an earlier flush. The call after an error tries a new file.
    pub fn catch_up(&mut self, replay: &Replay) -> Result<(), StoreError> {
        let is_whole = fs::metadata(&self.path).is_ok_and(|file| file.len() == self.bytes as u64);
        if self.has_failed || !is_whole || self.notes != replay.about.notes {
            return self.begin_again(replay);
        }
        if let Some(error) = self.flusher.take_failure() {
            return Err(self.fail(error));
        }
        if replay.ticks() == self.tick() {
            return Ok(());
        }
        let mut written = self.written;
        let line = written.next_line(replay);
        if self.bytes + line.len() > self.disk.max_bytes {
            return self.begin_again(replay);
        }
        (&*self.file).write_all(line.as_bytes()).map_err(|error| self.fail(error))?;
        self.written = written;
        self.bytes += line.len();
        self.flusher.request();
        Ok(())
    }

    /// The match is saved, so its journal can go. If it cannot, the worst result is a second copy.
    pub fn discard(self) {
        let _ = fs::remove_file(&self.path);
    }

    fn begin_again(&mut self, replay: &Replay) -> Result<(), StoreError> {
        let new = Self::begin_on(self.disk, &self.home, replay)?;
        std::mem::replace(self, new).discard();
        Ok(())
    }

    fn fail(&mut self, error: io::Error) -> StoreError {
        self.has_failed = true;
        Cause::Write(error).at(&self.path)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // The flusher may keep the file open a little longer.
        let _ = self.file.unlock();
    }
}
