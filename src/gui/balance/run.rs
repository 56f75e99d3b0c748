use egui::Context;
use rayon::iter::ParallelIterator;

use crate::balance::{BatchStats, Sweep};
use crate::gui::job::{Crashed, Job, Report};

/// A sweep in the window, filling in as its results come.
#[derive(Debug)]
pub struct SweepRun {
    pub sweep: Sweep,
    pub selected: Option<usize>,
    /// In the window's time.
    pub started: f64,
    /// As [`Sweep::idle_axes`], which is too slow for every frame of a large grid.
    pub idle_axes: Vec<String>,
    results: Vec<Option<BatchStats>>,
    /// What the same cells gave under the tuning before. They hold the picture steady during a drag.
    stand_ins: Vec<Option<BatchStats>>,
    job: Option<Job<(usize, BatchStats)>>,
}

impl SweepRun {
    pub fn start(ctx: &Context, sweep: Sweep, earlier: Option<&Self>) -> Self {
        let earlier = earlier.filter(|earlier| earlier.sweep.grid.axes() == sweep.grid.axes());
        let (cells, work) = (0..sweep.grid.cells(), sweep.clone());
        let job = Job::spawn(ctx, move |reporter| {
            work.results(&reporter.progress).for_each(|result| reporter.send(result));
        });
        Self {
            selected: earlier.and_then(|earlier| earlier.selected),
            started: ctx.input(|input| input.time),
            idle_axes: sweep.idle_axes([]),
            results: vec![None; cells.len()],
            stand_ins: cells.map(|cell| earlier?.shown(cell).copied()).collect(),
            job: Some(job),
            sweep,
        }
    }

    pub fn poll(&mut self) -> Result<(), Crashed> {
        for report in self.job.as_ref().map(Job::take).unwrap_or_default() {
            match report {
                Report::Partial((cell, stats)) => self.results[cell] = Some(stats),
                Report::Ended(outcome) => {
                    self.stop();
                    self.idle_axes = self.sweep.idle_axes(self.results());
                    return outcome;
                }
            }
        }
        Ok(())
    }

    /// Keeps the results that have come.
    pub fn stop(&mut self) {
        self.job = None;
        self.stand_ins.fill(None);
    }

    /// The share that has been played, while it is running.
    pub fn progress(&self) -> Option<f32> {
        Some(self.job.as_ref()?.progress().matches() as f32 / self.sweep.matches() as f32)
    }

    pub fn is_complete(&self) -> bool {
        self.results.iter().all(Option::is_some)
    }

    pub fn result(&self, cell: usize) -> Option<&BatchStats> {
        self.results[cell].as_ref()
    }

    /// The cell's result, or what stands in for it.
    pub fn shown(&self, cell: usize) -> Option<&BatchStats> {
        self.result(cell).or(self.stand_ins[cell].as_ref())
    }

    pub fn results(&self) -> impl Iterator<Item = (usize, BatchStats)> {
        self.results.iter().enumerate().filter_map(|(cell, stats)| Some((cell, (*stats)?)))
    }
}
