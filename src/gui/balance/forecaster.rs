use egui::Context;

use super::{Slot, Tunings};
use crate::balance::{BatchStats, MatchBatch, PairedStats};
use crate::gui::job::{Crashed, Task};
use crate::params::{Params, Players};

/// What computer players made of a tuning.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub params: Params,
    pub stats: BatchStats,
    /// While A and B are in use. `stats` is then one of its two.
    pub both: Option<PairedStats>,
}

impl Forecast {
    fn of(tunings: Tunings, players: Players) -> Self {
        let batch = MatchBatch::between(players);
        let both = tunings.comparison(batch).map(|comparison| comparison.forecast());
        let stats = match (both, tunings.slot) {
            (Some(both), Slot::A) => both.a,
            (Some(both), Slot::B) => both.b,
            (None, _) => batch.forecast(&MatchBatch::finite(&tunings.params)),
        };
        Self { params: tunings.params, stats, both }
    }
}

/// Keeps a forecast of the tuning that is showing. One that has begun is let finish, since it is
/// quick, so that figures keep coming during a drag.
#[derive(Debug, Default)]
pub struct Forecaster {
    /// What the latest forecast, or the one under way, is of.
    subject: Option<(Tunings, Players)>,
    pub(super) latest: Option<Result<Forecast, Crashed>>,
    task: Task<Forecast>,
}

impl Forecaster {
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    pub fn poll(&mut self) {
        if let Some(forecast) = self.task.poll() {
            self.latest = Some(forecast);
        }
    }

    pub fn follow(&mut self, ctx: &Context, tunings: Tunings, players: Players) {
        let subject = Some((tunings.clone(), players));
        if !self.task.is_running() && self.subject != subject {
            self.subject = subject;
            self.task.start(ctx, move |_| Forecast::of(tunings, players));
        }
    }
}
