use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::params::ParseError;
use crate::params::text::printable;

/// Why a file could not be read or written. It displays as `path:line:column: cause`.
#[derive(Debug, thiserror::Error)]
pub struct StoreError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot read it: {0}")]
    Read(io::Error),
    #[error("cannot write it: {0}")]
    Write(io::Error),
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("it is not text; save it as UTF-8")]
    NotText,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("not one tick has been played, so there is no replay to save")]
    Unplayed,
    #[error("it already exists")]
    Exists,
    #[error("{0}")]
    Parse(ParseError),
    /// A name that is neither a preset nor a file; holds the advice.
    #[error("there is no such preset or file; {0}")]
    NoSuchPreset(String),
}

impl Cause {
    pub fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), cause: self }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if matches!(self.cause, Cause::Parse(_)) { "" } else { " " };
        f.write_str(&printable(&format!("{}:{gap}{}", self.path.display(), self.cause)))
    }
}
