//! Work on other threads, so that no frame waits for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use egui::Context;

use crate::balance::Progress;

/// The work ended in a panic, which has been printed to standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it stopped on a bug in Pong Lab; the terminal has the details")]
pub struct Crashed;

#[derive(Debug, PartialEq)]
pub enum Report<T> {
    Partial(T),
    /// Always comes, and comes last.
    Ended(Result<(), Crashed>),
}

/// Work that reports as it goes. Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    reports: Receiver<Report<T>>,
    progress: Arc<Progress>,
}

/// The worker's end of a [`Job`].
#[derive(Debug)]
pub struct Reporter<T> {
    reports: Sender<Report<T>>,
    pub progress: Arc<Progress>,
    ctx: Context,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let ((sender, reports), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let reporter = Reporter { reports: sender, progress: progress.clone(), ctx: ctx.clone() };
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&reporter))).map_err(|_| Crashed);
            let _ = reporter.reports.send(Report::Ended(outcome));
            reporter.ctx.request_repaint();
        });
        Self { reports, progress }
    }

    /// What has been reported since the last call.
    pub fn take(&self) -> Vec<Report<T>> {
        self.reports.try_iter().collect()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T> Reporter<T> {
    pub fn send(&self, report: T) {
        let _ = self.reports.send(Report::Partial(report));
        // A short wait lets a burst of reports share one frame.
        self.ctx.request_repaint_after(Duration::from_millis(30));
    }

    pub fn is_cancelled(&self) -> bool {
        self.progress.is_cancelled()
    }
}

/// At most one piece of work with one result. Starting another cancels it.
#[derive(Debug)]
pub struct Task<T>(Option<Job<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(&mut self, ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) {
        self.0 = Some(Job::spawn(ctx, |reporter| reporter.send(work(&reporter.progress))));
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<Result<T, Crashed>> {
        let report = self.0.as_ref()?.reports.try_recv().ok()?;
        self.0 = None;
        match report {
            Report::Partial(result) => Some(Ok(result)),
            Report::Ended(_) => Some(Err(Crashed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crash() -> u8 {
        std::panic::resume_unwind(Box::new("a bug"))
    }

    #[test]
    fn a_job_that_panics_keeps_its_reports_and_says_that_it_has_ended() {
        let job = Job::spawn(&Context::default(), |reporter| {
            reporter.send(1);
            reporter.send(crash());
        });
        let reports: Vec<_> = job.reports.iter().collect();
        assert_eq!(reports, [Report::Partial(1), Report::Ended(Err(Crashed))]);
    }

    #[test]
    fn a_task_that_panics_is_free_for_the_next() {
        let mut task = Task::default();
        for (work, expected) in [(crash as fn() -> u8, Err(Crashed)), (|| 2, Ok(2))] {
            task.start(&Context::default(), move |_| work());
            let wait = |_| std::thread::sleep(Duration::from_millis(5));
            let result = (0..4000).map(wait).find_map(|()| task.poll());
            assert_eq!((result, task.is_running()), (Some(expected), false));
        }
    }
}
