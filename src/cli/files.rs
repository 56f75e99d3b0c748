//! Working through the replays that a list of files and folders stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Result;
use rayon::prelude::*;

use super::exit::Exit;
use super::output::{print_part, tell};
use crate::store::{Cause, StoreError, Watchable, find_replays, read_watchable};

/// Runs `check` on each replay under `paths`, in parallel, and gives the results in order. A file
/// that is named twice is checked once. A folder with no replay in it is an error of its own.
pub fn check_each<T: Send, E: Send + From<StoreError>>(
    paths: &[PathBuf],
    check: impl Fn(&Path) -> Result<T, E> + Sync,
) -> Vec<(PathBuf, Result<T, E>)> {
    map_each(paths, "verify", check)
}

/// Prints what `describe` makes of each replay or scenario under `paths`, with `between` between
/// two. A file that cannot be read is reported, and does not stop the rest.
pub fn print_each(
    paths: &[PathBuf],
    between: &str,
    describe: impl Fn(&Path, &Watchable) -> Result<String> + Sync,
) -> Result<Exit> {
    let texts = map_each(paths, "read", |path| describe(path, &read_watchable(path)?));
    let mut exit = Exit::Success;
    for error in texts.iter().filter_map(|(_, text)| text.as_ref().err()) {
        tell("error", error);
        exit = Exit::Refused;
    }
    for (index, text) in texts.iter().filter_map(|(_, text)| text.as_ref().ok()).enumerate() {
        print_part(if index > 0 { between } else { "" })?;
        print_part(text)?;
    }
    Ok(exit)
}

/// `verb` says what there is nothing to do in an empty folder.
pub fn map_each<T: Send, E: Send + From<StoreError>>(
    paths: &[PathBuf],
    verb: &str,
    check: impl Fn(&Path) -> Result<T, E> + Sync,
) -> Vec<(PathBuf, Result<T, E>)> {
    let mut seen = HashSet::new();
    let is_new = |found: &Result<PathBuf, _>| match found.as_ref().map(fs::canonicalize) {
        Ok(Ok(real)) => seen.insert(real),
        _ => true,
    };
    let found: Vec<_> =
        paths.iter().flat_map(|path| replays_in(path, verb)).filter(is_new).collect();
    let check_one = |found: Result<PathBuf, StoreError>| match found {
        Ok(path) => (path.clone(), check(&path)),
        Err(error) => (error.path.clone(), Err(error.into())),
    };
    found.into_par_iter().map(check_one).collect()
}

fn replays_in(path: &Path, verb: &str) -> Vec<Result<PathBuf, StoreError>> {
    let found = find_replays(path);
    if found.is_empty() {
        let cause =
            io::Error::other(format!("there is no .ron file in this folder, so nothing to {verb}"));
        return vec![Err(Cause::Read(cause).at(path))];
    }
    found
}
