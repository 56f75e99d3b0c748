use egui::{Grid, Ui};

use crate::balance::{BatchStats, Metric};
use crate::format::text::count;

/// Every figure with its interval, for a tooltip.
pub fn metrics_ui(ui: &mut Ui, stats: &BatchStats) {
    Grid::new("figures").spacing([12.0, 0.0]).show(ui, |ui| {
        for metric in Metric::ALL {
            ui.weak(metric.label());
            ui.label(metric.with_interval(stats));
            ui.end_row();
        }
    });
    let matches = count(stats.matches as usize, "match");
    ui.small(format!(
        "{matches}, {} unfinished. In brackets, the 95% interval.",
        stats.unfinished()
    ));
}
