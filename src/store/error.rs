use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::format::ParseError;
use crate::format::text::printable;
use crate::replay::NoteError;

/// Why a file could not be read or written. It displays as `path:line:column: cause`.
#[derive(Debug, thiserror::Error)]
pub struct StoreError {
    /// The file or folder.
    pub path: PathBuf,
    /// What went wrong with it.
    pub cause: Cause,
}

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The system could not read it.
    #[error("cannot read it: {0}")]
    Read(io::Error),
    /// The system could not write it.
    #[error("cannot write it: {0}")]
    Write(io::Error),
    /// It is a folder or a device.
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    /// It is not in a Unicode encoding.
    #[error("it is not text; save it as UTF-8")]
    NotText,
    /// It is larger than this many bytes.
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// The replay has no ticks.
    #[error("not one tick has been played, so there is no replay to save")]
    Unplayed,
    /// A replay that has been altered could not be read back.
    #[error("the replay's checkpoints and its end are out of order")]
    OutOfOrder,
    /// It is there already, and was not to be replaced.
    #[error("it already exists")]
    Exists,
    /// Its permissions say that it is not to be changed.
    #[error("it is read-only; make it writable, or use another file")]
    ReadOnly,
    /// It no longer holds what was read from it.
    #[error("it has changed since it was opened; open it again")]
    Changed,
    /// It cannot take the note.
    #[error("{0}")]
    Note(NoteError),
    /// It is a picture, and text was to be put in its place.
    #[error(
        "it is a picture, which is never written over; `ponglab clip` saves its clip as a replay"
    )]
    Picture,
    /// It is a picture with no clip inside.
    #[error(
        "this picture carries no clip: Pong Lab did not make it, or a site or an editor has stripped \
         its metadata; ask for the original file"
    )]
    NoClip,
    /// It is a video, or a kind of picture that never has a clip inside.
    #[error(
        "a video, a JPEG or a WebP carries no clip; ask for the original GIF or PNG, sent as a file"
    )]
    OtherMedia,
    /// It is a picture that cannot be read as far as the end of its clip; holds the reason.
    #[error("this picture is damaged, so its clip cannot be read: {0}")]
    DamagedPicture(String),
    /// A picture's clip is larger than this many bytes.
    #[error("its clip is larger than the limit of {} MiB", .0 >> 20)]
    ClipTooLarge(usize),
    /// Its text is refused.
    #[error("{0}")]
    Parse(ParseError),
    /// A name that is neither a preset nor a file; holds the advice.
    #[error("there is no such preset or file; {0}")]
    NoSuchPreset(String),
}

impl Cause {
    pub(crate) fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), cause: self }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if matches!(self.cause, Cause::Parse(_)) { "" } else { " " };
        f.write_str(&printable(&format!("{}:{gap}{}", self.path.display(), self.cause)))
    }
}
