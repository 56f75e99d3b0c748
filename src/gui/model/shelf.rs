//! Every preset that can be picked, kept in step with the files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;

use super::{Job, Place};
use crate::params::{BUILT_IN, Preset};
use crate::store::{self, Home, Stamp};

/// Looking this often feels instant, and unlike a file watcher it survives any editor's way of saving.
const LOOK_EVERY: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub struct Shelved {
    pub place: Place,
    /// The preset, or why its file cannot be read.
    pub preset: Result<Preset, String>,
    stamp: Option<Stamp>,
}

impl Shelved {
    pub fn name(&self) -> String {
        match (&self.preset, &self.place) {
            (Ok(preset), _) => preset.name.clone(),
            (_, Place::File(path)) => store::stem_of(path),
            _ => String::new(),
        }
    }
}

/// The user's folder, and files from elsewhere that have been opened.
#[derive(Clone, Debug)]
struct Watched {
    home: Home,
    opened: Arc<Mutex<Vec<PathBuf>>>,
}

impl Watched {
    fn stamps(&self) -> Vec<(PathBuf, Option<Stamp>)> {
        let mut files = self.home.preset_files();
        let opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let others: Vec<_> = opened.into_iter().filter(|path| !files.contains(path)).collect();
        files.extend(others);
        files.into_iter().map(|path| (path.clone(), Stamp::of(&path))).collect()
    }
}

#[derive(Debug)]
pub struct Shelf {
    /// The built-in presets, then the files.
    presets: Vec<Shelved>,
    watched: Watched,
    changes: Job<()>,
}

impl Shelf {
    pub fn new(ctx: &Context, home: Home) -> Self {
        let built_in = BUILT_IN.iter().filter_map(|(id, _)| {
            Some(Shelved {
                place: Place::BuiltIn((*id).to_owned()),
                preset: Ok(Preset::built_in(id)?),
                stamp: None,
            })
        });
        let watched = Watched { home, opened: Arc::default() };
        let (watcher, mut seen) = (watched.clone(), watched.stamps());
        let changes = Job::spawn(ctx, move |reporter| {
            while !reporter.is_cancelled() {
                std::thread::sleep(LOOK_EVERY);
                if std::mem::replace(&mut seen, watcher.stamps()) != seen {
                    reporter.send(());
                }
            }
        });
        let mut shelf = Self { presets: built_in.collect(), watched, changes };
        shelf.refresh();
        shelf
    }

    pub fn presets(&self) -> &[Shelved] {
        &self.presets
    }

    pub fn get(&self, place: &Place) -> Option<&Shelved> {
        self.presets.iter().find(|shelved| shelved.place == *place)
    }

    /// The preset that goes by `name`, in any letter case.
    pub fn named(&self, name: &str) -> Option<&Shelved> {
        self.presets.iter().find(|shelved| shelved.name().to_lowercase() == name.to_lowercase())
    }

    /// Lists and watches a file from any folder.
    pub fn include(&mut self, path: &Path) {
        let mut opened = self.watched.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if !opened.iter().any(|known| known == path) {
            opened.push(path.to_owned());
        }
        drop(opened);
        self.refresh();
    }

    pub fn files_changed(&mut self) -> bool {
        !self.changes.take().is_empty()
    }

    /// Reads the files that have changed.
    pub fn refresh(&mut self) {
        let present = self.watched.stamps().into_iter().filter(|(_, stamp)| stamp.is_some());
        let files: Vec<_> = present
            .map(|(path, stamp)| {
                let place = Place::File(path.clone());
                let unchanged = self.get(&place).filter(|known| known.stamp == stamp).cloned();
                unchanged.unwrap_or_else(|| Shelved {
                    preset: store::read_preset(&path).map_err(|error| error.to_string()),
                    place,
                    stamp,
                })
            })
            .collect();
        self.presets.truncate(BUILT_IN.len());
        self.presets.extend(files);
    }
}
