//! The pictures of `verify --pictures`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Error, Result, anyhow};

use super::output::shown;
use crate::export::{ExportError, divergence_png, moment_png};
use crate::replay::Replay;
use crate::store::{Failure, Overwrite, file_stem, write_bytes};

/// They are drawn in parallel and named afterwards, so that each run gives the same names.
pub struct Pictures {
    folder: PathBuf,
    /// A picture is named after its file's path from here.
    root: PathBuf,
    /// By the path of the file that failed.
    drawn: Mutex<HashMap<PathBuf, Result<Vec<u8>, ExportError>>>,
}

#[derive(Default)]
pub struct Saved {
    /// By the path of the file that failed.
    pub pictures: HashMap<PathBuf, PathBuf>,
    pub first_error: Option<Error>,
}

impl Pictures {
    /// `checked` are the files and folders that the command was given.
    pub fn new(folder: PathBuf, checked: &[PathBuf]) -> Self {
        Self { folder, root: common_folder(checked), drawn: Mutex::default() }
    }

    pub fn draw(&self, path: &Path, replay: &Replay, failure: &Failure) {
        let png = match failure {
            Failure::Diverged { divergence, .. } => divergence_png(replay, divergence),
            Failure::Unmet { verdict, .. } => moment_png(replay, verdict.tick, Vec::new()),
            Failure::Unreadable(_) => return,
        };
        self.drawn.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), png);
    }

    /// Of paths that still give one name, the later ones in `order` get a number.
    pub fn save<'a>(self, order: impl Iterator<Item = &'a PathBuf>) -> Saved {
        let mut drawn = self.drawn.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (mut saved, mut taken) = (Saved::default(), HashSet::new());
        for path in order {
            let Some(png) = drawn.remove(path) else { continue };
            if self.folder.is_file() {
                let folder = shown(&self.folder);
                saved.first_error =
                    Some(anyhow!("{folder}: it is not a folder, which --pictures needs"));
                break;
            }
            let relative = path.strip_prefix(&self.root).unwrap_or(path);
            let stem = file_stem(&relative.with_extension("").to_string_lossy());
            let (mut name, mut number) = (format!("{stem}-diverges.png"), 1);
            while !taken.insert(name.clone()) {
                number += 1;
                name = format!("{stem}-diverges-{number}.png");
            }
            let picture = self.folder.join(name);
            let written = png
                .map_err(|error| anyhow!("{}: it cannot be drawn: {error}", shown(path)))
                .and_then(|png| Ok(write_bytes(&picture, &png[..], Overwrite::Replace)?));
            match written {
                Ok(()) => _ = saved.pictures.insert(path.clone(), picture),
                Err(error) => _ = saved.first_error.get_or_insert(error),
            }
        }
        saved
    }
}

/// The deepest folder that holds all of `paths`, as they are written.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let holds_all =
        |folder: &&Path| folder.is_dir() && paths.iter().all(|it| it.starts_with(folder));
    let common = paths.first().and_then(|first| first.ancestors().find(holds_all));
    common.map(Path::to_owned).unwrap_or_default()
}
