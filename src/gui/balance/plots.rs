//! A sweep as curves with their intervals, or as a heat map.

use egui::accesskit::Role;
use egui::{Response, RichText, StrokeKind, Ui, WidgetInfo};
use egui_plot::{AxisHints, FilledArea, GridMark, HLine, Heatmap, Line, PlotPoint, Points, VLine};

use super::BalanceAction;
use super::metrics_ui::metrics_ui;
use super::run::SweepRun;
use crate::balance::{Axis, Metric};
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, heat, small_font};
use crate::gui::widgets::still_plot;

const CURVES: [[Metric; 2]; 2] =
    [[Metric::LeftWinRate, Metric::MeanRally], [Metric::ReceiverWinRate, Metric::MeanSeconds]];
const CAPTION_HEIGHT: f32 = 26.0;
/// The room that a number needs, on an axis or in a cell.
const LABEL_SIZE: [f32; 2] = [44.0, 16.0];

pub fn show(ui: &mut Ui, run: &SweepRun, mapped: &mut Metric, out: &mut Outbox<BalanceAction>) {
    match run.sweep.grid.axes() {
        [axis] => {
            let height = ui.available_height() / 2.0 - CAPTION_HEIGHT;
            for row in CURVES {
                ui.columns(row.len(), |columns| {
                    for (ui, metric) in columns.iter_mut().zip(row) {
                        curve(ui, run, axis, metric, height, out);
                    }
                });
            }
        }
        [across, up] => {
            ui.horizontal(|ui| {
                for metric in Metric::ALL {
                    ui.selectable_value(mapped, metric, metric.label());
                }
            });
            heat_map(ui, run, [across, up], *mapped, out);
        }
        _ => {}
    }
}

fn axis_title(axis: &Axis) -> String {
    match axis.param().spec().unit {
        "" => axis.param().to_string(),
        unit => format!("{} in {unit}", axis.param()),
    }
}

fn short(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0).to_string()
}

/// Labels the positions 0, 1, 2 with the axis's values.
fn by_position<'a>(hints: AxisHints<'a>, axis: &'a Axis) -> AxisHints<'a> {
    hints.formatter(move |mark: GridMark, _| {
        let value = axis.values().get(mark.value as usize).filter(|_| mark.value >= 0.0);
        value.map(|it| it.as_number().map_or_else(|| it.bare(), short)).unwrap_or_default()
    })
}

fn curve(
    ui: &mut Ui,
    run: &SweepRun,
    axis: &Axis,
    metric: Metric,
    height: f32,
    out: &mut Outbox<BalanceAction>,
) {
    let palette = Palette::of(ui);
    let numbers: Option<Vec<_>> = axis.values().iter().map(|value| value.as_number()).collect();
    let numbers = numbers.filter(|numbers| numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b));
    let (x_hints, x_marks, least_x, margin) = match &numbers {
        Some(xs) => (
            AxisHints::new_x().formatter(|mark, _| short(mark.value)),
            6.0,
            1e-3,
            (xs[xs.len() - 1] - xs[0]) * 0.07,
        ),
        None => (by_position(AxisHints::new_x(), axis), 8.0, 1.0, 0.5),
    };
    let xs = numbers.unwrap_or_else(|| (0..axis.values().len()).map(|at| at as f64).collect());
    let known =
        xs.iter().enumerate().filter_map(|(cell, x)| Some((*x, metric.of(run.shown(cell)?)?)));
    let known: Vec<_> =
        known.map(|(x, it)| (x, [it.low, it.value, it.high].map(|y| metric.in_unit(y)))).collect();
    let points: Vec<_> = known.iter().map(|(x, ys)| [*x, ys[1]]).collect();
    // The interval of a few matches can be endless, and would flatten the curve.
    let tops = known.iter().map(|(_, [_, value, high])| high.min(2.0 * value));
    let top = if metric.is_rate() { 100.0 } else { tops.fold(4.0, f64::max) } * 1.08;
    let column = |index: usize| known.iter().map(|(_, ys)| ys[index].min(top)).collect::<Vec<_>>();

    ui.horizontal(|ui| {
        ui.strong(metric.label());
        let units = format!("in {}, by {}", metric.unit(), axis_title(axis));
        ui.add(egui::Label::new(RichText::new(units).small().weak()).truncate());
    });
    let plot = still_plot(
        ui,
        metric.name(),
        [x_hints, AxisHints::new_y()],
        [(x_marks, least_x), (5.0, 1.0)],
    );
    let shown = plot.height(height).show(ui, |plot| {
        plot.set_plot_bounds_x(xs[0] - margin..=xs[xs.len() - 1] + margin);
        plot.set_plot_bounds_y(0.0..=top);
        if metric.is_rate() {
            plot.hline(HLine::new("even", 50.0).color(palette.weak.gamma_multiply(0.5)));
        }
        if let Some(cell) = run.selected {
            plot.vline(VLine::new("chosen", xs[cell]).color(palette.changed));
        }
        let band_xs: Vec<_> = points.iter().map(|point| point[0]).collect();
        let band = FilledArea::new("interval", &band_xs, &column(0), &column(2));
        plot.add(band.fill_color(palette.accent.gamma_multiply(0.25)).allow_hover(false));
        plot.line(
            Line::new("mean", points.clone()).color(palette.accent).width(1.5).allow_band(false),
        );
        plot.points(Points::new("cells", points).color(palette.accent).radius(2.5));
    });
    let nearest = shown.response.hover_pos().and_then(|at| {
        let distance = |cell: &usize| (xs[*cell] - shown.transform.value_from_position(at).x).abs();
        (0..xs.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    });
    respond(shown.response, &format!("{} curve", metric.label()), run, nearest, out);
}

