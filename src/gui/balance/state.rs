//! A sweep that follows the tuning, and the search for a figure.

use std::error::Error;

use egui::Context;

use super::BalanceAction;
use super::form::SweepForm;
use super::run::SweepRun;
use crate::balance::{Pick, PlanError, SearchResult, Sweep};
use crate::gui::job::Task;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Form, FormField, FormLayout};
use crate::params::{Params, Players};
use crate::replay::Replay;
use crate::store;

/// A sweep of up to this many matches takes a second or two, and runs without being asked.
const UNASKED_MATCHES: u64 = 250_000;
/// A sweep that is out of date may go on for this long, so that a drag sees some finish.
const GRACE_SECONDS: f64 = 0.25;

const EXPORT: FormLayout = FormLayout {
    title: "Export as CSV",
    verb: "Export",
    fields: &[FormField::Path("File")],
    browse: &[],
};

/// What the tab measures.
#[derive(Clone, Debug, PartialEq)]
pub struct BalanceInputs {
    pub params: Params,
    /// Who plays in the Play tab.
    pub players: Players,
    pub preset_name: String,
}

#[derive(Debug, Default)]
pub struct BalanceTab {
    pub(super) form: SweepForm,
    pub(super) run: Option<SweepRun>,
    /// The answer to the last search, or why there is none.
    pub(super) search_result: Option<Result<SearchResult, String>>,
    pub(super) export_form: Option<Form>,
    search: Task<Option<SearchResult>>,
    /// A match of the sweep that is being played again to be watched, with its name.
    recording: Task<Option<(Replay, String)>>,
    wanted: Option<WantedSweep>,
}

/// The sweep that a form and a tuning come to.
#[derive(Debug)]
struct WantedSweep {
    form: SweepForm,
    inputs: BalanceInputs,
    sweep: Result<Sweep, PlanError>,
}

impl BalanceTab {
    pub(super) fn wanted(&self) -> Option<Result<&Sweep, &PlanError>> {
        self.wanted.as_ref().map(|wanted| wanted.sweep.as_ref())
    }

    /// The sweep that is wanted, unless the run is of that very one.
    fn outstanding(&self) -> Option<&Sweep> {
        let running = self.run.as_ref().map(|run| &run.sweep);
        self.wanted()?.ok().filter(|sweep| Some(*sweep) != running)
    }

    /// Whether the results are of an earlier form or tuning, and will stay so until it is run.
    pub(super) fn is_out_of_date(&self) -> bool {
        self.outstanding().is_some_and(|sweep| sweep.matches() > UNASKED_MATCHES)
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub fn is_busy(&self) -> bool {
        let is_sweeping = self.run.as_ref().is_some_and(|run| run.progress().is_some());
        is_sweeping || self.is_searching() || self.recording.is_running()
    }

    pub fn has_dialog(&self) -> bool {
        self.export_form.is_some()
    }

    pub fn poll(&mut self, out: &mut Outbox<BalanceAction>) {
        if let Some(Err(crash)) = self.run.as_mut().map(SweepRun::poll) {
            out.warn(format!("The sweep did not finish: {crash}"));
        }
        if let Some(result) = self.search.poll() {
            self.search_result = result.map_err(|crash| format!("No answer: {crash}")).transpose();
        }
        if let Some(Some((replay, name))) = self.recording.poll().and_then(|it| out.or_warn(it)) {
            out.push(Request::WatchFromSweep(Box::new(replay), name));
        }
    }

    /// Brings a small sweep up to date with the form and the tuning.
    pub fn follow(&mut self, ctx: &Context, inputs: &BalanceInputs) {
        self.update_wanted(inputs);
        let now = ctx.input(|input| input.time);
        let in_grace = |it: &SweepRun| it.progress().is_some() && now - it.started < GRACE_SECONDS;
        let is_due = self.outstanding().is_some_and(|sweep| sweep.matches() <= UNASKED_MATCHES);
        if is_due && !self.run.as_ref().is_some_and(in_grace) {
            self.start_sweep(ctx, inputs);
        }
    }

    pub fn apply(
        &mut self,
        action: BalanceAction,
        ctx: &Context,
        inputs: &BalanceInputs,
        out: &mut Outbox<BalanceAction>,
    ) {
        match (action, &mut self.run) {
            (BalanceAction::Edit(form), _) => self.form = form,
            (BalanceAction::Run, _) => self.start_sweep(ctx, inputs),
            (BalanceAction::Search, _) => self.start_search(ctx, inputs),
            (BalanceAction::CancelSearch, _) => self.search.cancel(),
            (BalanceAction::Watch(cell, pick), _) => self.start_recording(ctx, cell, pick, inputs),
            (BalanceAction::CancelExport, _) => self.export_form = None,
            (_, None) => {}
            (BalanceAction::Cancel, Some(run)) => run.stop(),
            (BalanceAction::Select(cell), Some(run)) => run.selected = Some(cell),
            (BalanceAction::AskToExport, Some(_)) => {
                "~/sweep.csv".clone_into(&mut self.export_form.insert(Form::new(EXPORT)).path);
            }
            (BalanceAction::SubmitExport, Some(run)) => {
                let Some(form) = &mut self.export_form else { return };
                match export(run, form, out) {
                    Ok(()) => self.export_form = None,
                    Err(error) => form.show_error(error),
                }
            }
        }
    }

    fn update_wanted(&mut self, inputs: &BalanceInputs) {
        if self.wanted.as_ref().is_none_or(|it| it.form != self.form || it.inputs != *inputs) {
            let sweep = self.form.sweep(&inputs.params, inputs.players);
            self.wanted =
                Some(WantedSweep { form: self.form.clone(), inputs: inputs.clone(), sweep });
        }
    }

    fn start_sweep(&mut self, ctx: &Context, inputs: &BalanceInputs) {
        self.update_wanted(inputs);
        if let Some(Ok(sweep)) = self.wanted() {
            self.run = Some(SweepRun::start(ctx, sweep.clone(), self.run.as_ref()));
        }
    }

    fn start_search(&mut self, ctx: &Context, inputs: &BalanceInputs) {
        self.search.cancel();
        self.search_result = None;
        match self.form.search(&inputs.params, inputs.players) {
            Ok(search) => self.search.start(ctx, move |progress| search.run(progress)),
            Err(error) => self.search_result = Some(Err(error.to_string())),
        }
    }

    fn start_recording(&mut self, ctx: &Context, cell: usize, pick: Pick, inputs: &BalanceInputs) {
        let Some(run) = &self.run else { return };
        let Some(&stats) = run.result(cell) else { return };
        let (batch, grid) = (run.sweep.batch, &run.sweep.grid);
        let (params, preset) = (grid.params(cell), inputs.preset_name.clone());
        let name = format!("{} at {}", pick.name(), grid.describe(cell));
        self.recording.start(ctx, move |progress| {
            let mut replay = batch.record(&params, pick, &stats, progress)?;
            replay.about.preset = preset;
            Some((replay, name))
        });
    }
}

fn export(
    run: &SweepRun,
    form: &mut Form,
    out: &mut Outbox<BalanceAction>,
) -> Result<(), Box<dyn Error>> {
    let (path, csv) = (form.typed_path()?, run.sweep.to_csv(run.results()));
    form.write_asking(&path, |overwrite| store::write_text(&path, &csv, overwrite))?;
    out.tell(format!("Exported {}", path.display()));
    Ok(())
}
