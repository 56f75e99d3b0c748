//! Text and bytes in and out of files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::destination::{Destination, open_handed_pipe};
use super::folder::{flush_folder, folder_of, make_folder};
use super::picture::{SIGNATURE_BYTES, is_picture, read_clip};
use super::{Cause, StoreError};
use crate::replay::limits::MAX_BYTES;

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
    let read = || text_of(&open(path)?, Vec::new(), max_bytes);
    read().map_err(|cause| cause.at(path))
}

/// The text of a replay's or a scenario's file, or of the clip inside a picture.
pub(super) fn read_text_or_clip(path: &Path) -> Result<String, StoreError> {
    let read = || {
        let file = open(path)?;
        let head = read_head(&file).map_err(Cause::Read)?;
        if is_picture(&head) {
            return read_clip(head.chain(file));
        }
        match text_of(&file, head, MAX_BYTES) {
            Err(Cause::NotText | Cause::TooLarge(_)) if is_other_media(path) => {
                Err(Cause::OtherMedia)
            }
            text => text,
        }
    };
    read().map_err(|cause| cause.at(path))
}

/// Whether `path` is named like a video, or like what sites turn a GIF or a PNG into.
pub(super) fn is_other_media(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["mp4", "webm", "mov", "jpg", "jpeg", "webp"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// Whether `path` is a GIF or a PNG, whatever it is called.
pub fn holds_picture(path: &Path) -> bool {
    path.is_file() && File::open(path).and_then(|it| read_head(&it)).is_ok_and(|it| is_picture(&it))
}

fn open(path: &Path) -> Result<File, Cause> {
    if fs::metadata(path).map_err(Cause::Read)?.is_file() {
        return File::open(path).map_err(Cause::Read);
    }
    // A named pipe or a device may never end.
    open_handed_pipe(path).ok_or(Cause::NotAFile)?.map_err(Cause::Read)
}

fn read_head(file: &File) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(SIGNATURE_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

/// `bytes` are those that have been read from `file` already.
fn text_of(file: &File, mut bytes: Vec<u8>, max_bytes: usize) -> Result<String, Cause> {
    let length = file.metadata().map_err(Cause::Read)?.len();
    if length <= max_bytes as u64 {
        bytes.reserve(length as usize);
        file.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Read)?;
    }
    if length.max(bytes.len() as u64) > max_bytes as u64 {
        return Err(Cause::TooLarge(max_bytes));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Cause::NotText),
    }
}

/// Writes a whole file or none of it: a failed write leaves an earlier file as it was. Once this
/// returns, the file is on the disk. A read-only file is refused, and so is a picture.
///
/// A stream, such as `/dev/stdout` or a pipe, is added to, whatever `overwrite` says.
pub fn write_text(path: &Path, text: &str, overwrite: Overwrite) -> Result<(), StoreError> {
    refuse_picture(path)?;
    write_bytes(path, text.as_bytes(), overwrite)
}

/// As [`write_text`], for a picture or a video. It may replace a picture.
pub fn write_bytes(
    path: &Path,
    mut contents: impl Read,
    overwrite: Overwrite,
) -> Result<(), StoreError> {
    let written = match writable(path, overwrite).map_err(|cause| cause.at(path))? {
        Destination::Stream(stream) => stream.write(&mut contents).map_err(Cause::Write),
        Destination::File(target) => write_file(&target, &mut contents, overwrite),
    };
    written.map_err(|cause| cause.at(path))
}

/// Gives the error with which [`write_text`] would refuse `path`, so that no work is done in vain.
pub fn check_writable(path: &Path, overwrite: Overwrite) -> Result<(), StoreError> {
    refuse_picture(path)?;
    check_bytes_writable(path, overwrite)
}

/// As [`check_writable`], for [`write_bytes`].
pub fn check_bytes_writable(path: &Path, overwrite: Overwrite) -> Result<(), StoreError> {
    writable(path, overwrite).map(drop).map_err(|cause| cause.at(path))
}

/// A picture is read as a replay, so anything that rewrites a replay could be given one.
fn refuse_picture(path: &Path) -> Result<(), StoreError> {
    match Destination::of(path) {
        Ok(Destination::File(target)) if holds_picture(&target) => Err(Cause::Picture.at(path)),
        _ => Ok(()),
    }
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

fn write_file(target: &Path, contents: &mut impl Read, overwrite: Overwrite) -> Result<(), Cause> {
    let folder = folder_of(target);
    let changed_folders = make_folder(folder).map_err(Cause::Write)?;
    let mut write = || {
        // Made like any other file, so that it gets the user's usual permissions.
        let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(earlier) = fs::metadata(target) {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        io::copy(contents, file.as_file_mut())?;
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
