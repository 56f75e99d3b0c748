use egui::{Grid, RichText, Ui};

use super::{Slot, Tunings};
use crate::balance::{BatchStats, Metric, PairedStats};
use crate::format::text::count;
use crate::gui::job::Crashed;
use crate::gui::theme::Palette;

/// Of a result that is of an earlier tuning.
pub const STALE_OPACITY: f32 = 0.4;

/// Every figure with its interval.
pub fn metrics_ui(ui: &mut Ui, stats: &BatchStats) {
    Grid::new("figures").spacing([12.0, 0.0]).show(ui, |ui| {
        for metric in Metric::ALL {
            ui.weak(metric.label());
            ui.label(metric.with_interval(stats));
            ui.end_row();
        }
    });
    footnote(ui, &count(stats.matches as usize, "match"), stats.unfinished());
}

/// Every figure of A and of B, and their difference with its interval.
pub fn paired_metrics_ui(ui: &mut Ui, stats: &PairedStats) {
    let palette = Palette::of(ui);
    Grid::new("paired figures").spacing([12.0, 0.0]).show(ui, |ui| {
        ui.label("");
        for slot in Slot::BOTH {
            ui.colored_label(slot.colour(palette), slot.letter());
        }
        ui.weak("B less A");
        ui.end_row();
        for metric in Metric::ALL {
            ui.weak(metric.label());
            ui.label(metric.brief(&stats.a));
            ui.label(metric.brief(&stats.b));
            let difference = stats.difference(metric);
            if stats.differ_in(metric) {
                ui.strong(metric.change_with_interval(difference));
            } else {
                ui.weak(metric.change_with_interval(difference));
                if difference.is_some() {
                    ui.label(RichText::new("cannot be told apart").small().weak());
                }
            }
            ui.end_row();
        }
    });
    let matches = format!("{} each on the same seeds", count(stats.a.matches as usize, "match"));
    footnote(ui, &matches, stats.a.unfinished() + stats.b.unfinished());
}

fn footnote(ui: &mut Ui, matches: &str, unfinished: u64) {
    ui.small(format!("{matches}, {unfinished} unfinished. In brackets, the 95% interval."));
}

/// A button for each figure and, while A and B are in use, which of them the figure is of.
pub fn metric_buttons(ui: &mut Ui, chosen: &mut Metric, tunings: &Tunings) {
    if tunings.spare.is_some() {
        let slot = tunings.slot;
        ui.colored_label(slot.colour(Palette::of(ui)), format!("Of {}:", slot.letter()));
    }
    for metric in Metric::ALL {
        ui.selectable_value(chosen, metric, metric.label());
    }
}

/// A measurement's result. Where there is none, this says why.
pub fn result_or_note<'a, T>(ui: &mut Ui, latest: Option<&'a Result<T, Crashed>>) -> Option<&'a T> {
    match latest {
        Some(Ok(result)) => return Some(result),
        Some(Err(crash)) => ui.colored_label(Palette::of(ui).bad, format!("No result: {crash}")),
        None => ui.weak("Playing the matches…"),
    };
    None
}
