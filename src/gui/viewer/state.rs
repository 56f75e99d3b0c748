use std::path::PathBuf;

use egui::Context;

use super::compare_form::CompareForm;
use super::{Comparison, OpenReplay, OpenedFrom, TestForm, ViewerAction};
use crate::analysis::Fit;
use crate::gui::job::Task;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::sound::Tone;
use crate::replay::Replay;
use crate::store::{Home, StoreError};

/// More notices than this are never up at once to offer one back.
const MOST_CLOSED: usize = 3;

pub struct Viewer {
    pub(super) replays_folder: PathBuf,
    pub(super) open: Option<OpenReplay>,
    /// The latest that were closed with a what-if to bring back, each with its number.
    pub(super) closed: Vec<(usize, OpenReplay)>,
    /// That of the open replay. Each that is shown gets the next.
    pub(super) number: usize,
    pub(super) loading: Task<Result<OpenReplay, StoreError>>,
    pub(super) test_form: Option<TestForm>,
    /// It stays up until the file that it names has been read.
    pub(super) compare_form: Option<CompareForm>,
    pub(super) loading_other: Task<Result<(PathBuf, Replay), StoreError>>,
}

impl Viewer {
    pub fn new(home: &Home) -> Self {
        Self {
            replays_folder: home.replays(),
            open: None,
            closed: Vec::new(),
            number: 0,
            loading: Task::default(),
            test_form: None,
            compare_form: None,
            loading_other: Task::default(),
        }
    }

    pub fn replay(&self) -> Option<&OpenReplay> {
        self.open.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_running()
            || self.loading_other.is_running()
            || self.open.as_ref().is_some_and(|open| open.outlook.is_busy())
    }

    pub fn has_dialog(&self) -> bool {
        self.test_form.is_some() || self.compare_form.is_some()
    }

    /// Puts `replay` in place of the one that is open, and has it come into view.
    pub fn show(&mut self, replay: OpenReplay, out: &mut Outbox<ViewerAction>) {
        self.close(out);
        (self.open, self.number) = (Some(replay), self.number + 1);
        out.push(Request::ShowViewer);
    }

    /// A what-if never goes without a word, or without a way back.
    pub(super) fn close(&mut self, out: &mut Outbox<ViewerAction>) {
        let Some(open) = self.open.take().filter(OpenReplay::can_undo) else { return };
        if open.has_what_if() {
            let text = format!("The what-if of {} was put away.", open.name);
            out.offer(text, "Undo", ViewerAction::RestoreWhatIf(self.number));
        }
        self.closed.drain(..self.closed.len().saturating_sub(MOST_CLOSED - 1));
        self.closed.push((self.number, open));
    }

    /// The open replay has been taken over, so a what-if that was showing lives on in that match.
    pub fn close_taken_over(&mut self, out: &mut Outbox<ViewerAction>) {
        self.open.take_if(|open| open.begun_what_if().is_some());
        self.close(out);
    }

    pub fn ask_to_save_test(&mut self, form: TestForm) {
        self.test_form = Some(form);
    }

    pub fn poll(&mut self, out: &mut Outbox<ViewerAction>) {
        match self.loading.poll() {
            Some(Ok(Ok(replay))) => self.show(replay, out),
            Some(Ok(Err(error))) => out.warn(error),
            Some(Err(crash)) => out.warn(format!("The replay could not be opened: {crash}")),
            None => {}
        }
        let other = self.loading_other.poll();
        let (Some(other), Some(CompareForm { form, .. }), Some(open)) =
            (other, &mut self.compare_form, &mut self.open)
        else {
            return;
        };
        match other {
            Ok(Ok((path, other))) => {
                open.compare(Comparison::new(&open.replay, &path, other), None);
                self.compare_form = None;
            }
            Ok(Err(error)) => form.show_error(error),
            Err(crash) => form.show_error(crash),
        }
    }

    /// Lets time pass in the replay, and gives the tone that is to be heard.
    pub fn run(&mut self, seconds: f64, has_hit_stops: bool) -> Option<Tone> {
        self.open.as_mut()?.run(seconds, has_hit_stops)
    }

    /// `kept` are the window's own profiles of the people in the open replay.
    pub fn follow(
        &mut self,
        ctx: &Context,
        kept: [Option<Fit>; 2],
        out: &mut Outbox<ViewerAction>,
    ) {
        let Some(open) = &mut self.open else { return };
        if open.outlook.poll(out) {
            out.or_warn(open.revise(|_| {}));
        }
        if let Some(what_if) = &open.what_if {
            open.outlook.follow(ctx, &open.replay, what_if, kept);
        }
    }

    /// Whether the open replay was played in a window that has this home.
    pub fn is_own_replay(&self) -> bool {
        let home = || std::path::absolute(&self.replays_folder).ok();
        self.open.as_ref().is_some_and(|it| it.from == OpenedFrom::Match || it.folder == home())
    }

    pub fn end_frame(&mut self, is_dragging: bool) {
        if let Some(open) = self.open.as_mut().filter(|_| !is_dragging) {
            open.questions.end_step();
        }
    }
}
