//! The sweeps that follow the tuning: one of the tuning in hand, and one of the other of A and B.

use egui::Context;

use super::BalanceInputs;
use super::form::BalanceForm;
use super::measurement::GRACE_SECONDS;
use super::run::SweepRun;
use crate::balance::{PlanError, Sweep};
use crate::gui::job::Crashed;

/// A sweep of up to this many matches takes a second or two, and runs without being asked.
const UNASKED_MATCHES: u64 = 250_000;

#[derive(Debug, Default)]
pub struct Sweeps {
    pub run: Option<SweepRun>,
    /// Only for curves, and only where A and B differ in more than what is varied.
    pub spare_run: Option<SweepRun>,
    wanted: Option<WantedSweeps>,
    /// Whether the runs were stopped only because their view was left.
    is_paused: bool,
}

/// The sweeps that a form and the tunings come to.
#[derive(Debug)]
struct WantedSweeps {
    form: BalanceForm,
    inputs: BalanceInputs,
    sweep: Result<Sweep, PlanError>,
    spare: Option<Result<Sweep, PlanError>>,
}

impl WantedSweeps {
    fn spare_to_run(&self) -> Option<&Sweep> {
        self.spare.as_ref()?.as_ref().ok().filter(|sweep| sweep.grid.axes().len() == 1)
    }
}

impl Sweeps {
    pub fn wanted(&self) -> Option<Result<&Sweep, &PlanError>> {
        self.wanted.as_ref().map(|wanted| wanted.sweep.as_ref())
    }

    /// The other tuning's sweep, or why it has none. `None` if that would be the very same.
    pub fn wanted_spare(&self) -> Option<Result<&Sweep, &PlanError>> {
        Some(self.wanted.as_ref()?.spare.as_ref()?.as_ref())
    }

    /// The sweep that is wanted, unless the runs are of the very ones.
    fn outstanding(&self) -> Option<&Sweep> {
        let wanted = self.wanted.as_ref()?;
        let sweep = wanted.sweep.as_ref().ok()?;
        let running = [&self.run, &self.spare_run].map(|run| run.as_ref().map(|run| &run.sweep));
        (self.is_paused || running != [Some(sweep), wanted.spare_to_run()]).then_some(sweep)
    }

    /// Whether the results are of an earlier form or tuning, and will stay so until it is run.
    pub fn is_out_of_date(&self) -> bool {
        self.outstanding().is_some_and(|sweep| sweep.matches() > UNASKED_MATCHES)
    }

    pub fn runs(&self) -> impl Iterator<Item = &SweepRun> {
        self.run.iter().chain(&self.spare_run)
    }

    /// The share that has been played, while any is running.
    pub fn progress(&self) -> Option<f32> {
        self.runs().filter_map(SweepRun::progress).reduce(f32::min)
    }

    pub fn poll(&mut self) -> Result<(), Crashed> {
        self.run.iter_mut().chain(&mut self.spare_run).try_for_each(SweepRun::poll)
    }

    pub fn stop(&mut self) {
        for run in self.run.iter_mut().chain(&mut self.spare_run) {
            run.stop();
        }
    }

    /// Stops small sweeps, which the next [`Self::follow`] starts again.
    pub fn pause(&mut self) {
        let is_unasked = self.runs().all(|run| run.sweep.matches() <= UNASKED_MATCHES);
        if is_unasked && self.progress().is_some() {
            self.stop();
            self.is_paused = true;
        }
    }

    /// Brings small sweeps up to date with the form and the tunings.
    pub fn follow(&mut self, ctx: &Context, form: &BalanceForm, inputs: &BalanceInputs) {
        self.update_wanted(form, inputs);
        let now = ctx.input(|input| input.time);
        let in_grace = |it: &SweepRun| it.progress().is_some() && now - it.started < GRACE_SECONDS;
        let is_due = self.outstanding().is_some_and(|sweep| sweep.matches() <= UNASKED_MATCHES);
        if is_due && !self.runs().any(in_grace) {
            self.start(ctx, form, inputs);
        }
    }

    pub fn start(&mut self, ctx: &Context, form: &BalanceForm, inputs: &BalanceInputs) {
        self.update_wanted(form, inputs);
        let Some(wanted @ WantedSweeps { sweep: Ok(sweep), .. }) = &self.wanted else { return };
        let renew = |sweep: &Sweep, earlier: Option<SweepRun>| match earlier {
            Some(earlier) if earlier.sweep == *sweep && earlier.is_complete() => earlier,
            earlier => SweepRun::start(ctx, sweep.clone(), earlier.as_ref()),
        };
        self.is_paused = false;
        self.run = Some(renew(sweep, self.run.take()));
        self.spare_run = wanted.spare_to_run().map(|spare| renew(spare, self.spare_run.take()));
    }

    fn update_wanted(&mut self, form: &BalanceForm, inputs: &BalanceInputs) {
        if self.wanted.as_ref().is_none_or(|it| it.form != *form || it.inputs != *inputs) {
            let sweep = form.sweep(&inputs.tunings.params, inputs.players);
            let spare = inputs.tunings.spare.as_ref().map(|it| form.sweep(it, inputs.players));
            let spare = spare.filter(|spare| *spare != sweep);
            // A flip of A and B leaves each sweep as it was, in the other's place.
            if self.spare_run.as_ref().is_some_and(|run| sweep.as_ref() == Ok(&run.sweep)) {
                std::mem::swap(&mut self.run, &mut self.spare_run);
            }
            let (form, inputs) = (form.clone(), inputs.clone());
            self.wanted = Some(WantedSweeps { form, inputs, sweep, spare });
        }
    }
}
