use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use egui::Context;

use crate::balance::Progress;

/// Work on another thread that reports as it goes. Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    reports: Receiver<T>,
    progress: Arc<Progress>,
    done: bool,
}

/// The worker's end of a [`Job`].
#[derive(Debug)]
pub struct Reporter<T> {
    reports: Sender<T>,
    pub progress: Arc<Progress>,
    ctx: Context,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let ((sender, reports), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let reporter = Reporter { reports: sender, progress: progress.clone(), ctx: ctx.clone() };
        std::thread::spawn(move || {
            work(&reporter);
            // The window must wake after the channel has closed, to see that the work is done.
            let ctx = reporter.ctx.clone();
            drop(reporter);
            ctx.request_repaint();
        });
        Self { reports, progress, done: false }
    }

    /// What has been reported since the last call.
    pub fn take(&mut self) -> Vec<T> {
        let mut next = || {
            self.reports
                .try_recv()
                .inspect_err(|e| self.done = *e == TryRecvError::Disconnected)
                .ok()
        };
        std::iter::from_fn(&mut next).collect()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether [`Self::take`] has given the last report.
    pub fn is_done(&self) -> bool {
        self.done
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T> Reporter<T> {
    pub fn send(&self, report: T) {
        let _ = self.reports.send(report);
        // A short wait lets a burst of reports share one frame.
        self.ctx.request_repaint_after(Duration::from_millis(30));
    }

    pub fn is_cancelled(&self) -> bool {
        self.progress.is_cancelled()
    }
}
