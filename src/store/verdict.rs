use std::fmt;
use std::path::{Path, PathBuf};

use super::{StoreError, Watchable, read_watchable};
use crate::format::text::printable;
use crate::replay::{Changes, Divergence, Verdict};
use crate::sim::Tick;

/// What kind of file passed.
#[derive(Clone, Debug, PartialEq)]
pub enum Pass {
    /// A replay, with the counts of what was checked in it.
    Replay(Changes),
    /// A scenario.
    Scenario,
}

/// Why a replay or a scenario did not pass. It displays as the whole report for that file.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Today's rules give another match.
    Diverged {
        /// The replay's file.
        path: PathBuf,
        /// Where and how it differs.
        divergence: Box<Divergence>,
    },
    /// A scenario does not get the events that it expects.
    Unmet {
        /// The scenario's file.
        path: PathBuf,
        /// What the scenario says that it tests.
        description: String,
        /// Where and how it fails.
        verdict: Verdict,
    },
    /// The file is not a replay or a scenario that can be read.
    Unreadable(#[from] StoreError),
}

/// Reads a replay or a scenario, and plays it from tick 0.
pub fn verify_file(path: impl AsRef<Path>) -> Result<(), Failure> {
    check_file(path.as_ref()).map(drop)
}

/// [`verify_file`], which also says what passed.
pub fn check_file(path: &Path) -> Result<Pass, Failure> {
    check_watchable(path, &read_watchable(path)?)
}

/// [`check_file`], for what has been read from `path` already.
pub fn check_watchable(path: &Path, watchable: &Watchable) -> Result<Pass, Failure> {
    let Watchable { replay, verdict } = watchable;
    match verdict {
        None => match replay.check() {
            Ok(changes) => Ok(Pass::Replay(changes)),
            Err(divergence) => Err(Failure::Diverged { path: path.to_owned(), divergence }),
        },
        Some(verdict) if verdict.passed => Ok(Pass::Scenario),
        Some(verdict) => {
            let description = replay.about.description.clone();
            Err(Failure::Unmet { path: path.to_owned(), description, verdict: verdict.clone() })
        }
    }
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
            Self::Unmet { path, description, verdict } => {
                writeln!(f, "{}: {verdict}", printable(&path.to_string_lossy()))?;
                if !description.is_empty() {
                    writeln!(f, "  it tests: {}", printable(description))?;
                }
                write!(f, "  see it: {}", watch_command(path, verdict.tick))
            }
            Self::Unreadable(error) => error.fmt(f),
        }
    }
}
