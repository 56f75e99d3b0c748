//! Opening, deleting and picking files.

use std::path::{Path, PathBuf};

use crate::format::text::printable;
use crate::gui::input::Command;
use crate::gui::model::{Browse, Dialog, Errand, Job, Library, Model, Place, Purpose, Tab, Viewer};
use crate::sim::Tick;
use crate::store;

/// So that a file is known by one path, whichever folder the window is next started from.
pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl Model {
    /// Opens a folder in the library, a preset on the workbench, or a replay in the viewer.
    pub(super) fn open(&mut self, path: &Path) -> Result<(), String> {
        let path = absolute(path);
        if path.is_dir() {
            (self.library, self.viewer) = (Library::new(path), None);
            self.go_to(Tab::Replays);
        } else if store::looks_like_replay(&path).map_err(|error| error.to_string())? {
            self.open_replay(path, None);
        } else {
            store::read_preset(&path).map_err(|error| error.to_string())?;
            self.shelf.include(&path);
            if self.tab == Tab::Replays {
                self.go_to(Tab::Play);
            }
            self.load_preset(&Place::File(path));
        }
        Ok(())
    }

    pub(super) fn open_replay(&mut self, path: PathBuf, tick: Option<Tick>) {
        self.errands.push(Job::spawn(&self.ctx, move |reporter| {
            reporter.send(match store::read_replay(&path) {
                Ok(replay) => Errand::Opened(Box::new(Viewer::of_file(&path, replay, tick))),
                Err(error) => Errand::Failed(error.to_string()),
            });
        }));
    }

    pub(super) fn watch(&mut self, viewer: Viewer) {
        self.pause();
        (self.viewer, self.tab) = (Some(viewer), Tab::Replays);
    }

    pub(super) fn refresh_library(&mut self) {
        if self.tab == Tab::Replays && self.viewer.is_none() {
            self.library.rescan(&self.ctx, false);
        }
    }

    pub(super) fn delete(&mut self, path: &Path) {
        if let Some(trashed) = self.notices.or_warn(self.home.delete(path)) {
            self.deleted.push(trashed);
            self.notices.offer(
                format!("Deleted {}", printable(&store::stem_of(path))),
                "Undo",
                Command::UndoDelete,
            );
            self.shelf.refresh();
            self.refresh_library();
        }
    }

    pub(super) fn undo_delete(&mut self) {
        let Some(trashed) = self.deleted.last() else { return };
        if let Some(path) = self.notices.or_warn(trashed.restore()) {
            self.deleted.pop();
            self.notices.tell(format!("Restored {}", printable(&store::stem_of(&path))));
            self.shelf.refresh();
            self.refresh_library();
        }
    }

    pub(super) fn browse(&mut self, what: Browse) {
        let start = self.library.folder().to_owned();
        self.errands.push(Job::spawn(&self.ctx, move |reporter| {
            let dialog = rfd::FileDialog::new().set_directory(start);
            reporter.send(Errand::Picked(match what {
                Browse::File => dialog.add_filter("Replays and presets", &["ron"]).pick_file(),
                Browse::Folder => dialog.pick_folder(),
            }));
        }));
    }

    pub(super) fn picked(&mut self, path: Option<PathBuf>) {
        let Some(Dialog::Form(form)) = &mut self.dialog else { return };
        // A desktop without a file dialog answers just as one does that was cancelled.
        let Some(path) = path else {
            return form.error =
                Some("Nothing was picked. If no dialog came up, type the path.".to_owned());
        };
        (form.path, form.error) = (path.to_string_lossy().into_owned(), None);
        if form.purpose == Purpose::Open {
            self.submit();
        }
    }
}
