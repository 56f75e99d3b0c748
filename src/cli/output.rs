//! Standard output and standard error. `println!` would panic once the reader has gone.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::format::text::printable;

/// Prints a result. If no one reads it any more the command still goes on, to its true exit code.
pub fn print(text: impl Display) -> Result<()> {
    print_part(&format!("{text}\n"))
}

/// [`print`], without a line break of its own.
pub fn print_part(text: &str) -> Result<()> {
    match write(text.as_bytes()) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)?)
}

/// Prints part of a long result. A closed pipe is an error, so that the work stops.
pub fn write(bytes: &[u8]) -> Result<()> {
    Ok(io::stdout().write_all(bytes).map_err(CannotPrint)?)
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write to standard output: {0}")]
struct CannotPrint(io::Error);

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|CannotPrint(cause)| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Puts a line on standard error. If that fails, there is nowhere left to say so.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Says one line that starts with `error`, `warning` or `note`.
pub fn tell(level: &str, message: impl Display) {
    say(format_args!("{level}: {}", printable(&message.to_string())));
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
