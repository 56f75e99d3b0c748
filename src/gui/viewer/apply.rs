use std::path::{Path, PathBuf};

use egui::Context;

use super::compare_form::CompareForm;
use super::{OpenReplay, OpenedFrom, Viewer, ViewerAction};
use crate::gui::date::recording_date;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::timeline::Motion;
use crate::gui::undo::History;
use crate::store;

type Out = Outbox<ViewerAction>;

impl Viewer {
    /// `test_folder` is where "Save as test" last wrote.
    pub fn apply(
        &mut self,
        action: ViewerAction,
        ctx: &Context,
        test_folder: &mut Option<PathBuf>,
        out: &mut Out,
    ) {
        match (action, &mut self.open) {
            (ViewerAction::OpenFile(path, tick), _) => self.loading.start(ctx, move |_| {
                Ok(OpenReplay::of_file(&path, store::read_watchable(&path)?, tick))
            }),
            (ViewerAction::Close, _) => self.close(out),
            (ViewerAction::RestoreWhatIf(number), _) => self.restore_what_if(number, out),
            (ViewerAction::SubmitTestForm, _) => {
                let saved = self.test_form.as_mut().and_then(|form| form.submit(out));
                if let Some(folder) = saved {
                    (self.test_form, *test_folder) = (None, Some(folder));
                }
            }
            (ViewerAction::CancelTestForm, _) => self.test_form = None,
            (ViewerAction::CancelCompareForm, _) => {
                self.compare_form = None;
                self.loading_other.cancel();
            }
            (_, None) => {}
            (ViewerAction::AskToCompare, Some(open)) => {
                let folder = open.folder.as_ref().unwrap_or(&self.replays_folder);
                self.compare_form = Some(CompareForm::new(&open.replay, &open.name, folder));
            }
            (ViewerAction::SubmitCompareForm, Some(_)) => self.load_other(ctx),
            (ViewerAction::StopComparing, Some(open)) => open.comparison = None,
            (ViewerAction::Move(action), Some(open)) => {
                open.transport.apply(action, &open.replay, &open.stats);
            }
            (ViewerAction::Pause, Some(open)) => open.transport.motion = Motion::Paused,
            (ViewerAction::AskWhatIf(changes), Some(open)) => {
                _ = out.or_warn(open.ask_what_if(&changes));
            }
            (ViewerAction::Undo, Some(open)) => _ = out.or_warn(open.revise(History::undo)),
            (ViewerAction::Redo, Some(open)) => _ = out.or_warn(open.revise(History::redo)),
            (ViewerAction::DropWhatIf, Some(open)) => {
                drop_what_if(open);
                let restore = ViewerAction::RestoreWhatIf(self.number);
                out.offer("Dropped the what-if.".to_owned(), "Undo", restore);
            }
            (ViewerAction::KeepWhatIf, Some(open)) => keep_what_if(open, &self.replays_folder, out),
        }
    }

    fn load_other(&mut self, ctx: &Context) {
        let Some(CompareForm { form, .. }) = &mut self.compare_form else { return };
        match form.typed_path() {
            Ok(path) => self.loading_other.start(ctx, move |_| {
                store::read_watchable(&path).map(|other| (path, other.replay))
            }),
            Err(error) => form.show_error(error),
        }
    }

    fn restore_what_if(&mut self, number: usize, out: &mut Out) {
        if let Some(index) = self.closed.iter().position(|(known, _)| *known == number) {
            let (_, mut replay) = self.closed.remove(index);
            // The match that it was part of may have gone on, or ended.
            if replay.from == OpenedFrom::Match {
                replay.from = OpenedFrom::Library;
            }
            self.show(replay, out);
        } else if number == self.number {
            out.push(Request::ShowViewer);
        } else {
            return;
        }
        if self.open.as_ref().is_some_and(|open| !open.has_what_if()) {
            out.push(ViewerAction::Undo);
        }
    }
}

fn drop_what_if(open: &mut OpenReplay) {
    open.questions.change(|question| *question = None);
    open.what_if = None;
}

fn keep_what_if(open: &mut OpenReplay, folder: &Path, out: &mut Out) {
    let Some(what_if) = &open.what_if else { return };
    let mut branch = what_if.replay.clone();
    branch.about.recorded = recording_date();
    if let Some(path) = out.or_warn(store::save_recording(folder, &branch)) {
        out.offer(
            format!("Kept as {}", store::stem_of(&path)),
            "Watch",
            Request::OpenReplay(path, None),
        );
        drop_what_if(open);
    }
}
