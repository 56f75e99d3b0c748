use std::error::Error;
use std::path::Path;

use egui::{Context, ViewportCommand};

use crate::format::text::count;
use crate::gui::outbox::{FeatureAction, Outbox};
use crate::gui::play::Play;
use crate::gui::tuning::Tuning;
use crate::gui::widgets::{Browse, Form, FormField, FormLayout};
use crate::params::Preset;
use crate::store::{self, Home};

const ELSEWHERE: FormLayout = FormLayout {
    title: "Save elsewhere",
    verb: "Save",
    fields: &[FormField::Path("Folder")],
    browse: &[Browse::Folder],
};
const BEFORE_CLOSING: FormLayout =
    FormLayout { title: "Some of your work is not saved", ..ELSEWHERE };

#[derive(Clone, Copy, Debug)]
pub enum UnsavedAction {
    /// The window has been asked to close.
    Close,
    TryAgain,
    AskForFolder,
    SubmitForm,
    CancelForm,
    DiscardAndClose,
    CloseDespiteExport,
}

impl FeatureAction for UnsavedAction {}

/// The features that can have work which is not on disk.
pub struct UnsavedWork<'a> {
    pub play: &'a mut Play,
    pub tuning: &'a mut Tuning,
    pub is_exporting: bool,
}

/// The question whether to close while an export runs. It comes before any other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExportQuestion {
    NotAsked,
    Showing,
    AnsweredQuit,
}

pub(super) struct Question {
    pub form: Form,
    pub cause: String,
    /// Whether the window closes once it is answered.
    pub is_closing: bool,
    pub tunings: Vec<Preset>,
}

pub struct Unsaved {
    home: Home,
    pub(super) question: Option<Question>,
    pub(super) export_question: ExportQuestion,
    /// The question has been answered, so the next request to close goes through.
    may_close: bool,
}

impl Unsaved {
    pub fn new(home: Home) -> Self {
        Self { home, question: None, export_question: ExportQuestion::NotAsked, may_close: false }
    }

    pub fn has_dialog(&self) -> bool {
        self.question.is_some() || self.export_question == ExportQuestion::Showing
    }

    pub fn apply(
        &mut self,
        action: UnsavedAction,
        ctx: &Context,
        work: UnsavedWork<'_>,
        out: &mut Outbox<UnsavedAction>,
    ) {
        let UnsavedWork { play, tuning, is_exporting } = work;
        match action {
            UnsavedAction::Close if self.may_close => {}
            UnsavedAction::Close
                if is_exporting && self.export_question != ExportQuestion::AnsweredQuit =>
            {
                self.export_question = ExportQuestion::Showing;
                stay_open(ctx);
            }
            UnsavedAction::CloseDespiteExport => {
                self.export_question = ExportQuestion::AnsweredQuit;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            UnsavedAction::Close => self.save_or_ask(ctx, play, tuning),
            UnsavedAction::TryAgain => {
                let saved = save_in(&self.home.replays(), play, &mut Vec::new());
                if let Some(news) = out.or_warn(saved) {
                    out.tell(news);
                }
            }
            UnsavedAction::AskForFolder => {
                let (form, cause) =
                    (Form::new(ELSEWHERE), play.failure().unwrap_or_default().to_owned());
                self.question =
                    Some(Question { form, cause, is_closing: false, tunings: Vec::new() });
            }
            UnsavedAction::SubmitForm => self.submit(ctx, play, out),
            UnsavedAction::CancelForm => {
                (self.question, self.export_question) = (None, ExportQuestion::NotAsked);
            }
            UnsavedAction::DiscardAndClose => {
                play.discard_unsaved();
                self.close(ctx);
            }
        }
    }

    /// Every close tries again, and none goes through while something would be lost.
    fn save_or_ask(&mut self, ctx: &Context, play: &mut Play, tuning: &mut Tuning) {
        play.save_all();
        let (tuning_failure, tunings) = tuning.flush().err().unzip();
        let Some(cause) = play.failure().map(str::to_owned).or(tuning_failure) else { return };
        let earlier = self.question.take().filter(|question| question.is_closing);
        let form = earlier.map_or_else(|| Form::new(BEFORE_CLOSING), |question| question.form);
        self.question =
            Some(Question { form, cause, is_closing: true, tunings: tunings.unwrap_or_default() });
        stay_open(ctx);
    }

    fn submit(&mut self, ctx: &Context, play: &mut Play, out: &mut Outbox<UnsavedAction>) {
        let Some(question) = &mut self.question else { return };
        let folder = question.form.typed_path().map_err(Box::from);
        match folder.and_then(|folder| save_in(&folder, play, &mut question.tunings)) {
            Ok(_) if question.is_closing => self.close(ctx),
            Ok(news) => {
                out.tell(news);
                self.question = None;
            }
            Err(error) => question.form.show_error(error),
        }
    }

    fn close(&mut self, ctx: &Context) {
        (self.question, self.may_close) = (None, true);
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }
}

/// Turns down the request to close, and brings the window into view for a question.
fn stay_open(ctx: &Context) {
    for command in
        [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus]
    {
        ctx.send_viewport_cmd(command);
    }
}

/// Saves the matches, and each of `tunings` as a preset. Gives the news of it.
fn save_in(
    folder: &Path,
    play: &mut Play,
    tunings: &mut Vec<Preset>,
) -> Result<String, Box<dyn Error>> {
    let matches = play.save_unsafe(folder)?;
    while let Some(preset) = tunings.last() {
        store::add_preset(folder, preset)?;
        tunings.pop();
    }
    Ok(format!("Saved {} in {}", count(matches, "match"), folder.display()))
}
