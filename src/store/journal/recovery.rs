use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::owner::{EXTENSION, claim};
use crate::replay::journal;
use crate::store::folder::visible_in;
use crate::store::replays::save_recording;
use crate::store::{Cause, Home, StoreError};

/// Saves the match of every journal that no window holds, and gives the new replays' paths. A
/// match that was cut off before its first serve is not kept.
pub fn recover_journals(home: &Home) -> Vec<Result<PathBuf, StoreError>> {
    recover_on(Disk::REAL, home)
}

pub(super) fn recover_on(disk: Disk, home: &Home) -> Vec<Result<PathBuf, StoreError>> {
    let is_journal =
        |path: &PathBuf| path.is_file() && path.extension().is_some_and(|e| e == EXTENSION);
    let journals = visible_in(&home.journals()).into_iter().filter(is_journal);
    journals.filter_map(|path| recover(disk, home, &path).transpose()).collect()
}

fn recover(disk: Disk, home: &Home, path: &Path) -> Result<Option<PathBuf>, StoreError> {
    let file = match claim(disk, path) {
        Ok(Some(file)) => file,
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(Cause::Write(error).at(path));
        }
        _ => return Ok(None),
    };
    let mut bytes = Vec::new();
    let read = (&file).take(disk.max_bytes as u64).read_to_end(&mut bytes);
    read.map_err(|error| Cause::Read(error).at(path))?;
    let replay = journal::recover(&String::from_utf8_lossy(&bytes)).map_err(|error| {
        let kept = path.with_extension("damaged");
        Cause::Parse(error).at(if fs::rename(path, &kept).is_ok() { &kept } else { path })
    })?;
    let saved =
        replay.is_worth_keeping().then(|| save_recording(&home.replays(), &replay)).transpose()?;
    let _ = fs::remove_file(path);
    Ok(saved)
}
