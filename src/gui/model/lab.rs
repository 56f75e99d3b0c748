//! The Balance tab: a sweep that follows the tuning, and the search for a figure.

use egui::Context;

use super::{Job, Plan, Study};
use crate::balance::{PlanError, SearchResult, Sweep};
use crate::params::{Params, Players};

/// A sweep of up to this many matches takes a second or two, and runs without being asked.
const UNASKED_MATCHES: u64 = 250_000;
/// A sweep that is out of date may go on for this long, so that a drag sees some finish.
const GRACE_SECONDS: f64 = 0.25;

#[derive(Debug, Default)]
pub struct Lab {
    pub plan: Plan,
    pub study: Option<Study>,
    /// The answer to the last aim, or why it was refused.
    pub aimed: Option<Result<SearchResult, PlanError>>,
    aiming: Option<Job<SearchResult>>,
    /// The sweep that the plan and the tuning come to, with what it was made from.
    wanted: Option<(Inputs, Result<Sweep, PlanError>)>,
}

type Inputs = (Plan, Params, Players);

impl Lab {
    pub fn wanted(&self) -> Option<Result<&Sweep, &PlanError>> {
        self.wanted.as_ref().map(|(_, sweep)| sweep.as_ref())
    }

    /// The sweep that is wanted, unless the study is of that very one.
    fn outstanding(&self) -> Option<&Sweep> {
        let studied = self.study.as_ref().map(|study| &study.sweep);
        self.wanted()?.ok().filter(|sweep| Some(*sweep) != studied)
    }

    /// Whether the results are of an earlier plan or tuning, and will stay so until it is run.
    pub fn is_out_of_date(&self) -> bool {
        self.outstanding().is_some_and(|sweep| sweep.matches() > UNASKED_MATCHES)
    }

    pub fn is_aiming(&self) -> bool {
        self.aiming.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_aiming() || self.study.as_ref().is_some_and(|study| study.progress().is_some())
    }

    pub fn poll(&mut self) {
        self.study.iter_mut().for_each(Study::poll);
        if let Some(aimed) = self.aiming.as_mut().and_then(|job| job.take().pop()) {
            (self.aimed, self.aiming) = (Some(Ok(aimed)), None);
        }
    }

    fn update_wanted(&mut self, params: &Params, players: Players) {
        let inputs = (self.plan.clone(), params.clone(), players);
        if self.wanted.as_ref().is_none_or(|(earlier, _)| *earlier != inputs) {
            self.wanted = Some((inputs, self.plan.sweep(params, players)));
        }
    }

    /// Brings a small sweep up to date with the plan and the tuning.
    pub fn follow(&mut self, ctx: &Context, params: &Params, players: Players) {
        self.update_wanted(params, players);
        let now = ctx.input(|input| input.time);
        let in_grace = |it: &Study| it.progress().is_some() && now - it.started < GRACE_SECONDS;
        let is_due = self.outstanding().is_some_and(|sweep| sweep.matches() <= UNASKED_MATCHES);
        if is_due && !self.study.as_ref().is_some_and(in_grace) {
            self.run(ctx, params, players);
        }
    }

    pub fn run(&mut self, ctx: &Context, params: &Params, players: Players) {
        self.update_wanted(params, players);
        if let Some(Ok(sweep)) = self.wanted() {
            self.study = Some(Study::start(ctx, sweep.clone(), self.study.as_ref()));
        }
    }

    pub fn aim(&mut self, ctx: &Context, params: &Params, players: Players) {
        let aim = self.plan.aim(params, players);
        self.aimed = aim.clone().err().map(Err);
        self.aiming = aim.ok().map(|aim| {
            Job::spawn(ctx, move |reporter| {
                aim.run(&reporter.progress).into_iter().for_each(|aimed| reporter.send(aimed));
            })
        });
    }

    pub fn stop_aiming(&mut self) {
        self.aiming = None;
    }

    pub fn csv(&self) -> Option<String> {
        self.study.as_ref().map(|study| study.sweep.to_csv(study.results()))
    }
}
