use std::time::Duration;

use egui::Context;

use crate::balance::Progress;
use crate::gui::job::{Crashed, Task};

/// Work that is out of date may go on for this long, so that a drag sees some of it finish.
pub const GRACE_SECONDS: f64 = 0.25;

/// Keeps a result up to date with what it is of. The last one stays until the next has come.
#[derive(Debug)]
pub struct Measurement<S, T> {
    pub latest: Option<Result<T, Crashed>>,
    /// What the latest result, or the one under way, is of.
    subject: Option<S>,
    /// Whether another subject is waiting its turn.
    is_superseded: bool,
    task: Task<Option<T>>,
    /// In the window's time.
    started: f64,
}

impl<S, T> Default for Measurement<S, T> {
    fn default() -> Self {
        Self {
            latest: None,
            subject: None,
            is_superseded: false,
            task: Task::default(),
            started: 0.0,
        }
    }
}

impl<S: Clone + PartialEq + Send + 'static, T: Send + 'static> Measurement<S, T> {
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// Whether the latest result is of an earlier subject.
    pub fn is_stale(&self) -> bool {
        self.is_busy() || self.is_superseded || self.subject.is_none()
    }

    pub fn poll(&mut self) {
        if let Some(result) = self.task.poll().and_then(Result::transpose) {
            self.latest = Some(result);
        }
    }

    /// `measure` gives `None` if it was cancelled.
    pub fn follow(&mut self, ctx: &Context, subject: S, measure: fn(&S, &Progress) -> Option<T>) {
        self.is_superseded = self.subject.as_ref() != Some(&subject);
        if !self.is_superseded {
            return;
        }
        let now = ctx.input(|input| input.time);
        if self.is_busy() && now - self.started < GRACE_SECONDS {
            return ctx.request_repaint_after(Duration::from_secs_f64(GRACE_SECONDS));
        }
        self.is_superseded = false;
        (self.subject, self.started) = (Some(subject.clone()), now);
        self.task.start(ctx, move |progress| measure(&subject, progress));
    }

    /// Cancels any work, which the next [`Self::follow`] starts again.
    pub fn pause(&mut self) {
        if self.is_busy() {
            self.task.cancel();
            self.subject = None;
        }
    }
}
