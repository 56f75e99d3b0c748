//! Every preset that can be picked, kept in step with the files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;

use super::draft::PresetSource;
use crate::gui::job::Job;
use crate::params::{BUILT_IN, Preset};
use crate::store::{self, Home, Stamp};

/// Looking this often feels instant, and unlike a file watcher it survives any editor's way of saving.
const LOOK_EVERY: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub struct CatalogEntry {
    pub source: PresetSource,
    /// The preset, or why its file cannot be read.
    pub preset: Result<Arc<Preset>, String>,
    stamp: Option<Stamp>,
}

impl CatalogEntry {
    pub fn name(&self) -> String {
        match (&self.preset, &self.source) {
            (Ok(preset), _) => preset.name.clone(),
            (_, PresetSource::File(path)) => store::stem_of(path),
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
pub struct PresetCatalog {
    /// The built-in presets, then the files.
    presets: Vec<CatalogEntry>,
    watched: Watched,
    changes: Job<()>,
}

impl PresetCatalog {
    pub fn new(ctx: &Context, home: Home) -> Self {
        let built_in = BUILT_IN.iter().filter_map(|(id, _)| {
            Some(CatalogEntry {
                source: PresetSource::BuiltIn((*id).to_owned()),
                preset: Ok(Preset::built_in(id)?.into()),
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
        let mut catalog = Self { presets: built_in.collect(), watched, changes };
        catalog.refresh();
        catalog
    }

    pub fn presets(&self) -> &[CatalogEntry] {
        &self.presets
    }

    pub fn get(&self, source: &PresetSource) -> Option<&CatalogEntry> {
        self.presets.iter().find(|entry| entry.source == *source)
    }

    /// The preset that goes by `name`, in any letter case.
    pub fn named(&self, name: &str) -> Option<&CatalogEntry> {
        self.presets.iter().find(|entry| entry.name().to_lowercase() == name.to_lowercase())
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

    pub fn files_changed(&self) -> bool {
        !self.changes.take().is_empty()
    }

    /// Reads the files that have changed.
    pub fn refresh(&mut self) {
        let present = self.watched.stamps().into_iter().filter(|(_, stamp)| stamp.is_some());
        let files: Vec<_> = present
            .map(|(path, stamp)| {
                let source = PresetSource::File(path.clone());
                let unchanged = self.get(&source).filter(|known| known.stamp == stamp).cloned();
                unchanged.unwrap_or_else(|| CatalogEntry {
                    preset: store::read_preset(&path)
                        .map(Arc::new)
                        .map_err(|error| error.to_string()),
                    source,
                    stamp,
                })
            })
            .collect();
        self.presets.truncate(BUILT_IN.len());
        self.presets.extend(files);
    }
}
