//! A second replay, shown as a ghost of the one that is open.

use std::path::Path;

use crate::replay::{Parting, Replay};

#[derive(Debug)]
pub struct Comparison {
    pub replay: Replay,
    pub name: String,
    /// `None` if the two hold the same match.
    pub parting: Option<Parting>,
}

impl Comparison {
    /// `other` was read from `path`.
    pub fn new(shown: &Replay, path: &Path, other: Replay) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { parting: shown.parting(&other), name, replay: other }
    }
}
