use std::fmt;
use std::path::{Path, PathBuf};

use super::{StoreError, read_replay};
use crate::format::text::printable;
use crate::replay::Divergence;
use crate::sim::Tick;

/// Why a replay file did not pass. It displays as the whole report for that file.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Today's rules give another match.
    Diverged {
        /// The replay's file.
        path: PathBuf,
        /// Where and how it differs.
        divergence: Box<Divergence>,
    },
    /// The file is not a replay that can be read.
    Unreadable(#[from] StoreError),
}

/// Reads a replay and runs it again from tick 0.
pub fn verify_file(path: impl AsRef<Path>) -> Result<(), Failure> {
    let path = path.as_ref();
    let diverged = |divergence| Failure::Diverged { path: path.to_owned(), divergence };
    read_replay(path)?.verify().map_err(diverged)
}

/// The command that opens `path` at `tick`, quoted for a shell.
pub fn watch_command(path: &Path, tick: Tick) -> String {
    let path = printable(&path.to_string_lossy());
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    let quoted = shlex::try_quote(&path).expect("printable text has no NUL");
    format!("ponglab watch {quoted} --tick {tick}")
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diverged { path, divergence } => {
                let (name, see) =
                    (printable(&path.to_string_lossy()), watch_command(path, divergence.tick));
                write!(f, "{name}: {divergence}\n  see it: {see}")
            }
            Self::Unreadable(error) => error.fmt(f),
        }
    }
}
