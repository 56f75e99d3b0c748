//! Setting other threads to work, and taking in what they bring back.

use crate::gui::action::Action;
use crate::gui::model::{Errand, Job, Model, Tab};
use crate::store;

impl Model {
    pub fn poll(&mut self, now: f64) {
        let errands: Vec<_> = self.errands.iter_mut().flat_map(Job::take).collect();
        self.errands.retain(|job| !job.is_done());
        for errand in errands {
            match errand {
                Errand::Opened(viewer) => self.watch(*viewer),
                Errand::Recovered(Ok(path)) => {
                    let text =
                        format!("Recovered a match that was cut off: {}", store::stem_of(&path));
                    self.notices.offer(text, "Watch", Action::Open(path));
                    self.refresh_library();
                }
                Errand::Recovered(Err(error)) => {
                    self.notices.warn(format!("A match could not be recovered: {error}"));
                }
                Errand::Picked(path) => self.picked(path),
                Errand::Failed(error) => self.notices.warn(error),
            }
        }
        if self.shelf.files_changed() {
            self.shelf.refresh();
            self.follow_preset_files();
        }
        self.library.poll(now);
        self.lab.poll();
        self.forecaster.poll();
    }

    /// Sets other threads to work on whatever this frame has changed.
    pub fn follow_tuning(&mut self) {
        if self.tab == Tab::Balance {
            self.lab.follow(&self.ctx, self.bench.params(), self.players);
        }
        self.forecaster.follow(&self.ctx, self.shown_params().0, self.shown_players().headless());
    }
}
