//! Text in and out of files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::destination::Destination;
use super::folder::{flush_folder, folder_of, make_folder};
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

/// Writes a whole file or none of it: a failed write leaves an earlier file as it was. Once this
/// returns, the file is on the disk. A read-only file is refused.
///
/// A stream, such as `/dev/stdout` or a pipe, is added to, whatever `overwrite` says.
pub fn write_text(path: &Path, text: &str, overwrite: Overwrite) -> Result<(), StoreError> {
    let written = match writable(path, overwrite).map_err(|cause| cause.at(path))? {
        Destination::Stream(stream) => stream.write(text).map_err(Cause::Write),
        Destination::File(target) => write_file(&target, text, overwrite),
    };
    written.map_err(|cause| cause.at(path))
}

/// Gives the error with which [`write_text`] would refuse `path`, so that no work is done in vain.
pub fn check_writable(path: &Path, overwrite: Overwrite) -> Result<(), StoreError> {
    writable(path, overwrite).map(drop).map_err(|cause| cause.at(path))
}

fn writable(path: &Path, overwrite: Overwrite) -> Result<Destination, Cause> {
    let destination = Destination::of(path)?;
    if let Destination::File(target) = &destination
        && let Ok(earlier) = fs::metadata(target)
    {
        if overwrite == Overwrite::Refuse {
            return Err(Cause::Exists);
        }
        // A rename asks only the folder's leave. The mode stops root too, and opening the file
        // finds one that only its owner may write.
        let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        if earlier.permissions().readonly()
            || File::options().write(true).open(target).is_err_and(is_denied)
        {
            return Err(Cause::ReadOnly);
        }
    }
    Ok(destination)
}

fn write_file(target: &Path, text: &str, overwrite: Overwrite) -> Result<(), Cause> {
    let folder = folder_of(target);
    let changed_folders = make_folder(folder).map_err(Cause::Write)?;
    let write = || {
        // Made like any other file, so that it gets the user's usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(earlier) = fs::metadata(target) {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        file.as_file_mut().write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        match overwrite {
            Overwrite::Replace => file.persist(target)?,
            Overwrite::Refuse => file.persist_noclobber(target)?,
        };
        changed_folders.iter().try_for_each(|folder| flush_folder(folder))
    };
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Cause::Exists,
        _ => Cause::Write(error),
    })
}

/// Whether `path` ends in `.ron`, in any letter case.
pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}
