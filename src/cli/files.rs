//! Working through the replays that a list of files and folders stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use crate::store::{Cause, StoreError, find_replays};

/// Runs `check` on each replay under `paths`, in parallel, and gives the results in order. A file
/// that is named twice is checked once. A folder with no replay in it is an error of its own.
pub fn check_each<T: Send, E: Send + From<StoreError>>(
    paths: &[PathBuf],
    check: impl Fn(&Path) -> Result<T, E> + Sync,
) -> Vec<(PathBuf, Result<T, E>)> {
    let mut seen = HashSet::new();
    let is_new = |found: &Result<PathBuf, _>| match found.as_ref().map(fs::canonicalize) {
        Ok(Ok(real)) => seen.insert(real),
        _ => true,
    };
    let found: Vec<_> = paths.iter().flat_map(|path| replays_in(path)).filter(is_new).collect();
    let check_one = |found: Result<PathBuf, StoreError>| match found {
        Ok(path) => (path.clone(), check(&path)),
        Err(error) => (error.path.clone(), Err(error.into())),
    };
    found.into_par_iter().map(check_one).collect()
}

fn replays_in(path: &Path) -> Vec<Result<PathBuf, StoreError>> {
    let found = find_replays(path);
    if found.is_empty() {
        let cause = io::Error::other("there is no .ron file in this folder, so nothing to verify");
        return vec![Err(Cause::Read(cause).at(path))];
    }
    found
}
