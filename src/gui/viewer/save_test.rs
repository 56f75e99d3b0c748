//! "Save as test": a copy of what is showing, or a scenario of one contact, in a project's folder of replays.

use std::error::Error;
use std::path::{Path, PathBuf};

use egui::{Context, RichText};

use super::{OpenReplay, ViewerAction};
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Browse, Form, FormEvent, FormField, FormLayout};
use crate::replay::{Replay, Scenario};
use crate::sim::units::clock;
use crate::sim::{Event, Tick};
use crate::store;

const LAYOUT: FormLayout = FormLayout {
    title: "Save as a test",
    verb: "Save",
    fields: &[FormField::Name, FormField::Description, FormField::Path("Folder")],
    browse: &[Browse::Folder],
};

const HOW_TO_SELECT: &str = "In a project, cargo test verifies every file in replays/. To save \
                             only some rallies, first Shift-drag over them on the timeline.";
const ABOUT_SCENARIOS: &str = "A scenario is a few lines that you can edit. It passes under any \
                               physics that gives this event, and is never blessed.";

/// How much of the match the test is made of.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    /// From the first tick to the second.
    Rallies(Tick, Tick),
    /// As a scenario.
    Contact(Event, Tick),
}

impl Part {
    fn label(self) -> String {
        match self {
            Self::Whole => "The whole match".to_owned(),
            Self::Rallies(from, to) => {
                format!("Only the selected rallies, {} to {}", clock(from), clock(to))
            }
            Self::Contact(event, tick) => {
                let what = match event {
                    Event::Serve => "serve",
                    Event::Point(_) => "point",
                    _ => "return",
                };
                format!("A scenario of the {what} at {}", clock(tick))
            }
        }
    }
}

pub struct TestForm {
    form: Form,
    /// As it was showing when the form opened.
    replay: Replay,
    source: String,
    parts: Vec<Part>,
    chosen: Part,
    note: &'static str,
}

impl TestForm {
    /// `last_folder` is where the last test was saved.
    pub fn for_match(replay: &Replay, last_folder: Option<&Path>) -> Self {
        Self::new(replay, replay.ticks(), last_folder)
    }

    pub fn for_replay(open: &OpenReplay, last_folder: Option<&Path>) -> Self {
        let replay = open.what_if.as_ref().map_or(&open.replay, |what_if| &what_if.replay);
        let mut test = Self::new(replay, open.transport.tick(), last_folder);
        test.source.clone_from(&open.name);
        if let Some((from, to)) = open.transport.range {
            let (from, to) = replay.whole_rallies(from, to);
            test.chosen = Part::Rallies(from, to);
            test.parts.insert(1, test.chosen);
            test.note = "In a project, cargo test verifies every file in replays/.";
        }
        if open.has_what_if() {
            test.note = "The test is of the what-if. Drop that first to save the recording itself.";
        } else if open.divergence.is_some() {
            test.note = "This replay diverges. The test gets its inputs with today's results.";
        }
        test
    }

    fn new(replay: &Replay, playhead: Tick, last_folder: Option<&Path>) -> Self {
        let is_in_a_project = Path::new("replays").is_dir() && Path::new("Cargo.toml").is_file();
        let folder = last_folder.filter(|_| !is_in_a_project).unwrap_or(Path::new("replays"));
        let mut form = Form::new(LAYOUT);
        form.path = std::path::absolute(folder).unwrap_or_default().to_string_lossy().into_owned();
        let nearest = replay.nearest_checkpoint(playhead);
        let contact =
            nearest.and_then(|it| Some(Part::Contact(*it.events.first()?, it.state.tick)));
        Self {
            form,
            replay: replay.clone(),
            source: "a match".to_owned(),
            parts: std::iter::once(Part::Whole).chain(contact).collect(),
            chosen: Part::Whole,
            note: HOW_TO_SELECT,
        }
    }

    pub(super) fn ui(&mut self, ctx: &Context, out: &mut Outbox<ViewerAction>) {
        let event = self.form.ui(ctx, |ui| {
            for &part in &self.parts {
                ui.radio_value(&mut self.chosen, part, part.label());
            }
            let is_scenario = matches!(self.chosen, Part::Contact(..));
            ui.label(
                RichText::new(if is_scenario { ABOUT_SCENARIOS } else { self.note }).small().weak(),
            );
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
        let path = folder.join(format!("{}.ron", store::file_stem(&name)));
        let description = self.form.typed_description();
        let mut test = match self.chosen {
            Part::Whole => self.replay.clone().rerun()?,
            Part::Rallies(from, to) => self.replay.clip(&self.source, from, to)?,
            Part::Contact(_, tick) => {
                let mut test = Scenario::from_contact(&self.replay, tick)?;
                (test.name, test.description) = (name, description);
                self.form.write_asking(&path, |mode| store::write_scenario(&path, &test, mode))?;
                return Ok(path);
            }
        };
        (test.about.name, test.about.description) = (name, description);
        self.form.write_asking(&path, |mode| store::write_replay(&path, &test, mode))?;
        Ok(path)
    }
}
