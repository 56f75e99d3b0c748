//! The view of how the tuning plays, or of A beside B: the figures above, and their spreads below.

use egui::{RichText, Ui};

use super::metrics_ui::{STALE_OPACITY, metrics_ui, paired_metrics_ui, result_or_note};
use super::spread_ui;
use super::state::Summary;
use crate::gui::job::Crashed;

pub fn show(ui: &mut Ui, latest: Option<&Result<Summary, Crashed>>, is_stale: bool) {
    ui.separator();
    if is_stale && latest.is_some() {
        ui.multiply_opacity(STALE_OPACITY);
    }
    let spreads = match result_or_note(ui, latest) {
        Some(Summary::One(measured)) => {
            let (stats, spread) = &**measured;
            metrics_ui(ui, stats);
            let hint = "To compare two tunings, click B at the top and change it.";
            ui.label(RichText::new(hint).small().weak());
            std::slice::from_ref(spread)
        }
        Some(Summary::Two(measured)) => {
            let (stats, spreads) = &**measured;
            ui.strong(stats.verdict());
            paired_metrics_ui(ui, stats);
            spreads
        }
        None => return,
    };
    ui.separator();
    spread_ui::show(ui, spreads);
}
