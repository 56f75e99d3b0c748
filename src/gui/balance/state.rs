//! The Balance tab's state. Only the view that is showing follows the tuning.

use std::error::Error;

use egui::Context;

use super::form::{BalanceForm, Question};
use super::inputs::with_look_of;
use super::measurement::Measurement;
use super::run::SweepRun;
use super::sweeps::Sweeps;
use super::{BalanceAction, BalanceInputs, Tunings};
use crate::balance::{
    BatchStats, MatchBatch, Metric, PairedStats, Pick, Progress, Ranking, SearchResult, Spread,
};
use crate::gui::job::Task;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Form, FormField, FormLayout};
use crate::params::Params;
use crate::replay::Replay;
use crate::store;

/// A comparison and a ranking run without being asked, so each is held to a few seconds.
const MOST_COMPARED_MATCHES: u64 = 100_000;
const MOST_RANKED_MATCHES: u64 = 10_000;

const EXPORT: FormLayout = FormLayout {
    title: "Export as CSV",
    verb: "Export",
    fields: &[FormField::Path("File")],
    browse: &[],
};

#[derive(Debug, Default)]
pub struct BalanceTab {
    pub(super) form: BalanceForm,
    pub(super) sweeps: Sweeps,
    pub(super) summary: Measurement<(Tunings, MatchBatch), Summary>,
    pub(super) ranking: Measurement<(Metric, Params, MatchBatch), Ranking>,
    /// The answer to the last search, or why there is none.
    pub(super) search_result: Option<Result<SearchResult, String>>,
    pub(super) export_form: Option<Form>,
    search: Task<Option<SearchResult>>,
    /// A match of the sweep that is being played again to be watched, with its name.
    recording: Task<Option<(Replay, String)>>,
}

/// How the tuning plays, or how A and B do.
#[derive(Debug)]
pub enum Summary {
    One(Box<(BatchStats, Spread)>),
    Two(Box<(PairedStats, [Spread; 2])>),
}

impl Summary {
    fn measure((tunings, batch): &(Tunings, MatchBatch), progress: &Progress) -> Option<Self> {
        if let Some(comparison) = tunings.comparison(*batch) {
            return Some(Self::Two(
                comparison.run(progress).zip(comparison.spreads(progress))?.into(),
            ));
        }
        let params = MatchBatch::finite(&tunings.params);
        let spread = Spread::measure(&params, batch, progress)?;
        Some(Self::One((batch.run(&params, progress)?, spread).into()))
    }
}

impl BalanceTab {
    pub(super) fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub fn is_busy(&self) -> bool {
        self.sweeps.progress().is_some()
            || self.summary.is_busy()
            || self.ranking.is_busy()
            || self.is_searching()
            || self.recording.is_running()
    }

    pub fn has_dialog(&self) -> bool {
        self.export_form.is_some()
    }

    pub fn poll(&mut self, out: &mut Outbox<BalanceAction>) {
        if let Err(crash) = self.sweeps.poll() {
            out.warn(format!("The sweep did not finish: {crash}"));
        }
        self.summary.poll();
        self.ranking.poll();
        if let Some(result) = self.search.poll() {
            self.search_result = result.map_err(|crash| format!("No answer: {crash}")).transpose();
        }
        if let Some(Some((replay, name))) = self.recording.poll().and_then(|it| out.or_warn(it)) {
            out.push(Request::WatchFromSweep(Box::new(replay), name));
        }
    }

    /// Brings the view that is showing up to date with the form and the tunings.
    pub fn follow(&mut self, ctx: &Context, inputs: &BalanceInputs) {
        let (question, batch) = (self.form.question, self.form.batch(inputs.players));
        let at_most = |most: u64| MatchBatch { matches: batch.matches.min(most), ..batch };
        if question == Question::Sweep {
            self.sweeps.follow(ctx, &self.form, inputs);
        } else {
            self.sweeps.pause();
        }
        if question == Question::Compare {
            let subject = (inputs.tunings.clone(), at_most(MOST_COMPARED_MATCHES));
            self.summary.follow(ctx, subject, Summary::measure);
        } else {
            self.summary.pause();
        }
        if question == Question::Rank {
            let params = MatchBatch::finite(&inputs.tunings.params);
            let subject = (self.form.metric, params, at_most(MOST_RANKED_MATCHES));
            self.ranking.follow(ctx, subject, |(metric, params, batch), progress| {
                Ranking::measure(*metric, params, batch, progress)
            });
        } else {
            self.ranking.pause();
        }
    }

    /// Stops the work that nobody asked for, while the tab is hidden.
    pub fn pause(&mut self) {
        self.sweeps.pause();
        self.summary.pause();
        self.ranking.pause();
    }

    pub fn apply(
        &mut self,
        action: BalanceAction,
        ctx: &Context,
        inputs: &BalanceInputs,
        out: &mut Outbox<BalanceAction>,
    ) {
        match (action, &mut self.sweeps.run) {
            (BalanceAction::Edit(form), _) => self.edit(form),
            (BalanceAction::Run, _) => self.sweeps.start(ctx, &self.form, inputs),
            (BalanceAction::Cancel, _) => self.sweeps.stop(),
            (BalanceAction::Search, _) => self.start_search(ctx, inputs),
            (BalanceAction::CancelSearch, _) => self.search.cancel(),
            (BalanceAction::Watch(cell, pick), _) => self.start_recording(ctx, cell, pick, inputs),
            (BalanceAction::CancelExport, _) => self.export_form = None,
            (_, None) => {}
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

    fn edit(&mut self, form: BalanceForm) {
        if form.search != self.form.search {
            self.search.cancel();
            self.search_result = None;
        }
        self.form = form;
    }

    fn start_search(&mut self, ctx: &Context, inputs: &BalanceInputs) {
        self.search.cancel();
        self.search_result = None;
        match self.form.search.search(&inputs.tunings.params, self.form.batch(inputs.players)) {
            Ok(search) => self.search.start(ctx, move |progress| search.run(progress)),
            Err(error) => self.search_result = Some(Err(error.to_string())),
        }
    }

    fn start_recording(&mut self, ctx: &Context, cell: usize, pick: Pick, inputs: &BalanceInputs) {
        let Some(run) = &self.sweeps.run else { return };
        let Some(&stats) = run.result(cell) else { return };
        let (batch, grid) = (run.sweep.batch, &run.sweep.grid);
        let params = with_look_of(grid.params(cell), &inputs.look);
        let preset = inputs.preset_name.clone();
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