fn heat_map(
    ui: &mut Ui,
    run: &SweepRun,
    [across, up]: [&Axis; 2],
    metric: Metric,
    out: &mut Outbox<BalanceAction>,
) {
    let (palette, columns, rows) = (Palette::of(ui), across.values().len(), up.values().len());
    let value = |tile: usize| {
        let estimate = metric.of(run.shown(tile % columns * rows + tile / columns)?)?;
        Some(metric.in_unit(estimate.value))
    };
    let values: Vec<_> = (0..columns * rows).map(|tile| value(tile).unwrap_or(f64::NAN)).collect();
    // Lengths are shaded by their ratios, or a few endless rallies would wash out the rest.
    let scaled = move |value: f64| if metric.is_rate() { value } else { libm::log(1.0 + value) };
    let (least, most, scale) = if metric.is_rate() {
        (0.0, 100.0, [palette.sides[1], palette.raised, palette.sides[0]])
    } else {
        let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().fold(f64::NAN, pick);
        (extreme(f64::min), extreme(f64::max), palette.length_scale)
    };
    let range =
        if least <= most { format!(", from {least:.0} to {most:.0}") } else { String::new() };
    ui.label(
        RichText::new(format!("{} in {}{range}", metric.label(), metric.unit())).small().weak(),
    );

    let room = ui.available_size() / egui::Vec2::from(LABEL_SIZE);
    let hints = [(AxisHints::new_x(), across), (AxisHints::new_y(), up)].map(|(hints, axis)| {
        by_position(hints, axis).label(RichText::new(axis_title(axis)).small())
    });
    let marks = [(f64::from(room.x) * 0.8, 1.0), (f64::from(room.y) * 0.7, 1.0)];
    let colour = move |value: f64| {
        let share = (scaled(value) - scaled(least)) / (scaled(most) - scaled(least)).max(1e-9);
        if value.is_nan() { palette.well } else { heat(scale, share) }
    };
    let shown = still_plot(ui, "heat map", hints, marks).show_grid(false).show(ui, |plot| {
        plot.set_plot_bounds_x(-0.5..=columns as f64 - 0.5);
        plot.set_plot_bounds_y(-0.5..=rows as f64 - 0.5);
        let map = Heatmap::new(values.clone(), columns).at(PlotPoint::new(-0.5, -0.5));
        let map = map.show_labels(false).formatter(Box::new(|_| String::new()));
        plot.heatmap(map.custom_mapping(Box::new(colour)));
    });
    let tile_rect = |column: usize, row: usize| {
        let corner = |by: f64| PlotPoint::new(column as f64 + by, row as f64 + by);
        shown.transform.rect_from_values(&corner(-0.5), &corner(0.5))
    };
    if tile_rect(0, 0).width() >= LABEL_SIZE[0] * 0.7
        && tile_rect(0, 0).height() >= LABEL_SIZE[1] * 0.8
    {
        for (tile, value) in values.iter().enumerate().filter(|(_, value)| !value.is_nan()) {
            let (at, ink) = (
                tile_rect(tile % columns, tile / columns).center(),
                Palette::over(colour(*value)).strong,
            );
            let text = format!("{value:.0$}", usize::from(*value < 20.0 && !metric.is_rate()));
            ui.painter().text(at, egui::Align2::CENTER_CENTER, text, small_font(), ink);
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
    let hovered = shown.response.hover_pos().map(|at| {
        let point = shown.transform.value_from_position(at);
        (point.x.round() as usize).min(columns - 1) * rows
            + (point.y.round() as usize).min(rows - 1)
    });
    respond(shown.response, "Heat map", run, hovered, out);
}

/// A cell under the pointer tells its figures, and a click chooses it.
fn respond(
    response: Response,
    name: &str,
    run: &SweepRun,
    hovered: Option<usize>,
    out: &mut Outbox<BalanceAction>,
) {
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, name));
    if let Some((cell, stats)) = hovered.and_then(|cell| Some((cell, run.shown(cell)?))) {
        out.on_click(&response, BalanceAction::Select(cell));
        response.on_hover_ui_at_pointer(|ui| {
            ui.strong(run.sweep.grid.describe(cell));
            metrics_ui(ui, stats);
        });
    }
}
