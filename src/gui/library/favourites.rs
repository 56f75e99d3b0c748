//! The replays that the user has starred. The list is in the home, so a star changes no replay's file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::format::Version;
use crate::gui::outbox::Outbox;
use crate::gui::persisted::{PersistedFile, Update};
use crate::store::{self, Home, StoreError};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Version,
    replays: BTreeSet<String>,
}

/// Stars given or taken, in order. Other windows write the file too, so only these are applied to it.
struct Changes(Vec<(String, bool)>);

impl Update for Changes {
    fn followed_by(mut self, newer: Self) -> Self {
        self.0.extend(newer.0);
        self
    }

    fn write(&self, path: &Path) -> Result<(), StoreError> {
        store::update_kept(path, |on_disk: Option<File>| {
            let mut replays = on_disk.map(|file| file.replays).unwrap_or_default();
            for (key, is_favourite) in &self.0 {
                set_member(&mut replays, key, *is_favourite);
            }
            File { version: Version, replays }
        })
    }
}

pub struct Favourites {
    home: PathBuf,
    replays: BTreeSet<String>,
    file: PersistedFile<Changes>,
}

impl Favourites {
    pub fn open<A>(ctx: &Context, home: &Home, out: &mut Outbox<A>) -> Self {
        let (file, kept) =
            PersistedFile::open::<File, A>(ctx, home.favourites(), "favourites", out);
        let replays = kept.map(|file| file.replays).unwrap_or_default();
        Self { home: home.folder().to_owned(), replays, file }
    }

    pub fn has(&self, path: &Path) -> bool {
        !self.replays.is_empty() && self.replays.contains(&self.key(path))
    }

    pub fn set(&mut self, path: &Path, is_favourite: bool) {
        let key = self.key(path);
        if set_member(&mut self.replays, &key, is_favourite) {
            self.file.write(Changes(vec![(key, is_favourite)]));
        }
    }

    /// Takes the star off a file that has gone from `path`, and tells whether it had one.
    pub fn take(&mut self, path: &Path) -> bool {
        let was_favourite = self.has(path);
        self.set(path, false);
        was_favourite
    }

    pub fn report_failures<A>(&self, out: &mut Outbox<A>) {
        self.file.report_failures(out);
    }

    /// From the home for a file inside it, so that the home can be moved.
    fn key(&self, path: &Path) -> String {
        path.strip_prefix(&self.home).unwrap_or(path).to_string_lossy().into_owned()
    }
}

/// Tells whether that changed `set`.
fn set_member(set: &mut BTreeSet<String>, key: &str, is_member: bool) -> bool {
    if is_member { set.insert(key.to_owned()) } else { set.remove(key) }
}
