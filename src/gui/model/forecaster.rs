use egui::Context;

use super::Job;
use crate::balance::{BatchStats, MatchBatch};
use crate::params::{Params, Players};

/// What computer players made of a tuning.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub params: Params,
    pub players: Players,
    pub stats: BatchStats,
}

/// Keeps a forecast of the tuning that is showing. One that has begun is let finish, since it is
/// quick, so that figures keep coming during a drag.
#[derive(Debug, Default)]
pub struct Forecaster {
    latest: Option<Forecast>,
    job: Option<Job<Forecast>>,
}

impl Forecaster {
    pub fn latest(&self) -> Option<&Forecast> {
        self.latest.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn poll(&mut self) {
        if let Some(forecast) = self.job.as_mut().and_then(|job| job.take().pop()) {
            (self.latest, self.job) = (Some(forecast), None);
        }
    }

    pub fn follow(&mut self, ctx: &Context, params: Params, players: Players) {
        let is_current = |it: &Forecast| it.params == params && it.players == players;
        if self.job.is_none() && !self.latest.as_ref().is_some_and(is_current) {
            self.job = Some(Job::spawn(ctx, move |reporter| {
                let stats = MatchBatch::between(players).forecast(&MatchBatch::finite(&params));
                reporter.send(Forecast { params, players, stats });
            }));
        }
    }
}
