//! A sweep of two parameters, as a heat map with a colour bar.

use egui::{Align2, Color32, Pos2, Rect, RichText, StrokeKind, Ui, pos2, vec2};
use egui_plot::{AxisHints, Heatmap, PlotPoint};

use super::heat_scale::{Scale, figure, thousands};
use super::sweep_plot::{
    axis_title, by_position, mark_label, name_painted, respond, short, tuned_position,
};
use super::sweeps::Sweeps;
use super::{BalanceAction, Tunings};
use crate::balance::{Axis, Metric};
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, heat, small_font};
use crate::gui::widgets::still_plot;

/// The room that a number needs, on an axis or in a cell.
const LABEL_SIZE: [f32; 2] = [44.0, 16.0];
/// The colour bar with its numbers, and the bar alone.
const LEGEND_WIDTH: f32 = 64.0;
const BAR_WIDTH: f32 = 12.0;
const BAR_SHADES: usize = 48;
const RING_RADIUS: f32 = 8.0;
const NAME: &str = "Heat map";

pub fn show(
    ui: &mut Ui,
    sweeps: &Sweeps,
    [across, up]: [&Axis; 2],
    metric: Metric,
    tunings: &Tunings,
    out: &mut Outbox<BalanceAction>,
) {
    let Some(run) = &sweeps.run else { return };
    let (palette, columns, rows) = (Palette::of(ui), across.values().len(), up.values().len());
    let stats = |tile: usize| run.shown(tile % columns * rows + tile / columns);
    let value = |tile: usize| figure(metric, stats(tile)?);
    let values: Vec<_> = (0..columns * rows).map(|tile| value(tile).unwrap_or(f64::NAN)).collect();
    let scale = Scale::new(metric, &values, palette);

    let size = ui.available_size() - vec2(LEGEND_WIDTH, 0.0);
    let room = size / egui::Vec2::from(LABEL_SIZE);
    let hints = [(AxisHints::new_x(), across), (AxisHints::new_y(), up)].map(|(hints, axis)| {
        by_position(hints, axis).label(RichText::new(axis_title(axis)).small())
    });
    let marks = [(f64::from(room.x) * 0.8, 1.0), (f64::from(room.y) * 0.7, 1.0)];
    let shown =
        still_plot(ui, "heat map", hints, marks).width(size.x).show_grid(false).show(ui, |plot| {
            plot.set_plot_bounds_x(-0.5..=columns as f64 - 0.5);
            plot.set_plot_bounds_y(-0.5..=rows as f64 - 0.5);
            let map = Heatmap::new(values.clone(), columns).at(PlotPoint::new(-0.5, -0.5));
            let map = map.show_labels(false).formatter(Box::new(|_| String::new()));
            plot.heatmap(map.custom_mapping(Box::new(move |value| scale.colour(value))));
        });
    let tile_rect = |column: usize, row: usize| {
        let corner = |by: f64| PlotPoint::new(column as f64 + by, row as f64 + by);
        shown.transform.rect_from_values(&corner(-0.5), &corner(0.5))
    };
    let map = *shown.transform.frame();
    let mut legend = map.with_min_x(map.right() + 10.0).with_max_x(map.right() + LEGEND_WIDTH);
    // The other tuning is on this map only if it differs in nothing but the two parameters.
    let is_on_map = |slot| slot == tunings.slot || sweeps.wanted_spare().is_none();
    for (slot, params) in tunings.each().filter(|(slot, _)| is_on_map(*slot)) {
        let [x, y] = [across, up].map(|it| tuned_position(it, params, run.sweep.batch.players));
        if let (Some(x), Some(y)) = (x, y) {
            let at = shown.transform.position_from_point(&PlotPoint::new(x, y));
            mark(ui, at, legend.min, mark_label(slot, tunings), slot.colour(palette));
            legend.min.y += LABEL_SIZE[1] + 4.0;
        }
    }
    if tile_rect(0, 0).width() >= LABEL_SIZE[0] * 0.7
        && tile_rect(0, 0).height() >= LABEL_SIZE[1] * 0.8
    {
        for (tile, value) in values.iter().enumerate() {
            let Some(text) = stats(tile).and_then(|it| scale.cell_text(it)) else { continue };
            let (at, ink) = (
                tile_rect(tile % columns, tile / columns).center(),
                Palette::over(scale.colour(*value)).strong,
            );
            ui.painter().text(at, Align2::CENTER_CENTER, text, small_font(), ink);
        }
    }
    if let Some(cell) = run.selected {
        ui.painter().rect_stroke(
            tile_rect(cell / rows, cell % rows),
            0.0,
            (2.0, palette.strong),
            StrokeKind::Inside,
        );
    }
    colour_bar(ui, legend, &scale);
    let hovered = shown.response.hover_pos().map(|at| {
        let point = shown.transform.value_from_position(at);
        (point.x.round() as usize).min(columns - 1) * rows
            + (point.y.round() as usize).min(rows - 1)
    });
    respond(shown.response, NAME, sweeps, tunings.slot, hovered, out);
}

/// A ring `at` a tuning, with its label at `key` so that it covers no number. It is edged with the
/// panel's colour, to show on any shade.
fn mark(ui: &Ui, at: Pos2, key: Pos2, label: &str, ink: Color32) {
    let painter = ui.painter();
    painter.circle_stroke(at, RING_RADIUS - 1.0, (4.0, Palette::of(ui).panel));
    painter.circle_stroke(at, RING_RADIUS, (2.0, ink));
    let sample = key + vec2(BAR_WIDTH, LABEL_SIZE[1]) / 2.0;
    painter.circle_stroke(sample, BAR_WIDTH / 2.0 - 2.0, (2.0, ink));
    painter.text(sample + vec2(10.0, 0.0), Align2::LEFT_CENTER, label, small_font(), ink);
    name_painted(ui, Rect::from_center_size(at, vec2(7.0, 7.0)), &format!("{label} on {NAME}"));
}

/// Under the figure's unit.
fn colour_bar(ui: &Ui, legend: Rect, scale: &Scale) {
    if scale.least.is_nan() {
        return;
    }
    let (painter, ink, left) = (ui.painter(), Palette::of(ui).text, legend.left());
    let unit = scale.metric.unit();
    painter.text(legend.min, Align2::LEFT_TOP, unit, small_font(), Palette::of(ui).weak);
    let bar = Rect::from_x_y_ranges(left..=left + BAR_WIDTH, legend.top() + 22.0..=legend.bottom());
    let height_at = |share: f64| egui::lerp(bar.bottom()..=bar.top(), share as f32);
    for shade in 0..BAR_SHADES {
        let share = shade as f64 / BAR_SHADES as f64;
        // Each runs to the top and is painted over, which leaves no seams.
        painter.rect_filled(bar.with_max_y(height_at(share)), 0.0, heat(scale.colours, share));
    }
    let mut below = f32::INFINITY;
    for tick in scale.ticks() {
        let at = pos2(bar.right() + 4.0, height_at(scale.share(tick)));
        if below - at.y >= LABEL_SIZE[1] {
            let text = if tick < 1000.0 { short(tick) } else { thousands(tick) };
            let rect = painter.text(at, Align2::LEFT_CENTER, &text, small_font(), ink);
            name_painted(ui, rect, &format!("{text} on the colour bar"));
            below = at.y;
        }
    }
    let [least, most] = [scale.least, scale.most].map(|it| scale.text(it));
    name_painted(ui, bar, &format!("Colour bar, from {least} to {most} {unit}"));
}
