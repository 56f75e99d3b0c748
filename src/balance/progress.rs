use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Shared between long work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    matches: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The matches played so far.
    pub fn matches(&self) -> u64 {
        self.matches.load(Relaxed)
    }

    pub(super) fn add(&self, matches: u64) {
        self.matches.fetch_add(matches, Relaxed);
    }

    /// Asks the work to stop, which it does within a minute of play in each running match.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
