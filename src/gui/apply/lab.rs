//! Working in the Balance tab.

use crate::balance::Pick;
use crate::gui::action::LabAction;
use crate::gui::model::{Errand, Job, Model, Motion, Study, Transport, Viewer};

impl Model {
    pub(super) fn work_in_lab(&mut self, action: LabAction) {
        let lab = &mut self.lab;
        match action {
            LabAction::Plan(plan) => lab.plan = plan,
            LabAction::Run => lab.run(&self.ctx, self.bench.params(), self.players),
            LabAction::Cancel => lab.study.iter_mut().for_each(Study::stop),
            LabAction::Select(cell) => lab.study.iter_mut().for_each(|it| it.selected = Some(cell)),
            LabAction::Watch(cell, pick) => self.watch_from_lab(cell, pick),
            LabAction::Aim => lab.aim(&self.ctx, self.bench.params(), self.players),
            LabAction::CancelAim => lab.stop_aiming(),
        }
    }

    fn watch_from_lab(&mut self, cell: usize, pick: Pick) {
        let Some(study) = &self.lab.study else { return };
        let Some(&stats) = study.result(cell) else { return };
        let (batch, grid) = (study.sweep.batch, &study.sweep.grid);
        let (params, preset) = (grid.params(cell), self.bench.draft().preset.name.clone());
        let name = format!("{} at {}", pick.name(), grid.describe(cell));
        self.errands.push(Job::spawn(&self.ctx, move |reporter| {
            if let Some(mut replay) = batch.record(&params, (pick, &stats), &reporter.progress) {
                replay.about.preset = preset;
                let viewer = Viewer::new(replay, name, Transport::new(0, Motion::Forward));
                reporter.send(Errand::Opened(Box::new(Viewer { is_from_lab: true, ..viewer })));
            }
        }));
    }
}
