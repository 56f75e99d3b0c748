//! Text in and out of files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::{Cause, StoreError};

/// What to do when a file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Put the new file in its place.
    Replace,
    /// Leave it, and fail.
    Refuse,
}

/// A file's text, in UTF-8 or as its byte-order mark says.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String, StoreError> {
    let read = || {
        let metadata = fs::metadata(path).map_err(Cause::Read)?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(Cause::NotAFile);
        }
        if metadata.len() > max_bytes as u64 {
            return Err(Cause::TooLarge(max_bytes));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        let file = File::open(path).map_err(Cause::Read)?;
        file.take(max_bytes as u64).read_to_end(&mut bytes).map_err(Cause::Read)?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(text.into_owned()),
            _ => Err(Cause::NotText),
        }
    };
    read().map_err(|cause| cause.at(path))
}

/// Writes a whole file or none of it: a failed write leaves an earlier file as it was.
pub fn write_text(path: &Path, text: &str, overwrite: Overwrite) -> Result<(), StoreError> {
    // Through a link, the file that it points to is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let earlier = fs::metadata(&target).ok();
    if earlier.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Err(Cause::NotAFile.at(path));
    }
    if earlier.is_some() && overwrite == Overwrite::Refuse {
        return Err(Cause::Exists.at(path));
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| Cause::Write(error).at(path))?;
    let write = || {
        // Made like any other file, so that it gets the user's usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        if let Some(earlier) = &earlier {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        file.as_file_mut().write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        match overwrite {
            Overwrite::Replace => file.persist(&target)?,
            Overwrite::Refuse => file.persist_noclobber(&target)?,
        };
        Ok(())
    };
    write().map_err(|error: io::Error| match error.kind() {
        io::ErrorKind::AlreadyExists => Cause::Exists.at(path),
        _ => Cause::Write(error).at(path),
    })
}

/// Whether `path` ends in `.ron`, in any letter case.
pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}
