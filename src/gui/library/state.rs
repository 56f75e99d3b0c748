use std::error::Error;
use std::path::{Path, PathBuf};

use egui::Context;

use super::LibraryAction;
use super::favourites::Favourites;
use super::list::ReplayList;
use super::sample::sample;
use crate::gui::job::Task;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Browse, Form, FormField, FormLayout};
use crate::store::{self, Home, StoreError, Trashed};

const OPEN: FormLayout = FormLayout {
    title: "Open a replay, a preset or a folder",
    verb: "Open",
    fields: &[FormField::Path("Path")],
    browse: &[Browse::File, Browse::Folder],
};
const RENAME: FormLayout = FormLayout {
    title: "Rename the replay",
    verb: "Rename",
    fields: &[FormField::Name],
    browse: &[],
};

pub(super) enum FormPurpose {
    Open,
    Rename(PathBuf),
}

pub struct Library {
    pub(super) home: Home,
    pub(super) list: ReplayList,
    pub(super) form: Option<(Form, FormPurpose)>,
    favourites: Favourites,
    /// Oldest first, each with whether it was a favourite.
    deleted: Vec<(Trashed, bool)>,
    recovery: Task<Vec<Result<PathBuf, StoreError>>>,
}

type Out = Outbox<LibraryAction>;

impl Library {
    /// Also sets about recovering the matches of windows that crashed.
    pub fn open<A>(ctx: &Context, home: &Home, out: &mut Outbox<A>) -> Self {
        let (mut recovery, recovering) = (Task::default(), home.clone());
        recovery.start(ctx, move |_| store::recover_journals(&recovering));
        let list = ReplayList::new(home.replays());
        let favourites = Favourites::open(ctx, home, out);
        Self { home: home.clone(), list, form: None, favourites, deleted: Vec::new(), recovery }
    }

    pub fn is_busy(&self) -> bool {
        self.list.is_scanning() || self.recovery.is_running()
    }

    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn poll(&mut self, now: f64, out: &mut Out) {
        self.favourites.report_failures(out);
        if let Err(crash) = self.list.poll(now, &self.favourites) {
            out.warn(format!("The folder was not read to its end: {crash}"));
        }
        let recovered = self.recovery.poll().and_then(|results| out.or_warn(results));
        for result in recovered.unwrap_or_default() {
            match result {
                Ok(path) => {
                    let text =
                        format!("Recovered a match that was cut off: {}", store::stem_of(&path));
                    out.offer(text, "Watch", Request::OpenReplay(path, None));
                    out.push(Request::FilesChanged);
                }
                Err(error) => out.warn(format!("A match could not be recovered: {error}")),
            }
        }
    }

    pub fn apply(&mut self, action: LibraryAction, ctx: &Context, out: &mut Out) {
        match action {
            LibraryAction::Open(path) => {
                let opened = self.open_path(&path, out);
                out.or_warn(opened);
            }
            LibraryAction::Search(text) => self.list.set_search(text),
            LibraryAction::Sort(column) => self.list.sort_by(column),
            LibraryAction::Refresh => self.list.rescan(ctx, false),
            LibraryAction::VerifyFolder => self.list.rescan(ctx, true),
            LibraryAction::ToggleFavourite(path) => {
                self.favourites.set(&path, !self.favourites.has(&path));
                self.list.mark(&self.favourites);
            }
            LibraryAction::WatchSample => {
                if let Some(path) =
                    out.or_warn(store::save_recording(&self.home.replays(), &sample()))
                {
                    out.push(Request::OpenReplay(path, None));
                    out.push(Request::FilesChanged);
                }
            }
            LibraryAction::Delete(path) => self.delete(&path, out),
            LibraryAction::Restore(trashed) => self.restore(&trashed, out),
            LibraryAction::RestoreLatest => {
                if let Some((latest, _)) = self.deleted.last().cloned() {
                    self.restore(&latest, out);
                }
            }
            LibraryAction::AskToOpen => self.form = Some((Form::new(OPEN), FormPurpose::Open)),
            LibraryAction::AskToRename(path) => {
                let mut form = Form::new(RENAME);
                form.name = store::stem_of(&path);
                self.form = Some((form, FormPurpose::Rename(path)));
            }
            LibraryAction::SubmitForm => {
                let Some((mut form, purpose)) = self.form.take() else { return };
                if let Err(error) = self.submit(&form, &purpose, out) {
                    form.show_error(error);
                    self.form = Some((form, purpose));
                }
            }
            LibraryAction::CancelForm => self.form = None,
        }
    }

    fn submit(
        &mut self,
        form: &Form,
        purpose: &FormPurpose,
        out: &mut Out,
    ) -> Result<(), Box<dyn Error>> {
        match purpose {
            FormPurpose::Open => self.open_path(&form.typed_path()?, out)?,
            FormPurpose::Rename(path) => {
                let renamed = store::rename_file(path, &form.typed_name()?)?;
                let is_favourite = self.favourites.take(path);
                self.favourites.set(&renamed, is_favourite);
                out.push(Request::FilesChanged);
            }
        }
        Ok(())
    }

    fn open_path(&mut self, path: &Path, out: &mut Out) -> Result<(), StoreError> {
        // So that a file is known by one path, whichever folder the window is next started from.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        // The user's own folder is not made until there is a replay for it.
        if path.is_dir() || path == self.home.replays() {
            self.list = ReplayList::new(path);
            out.push(Request::ShowLibrary);
        } else if store::looks_like_replay(&path)? {
            out.push(Request::OpenReplay(path, None));
        } else {
            store::read_preset(&path)?;
            out.push(Request::OpenPreset(path));
        }
        Ok(())
    }

    fn delete(&mut self, path: &Path, out: &mut Out) {
        let Some(trashed) = out.or_warn(self.home.delete(path)) else { return };
        self.deleted.push((trashed.clone(), self.favourites.take(path)));
        out.offer(
            format!("Deleted {}", store::stem_of(path)),
            "Undo",
            LibraryAction::Restore(trashed),
        );
        out.push(Request::FilesChanged);
    }

    fn restore(&mut self, trashed: &Trashed, out: &mut Out) {
        let Some(index) = self.deleted.iter().position(|(known, _)| known == trashed) else {
            return;
        };
        if let Some(path) = out.or_warn(trashed.restore()) {
            let (_, was_favourite) = self.deleted.remove(index);
            self.favourites.set(&path, was_favourite);
            out.tell(format!("Restored {}", store::stem_of(&path)));
            out.push(Request::FilesChanged);
        }
    }
}
