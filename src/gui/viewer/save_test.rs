//! "Save as test": a copy of what is showing, in a project's folder of replays.

use std::error::Error;
use std::path::{Path, PathBuf};

use egui::{Context, RichText};

use super::{OpenReplay, ViewerAction};
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Browse, Form, FormEvent, FormField, FormLayout};
use crate::replay::Replay;
use crate::sim::Tick;
use crate::sim::units::clock;
use crate::store;

const LAYOUT: FormLayout = FormLayout {
    title: "Save as a test",
    verb: "Save",
    fields: &[FormField::Name, FormField::Description, FormField::Path("Folder")],
    browse: &[Browse::Folder],
};

pub struct TestForm {
    form: Form,
    /// As it was showing when the form opened.
    replay: Replay,
    source: String,
    selection: Option<(Tick, Tick)>,
    only_selection: bool,
    note: &'static str,
}

impl TestForm {
    /// `last_folder` is where the last test was saved.
    pub fn for_match(replay: &Replay, last_folder: Option<&Path>) -> Self {
        let is_in_a_project = Path::new("replays").is_dir() && Path::new("Cargo.toml").is_file();
        let folder = last_folder.filter(|_| !is_in_a_project).unwrap_or(Path::new("replays"));
        let mut form = Form::new(LAYOUT);
        form.path = std::path::absolute(folder).unwrap_or_default().to_string_lossy().into_owned();
        Self {
            form,
            replay: replay.clone(),
            source: "a match".to_owned(),
            selection: None,
            only_selection: false,
            note: "In a project, cargo test verifies every file in replays/. To save only some \
                   rallies, first Shift-drag over them on the timeline.",
        }
    }

    pub fn for_replay(open: &OpenReplay, last_folder: Option<&Path>) -> Self {
        let replay = open.what_if.as_ref().map_or(&open.replay, |what_if| &what_if.replay);
        let mut test = Self::for_match(replay, last_folder);
        test.source.clone_from(&open.name);
        test.selection = open.transport.range.map(|(from, to)| replay.whole_rallies(from, to));
        test.only_selection = test.selection.is_some();
        if open.has_what_if() {
            test.note = "The test is of the what-if. Drop that first to save the recording itself.";
        } else if open.divergence.is_some() {
            test.note = "This replay diverges. The test gets its inputs with today's results.";
        } else if test.only_selection {
            test.note = "In a project, cargo test verifies every file in replays/.";
        }
        test
    }

    pub(super) fn ui(&mut self, ctx: &Context, out: &mut Outbox<ViewerAction>) {
        let event = self.form.ui(ctx, |ui| {
            if let Some((from, to)) = self.selection {
                let label = format!("Only the selected rallies, {} to {}", clock(from), clock(to));
                ui.checkbox(&mut self.only_selection, label);
            }
            ui.label(RichText::new(self.note).small().weak());
        });
        match event {
            Some(FormEvent::Submit) => out.push(ViewerAction::SubmitTestForm),
            Some(FormEvent::Cancel) => out.push(ViewerAction::CancelTestForm),
            None => {}
        }
    }

    /// Gives the folder if the test was saved.
    pub(super) fn submit(&mut self, out: &mut Outbox<ViewerAction>) -> Option<PathBuf> {
        let path = self.write().map_err(|error| self.form.show_error(error)).ok()?;
        let folder = path.parent()?.to_owned();
        out.offer(
            format!("Saved {}", path.display()),
            "Verify the folder",
            Request::Open(folder.clone()),
        );
        Some(folder)
    }

    fn write(&mut self) -> Result<PathBuf, Box<dyn Error>> {
        let (name, folder) = (self.form.typed_name()?, self.form.typed_path()?);
        let mut test = match self.selection.filter(|_| self.only_selection) {
            Some((from, to)) => self.replay.clip(&self.source, from, to)?,
            None => self.replay.clone().rerun()?,
        };
        let path = folder.join(format!("{}.ron", store::file_stem(&name)));
        (test.about.name, test.about.description) = (name, self.form.typed_description());
        self.form.write_asking(&path, |overwrite| store::write_replay(&path, &test, overwrite))?;
        Ok(path)
    }
}
