//! What the window keeps from one start to the next: its settings and the unsaved tuning.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::names::claim_free;
use super::trash::move_file;
use super::{Cause, Home, StoreError, read_text, stem_of};
use crate::format::Source;

const MAX_KEPT_BYTES: usize = 16 << 20;

/// A kept file that could not be read, and where it is now.
#[derive(Debug)]
pub struct SetAside {
    pub error: StoreError,
    /// `None` if it could not be moved either. It must then not be written over.
    pub moved_to: Option<PathBuf>,
}

/// Reads a kept file, if there is one. One that cannot be read is moved out of the way, whole.
pub fn read_kept<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, SetAside> {
    if !path.exists() {
        return Ok(None);
    }
    let parse = |text: String| Source(&text).parse(&text).map_err(|e| Cause::Parse(e).at(path));
    read_text(path, MAX_KEPT_BYTES).and_then(parse).map(Some).map_err(|error| {
        let (folder, name) = (path.with_file_name(""), format!("{} unreadable", stem_of(path)));
        SetAside { error, moved_to: claim_free(&folder, &name, |to| move_file(path, to)).ok() }
    })
}

/// One window's own file for unsaved tuning. Windows that are open together get different ones.
#[derive(Debug)]
pub struct TuningSlot {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl Home {
    pub(crate) fn claim_tuning_slot(&self) -> TuningSlot {
        let folder = self.folder().join("tuning");
        let _ = fs::create_dir_all(&folder);
        let claim = |number: u32| {
            let path = folder.join(format!("window-{number}.ron"));
            // Where no lock can be made, nothing can be written either, but the file may be read.
            let lock = File::create(path.with_extension("lock")).ok();
            let is_taken =
                |lock: &File| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
            (!lock.as_ref().is_some_and(is_taken)).then_some(TuningSlot { path, _lock: lock })
        };
        (1..).find_map(claim).expect("only so many windows can be open")
    }
}
