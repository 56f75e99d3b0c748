use egui::Context;

use crate::balance::{BatchStats, MatchBatch};
use crate::gui::job::{Crashed, Task};
use crate::params::{Params, Players};

/// What computer players made of a tuning.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub params: Params,
    pub stats: BatchStats,
}

/// Keeps a forecast of the tuning that is showing. One that has begun is let finish, since it is
/// quick, so that figures keep coming during a drag.
#[derive(Debug, Default)]
pub struct Forecaster {
    /// What the latest forecast, or the one under way, is of.
    subject: Option<(Params, Players)>,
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

    pub fn follow(&mut self, ctx: &Context, params: Params, players: Players) {
        let subject = Some((params.clone(), players));
        if !self.task.is_running() && self.subject != subject {
            self.subject = subject;
            self.task.start(ctx, move |_| {
                let stats = MatchBatch::between(players).forecast(&MatchBatch::finite(&params));
                Forecast { params, stats }
            });
        }
    }
}
