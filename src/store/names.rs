//! File names made from users' text.

use std::path::{Path, PathBuf};

use super::{Cause, Overwrite, StoreError, write_text};

/// `name` as a file's stem that is safe on every platform and in a shell. Any script is kept.
pub fn file_stem(name: &str) -> String {
    const LONGEST_BYTES: usize = 100;
    let lower = name.to_lowercase();
    let is_kept = |c: char| c.is_alphanumeric() || c == '_';
    let words: Vec<_> = lower.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-");
    stem.truncate(stem.floor_char_boundary(LONGEST_BYTES));
    // Windows keeps these for devices, whatever the extension.
    let device = stem.trim_end_matches(char::is_numeric);
    match device {
        _ if stem.is_empty() => "untitled".to_owned(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "_",
        _ => stem,
    }
}

/// Calls `claim` with `NAME.ron`, then `NAME-2.ron` and so on, until it finds one free.
pub(super) fn claim_free(
    folder: &Path,
    name: &str,
    mut claim: impl FnMut(&Path) -> Result<(), StoreError>,
) -> Result<PathBuf, StoreError> {
    let stem = file_stem(name);
    let (mut path, mut number) = (folder.join(format!("{stem}.ron")), 1);
    loop {
        match claim(&path) {
            Err(error) if matches!(error.cause, Cause::Exists | Cause::NotAFile) => number += 1,
            result => return result.map(|()| path),
        }
        path = folder.join(format!("{stem}-{number}.ron"));
    }
}

/// Writes a new file in `folder`, named after `name`. It never replaces one, even in a race.
pub fn write_new(folder: &Path, name: &str, text: &str) -> Result<PathBuf, StoreError> {
    claim_free(folder, name, |path| write_text(path, text, Overwrite::Refuse))
}
