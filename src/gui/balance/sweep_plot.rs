//! What a sweep's curves and its heat map share.

use egui::accesskit::Role;
use egui::{Rect, Response, Sense, Ui, WidgetInfo};
use egui_plot::{AxisHints, GridMark};

use super::metrics_ui::metrics_ui;
use super::sweeps::Sweeps;
use super::{BalanceAction, Slot, Tunings};
use crate::balance::{Axis, MatchBatch};
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::param_title;
use crate::params::{Params, Players};
use crate::player::Traits;

pub fn axis_title(axis: &Axis) -> String {
    match axis.param().spec().unit {
        "" => param_title(axis.param()),
        unit => format!("{} in {unit}", param_title(axis.param())),
    }
}

pub fn short(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0).to_string()
}

/// Labels the positions 0, 1, 2 with the axis's values.
pub fn by_position<'a>(hints: AxisHints<'a>, axis: &'a Axis) -> AxisHints<'a> {
    hints.formatter(move |mark: GridMark, _| {
        let value = axis.values().get(mark.value as usize).filter(|_| mark.value >= 0.0);
        value.map(|it| it.as_number().map_or_else(|| it.bare(), short)).unwrap_or_default()
    })
}

/// The number that `params` give the axis's parameter when `players` are measured under them.
pub fn tuned_number(axis: &Axis, params: &Params, players: Players) -> Option<f64> {
    let auto = || Traits::resolve(params, axis.param(), |side| players.of(side));
    MatchBatch::finite(params).get(axis.param()).as_number().or_else(auto)
}

/// Where `params` lie among the positions 0, 1, 2 of the axis's values. `None` if they are outside.
pub fn tuned_position(axis: &Axis, params: &Params, players: Players) -> Option<f64> {
    if let Some(index) = axis.values().iter().position(|it| it == params.get(axis.param())) {
        return Some(index as f64);
    }
    let tuned = tuned_number(axis, params, players)?;
    axis.values().windows(2).enumerate().find_map(|(index, pair)| {
        let (from, to) = (pair[0].as_number()?, pair[1].as_number()?);
        let share = (tuned - from) / (to - from);
        (0.0..=1.0).contains(&share).then_some(index as f64 + share)
    })
}

/// What the mark of a tuning says.
pub fn mark_label(slot: Slot, tunings: &Tunings) -> &'static str {
    if tunings.spare.is_some() { slot.letter() } else { "Now" }
}

/// Tells a screen reader what has been painted in `rect`.
pub fn name_painted(ui: &Ui, rect: Rect, name: &str) {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::empty());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
}

/// A cell under the pointer tells its figures, and a click chooses it.
pub fn respond(
    response: Response,
    name: &str,
    sweeps: &Sweeps,
    slot: Slot,
    hovered: Option<usize>,
    out: &mut Outbox<BalanceAction>,
) {
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, name));
    let (Some(run), Some(cell)) = (&sweeps.run, hovered) else { return };
    let Some(stats) = run.shown(cell) else { return };
    out.on_click(&response, BalanceAction::Select(cell));
    response.on_hover_ui_at_pointer(|ui| {
        ui.strong(run.sweep.grid.describe(cell));
        let Some(spare) = sweeps.spare_run.as_ref().and_then(|spare| spare.shown(cell)) else {
            return metrics_ui(ui, stats);
        };
        for shown in Slot::BOTH {
            ui.colored_label(shown.colour(Palette::of(ui)), shown.letter());
            ui.push_id(shown.letter(), |ui| {
                metrics_ui(ui, if shown == slot { stats } else { spare });
            });
        }
    });
}
