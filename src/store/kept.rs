//! What the window keeps from one start to the next: its settings and the unsaved tuning.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::names::claim_free;
use super::trash::move_file;
use super::{Cause, Home, Overwrite, StoreError, is_ron, read_text, stem_of, write_text};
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

/// Writes a kept file, unless it would be too large to read back.
pub fn write_kept(path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
    let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new())
        .map_err(|error| Cause::Write(std::io::Error::other(error)).at(path))?;
    if text.len() >= MAX_KEPT_BYTES {
        return Err(Cause::TooLarge(MAX_KEPT_BYTES).at(path));
    }
    write_text(path, &(text + "\n"), Overwrite::Replace)
}

/// Replaces a kept file that other windows write too with what `update` makes of it.
pub fn update_kept<T: Serialize + DeserializeOwned>(
    path: &Path,
    update: impl FnOnce(Option<T>) -> T,
) -> Result<(), StoreError> {
    // Without a lock only a change made in the same instant could be lost, so go on regardless.
    let _lock = lock_file(path).inspect(|file| _ = file.lock());
    let on_disk = match read_kept(path) {
        Ok(value) => value,
        Err(SetAside { moved_to: Some(_), .. }) => None,
        Err(SetAside { error, moved_to: None }) => return Err(error),
    };
    write_kept(path, &update(on_disk))
}

fn lock_file(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    File::create(path.with_extension("lock")).ok()
}

/// One window's own file for unsaved tuning. Windows that are open together get different ones.
#[derive(Debug)]
pub struct TuningSlot {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl TuningSlot {
    /// `None` if a window has it.
    fn claim(path: PathBuf) -> Option<Self> {
        // Where no lock can be made, nothing can be written either, but the file may be read.
        let lock = lock_file(&path);
        let is_taken = |lock: &File| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        (!lock.as_ref().is_some_and(is_taken)).then_some(Self { path, _lock: lock })
    }
}

impl Home {
    pub(crate) fn claim_tuning_slot(&self) -> TuningSlot {
        let claim =
            |number: u32| TuningSlot::claim(self.tunings().join(format!("window-{number}.ron")));
        (1..).find_map(claim).expect("only so many windows can be open")
    }

    /// The files of windows that have closed, other than `own`.
    pub(crate) fn claim_abandoned_tunings(&self, own: &TuningSlot) -> Vec<TuningSlot> {
        let paths =
            fs::read_dir(self.tunings()).into_iter().flatten().flatten().map(|it| it.path());
        let is_slot = |path: &PathBuf| {
            let number = stem_of(path).strip_prefix("window-").map(str::parse::<u32>);
            is_ron(path) && matches!(number, Some(Ok(_))) && *path != own.path
        };
        paths.filter(is_slot).filter_map(TuningSlot::claim).collect()
    }

    fn tunings(&self) -> PathBuf {
        self.folder().join("tuning")
    }
}
