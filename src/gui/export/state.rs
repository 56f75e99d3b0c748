use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use egui::Context;
use indicatif::HumanBytes;

use super::form::{ExportForm, Target};
use super::source::Style;
use super::{ExportAction, ExportSource};
use crate::export::{ExportError, Format};
use crate::gui::job::{Job, Report};
use crate::gui::outbox::Outbox;

/// How long a closing window waits for an export to clear away its drafts, in steps of `POLL`.
const POLLS_AT_CLOSE: u32 = 100;
const POLL: Duration = Duration::from_millis(10);

type Out = Outbox<ExportAction>;

pub struct Exporter {
    pub(super) form: Option<ExportForm>,
    pub(super) running: Option<Running>,
    /// Those of the last export.
    style: Style,
    folder: PathBuf,
}

pub struct Running {
    job: Job<Step>,
    pub path: PathBuf,
    pub share_done: f32,
}

enum Step {
    Reached(f32),
    /// With the file's size.
    Done(Result<u64, ExportError>),
}

impl Exporter {
    /// `folder` is the first that it offers.
    pub fn new(folder: PathBuf) -> Self {
        let style = Style { format: Format::Gif, width: None };
        Self { form: None, running: None, style, folder }
    }

    pub fn has_dialog(&self) -> bool {
        self.form.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub fn ask(&mut self, source: ExportSource) {
        self.form = Some(ExportForm::new(source, self.style, &self.folder));
    }

    pub fn apply(&mut self, action: ExportAction, ctx: &Context) {
        match action {
            ExportAction::SubmitForm => {
                let Some(mut form) = self.form.take() else { return };
                match form.check() {
                    Ok(target) => self.start(ctx, form, target),
                    Err(error) => {
                        form.form.show_error(error);
                        self.form = Some(form);
                    }
                }
            }
            ExportAction::CancelForm => self.form = None,
            // The job is kept to its end, which says whether it was stopped in time.
            ExportAction::Stop => {
                if let Some(running) = &self.running {
                    running.job.progress().cancel();
                }
            }
            ExportAction::CopyPath(path) => ctx.copy_text(path.to_string_lossy().into_owned()),
        }
    }

    fn start(&mut self, ctx: &Context, form: ExportForm, Target { path, overwrite }: Target) {
        let (ticks, ExportForm { source, style, .. }) = (form.ticks(), form);
        self.style = style;
        self.folder = path.parent().unwrap_or(&self.folder).to_owned();
        let target = path.clone();
        let job = Job::spawn(ctx, move |reporter| {
            let mut reported = 0.0;
            let mut on_progress = |share: f32| {
                if share - reported >= 0.01 {
                    reported = share;
                    reporter.send(Step::Reached(share));
                }
                if reporter.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let export = source.export(style, ticks);
            reporter.send(Step::Done(
                export.and_then(|it| it.save(&target, overwrite, &mut on_progress)),
            ));
        });
        self.running = Some(Running { job, path, share_done: 0.0 });
    }

    pub fn poll(&mut self, out: &mut Out) {
        let Some(running) = &mut self.running else { return };
        for report in running.job.take() {
            match report {
                Report::Partial(Step::Reached(share)) => running.share_done = share,
                Report::Partial(Step::Done(Ok(bytes))) => {
                    let text =
                        format!("Exported {} ({})", running.path.display(), HumanBytes(bytes));
                    out.offer(text, "Copy the path", ExportAction::CopyPath(running.path.clone()));
                }
                Report::Partial(Step::Done(Err(ExportError::Cancelled))) => {
                    out.tell("The export was cancelled, and nothing was written.");
                }
                Report::Partial(Step::Done(Err(error))) => {
                    out.warn(format!("Nothing was exported: {error}"));
                }
                Report::Ended(outcome) => {
                    if let Err(crash) = outcome {
                        out.warn(format!("Nothing was exported: {crash}"));
                    }
                    self.running = None;
                    return;
                }
            }
        }
    }
}

/// The process is about to end, which would leave `ffmpeg` running and its drafts behind.
impl Drop for Exporter {
    fn drop(&mut self) {
        let Some(Running { job, .. }) = &self.running else { return };
        job.progress().cancel();
        for _ in 0..POLLS_AT_CLOSE {
            if job.take().iter().any(|report| matches!(report, Report::Ended(_))) {
                return;
            }
            std::thread::sleep(POLL);
        }
    }
}
