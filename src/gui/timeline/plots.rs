//! Three plots of the match. Each draws a bounded number of marks, however long the match is.

use egui::accesskit::Role;
use egui::{RichText, Ui, WidgetInfo};
use egui_plot::{AxisHints, Bar, BarChart, Line, PlotUi, Points, VLine};

use super::ShownMatch;
use crate::analysis::{HIT_BINS, hit_bin};
use crate::gui::theme::Palette;
use crate::gui::widgets::{still_plot, thinned};
use crate::params::Side;
use crate::sim::units::{from_seconds, to_seconds};
use crate::sim::{Event, TICKS_PER_SECOND, Tick};

const MOST_COLUMNS: f32 = 160.0;
const MOST_RALLIES: usize = 20;
const CAPTION_HEIGHT: f32 = 22.0;

const LOWEST_PLOT: f32 = 60.0;

/// Shows as many of the plots as there is room for, and gives the tick that a click leads to.
pub fn plots_ui(ui: &mut Ui, shown: &ShownMatch<'_>) -> Option<Tick> {
    let plots = [speed, rallies, hits];
    let count = plots.len().min((ui.available_height() / (LOWEST_PLOT + CAPTION_HEIGHT)) as usize);
    let height = (ui.available_height() / count.max(1) as f32 - CAPTION_HEIGHT).min(220.0);
    let mut clicked = None;
    for plot in &plots[..count] {
        clicked = plot(ui, shown, height).or(clicked);
    }
    clicked
}

struct SmallPlot<'a> {
    title: &'a str,
    units: &'a str,
    x: (f64, f64),
    /// The highest value that it must show.
    top: f64,
    height: f32,
}

/// Gives the x at which the plot was clicked.
fn small_plot<'a>(
    ui: &mut Ui,
    SmallPlot { title, units, x, top, height }: SmallPlot<'_>,
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<f64> {
    ui.horizontal(|ui| {
        ui.set_max_height(CAPTION_HEIGHT - 8.0);
        ui.label(RichText::new(title).small().strong());
        ui.add(egui::Label::new(RichText::new(units).small().weak()).truncate());
    });
    let plot =
        still_plot(ui, title, [AxisHints::new_x(), AxisHints::new_y()], [(5.0, 1.0), (4.0, 1.0)]);
    let shown = plot.height(height).show(ui, move |plot| {
        plot.set_plot_bounds_x(x.0..=x.1);
        plot.set_plot_bounds_y(0.0..=top * 1.15);
        draw(plot);
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, format!("{title} plot")));
    let clicked_at = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked());
    clicked_at.map(|at| shown.transform.value_from_position(at).x)
}

fn speed(ui: &mut Ui, shown: &ShownMatch<'_>, height: f32) -> Option<Tick> {
    let (palette, speeds, view) = (Palette::of(ui), &shown.stats.speeds, shown.view());
    let speed_at = |tick: Tick| {
        speeds[..speeds.partition_point(|(at, _)| *at <= tick)]
            .last()
            .map_or(0.0, |(_, speed)| *speed)
    };
    let (first, last) = (view.0 as Tick, (view.1 as Tick).min(shown.replay.ticks()));

    let column = (view.1 - view.0) / f64::from(MOST_COLUMNS);
    let mut line = vec![[to_seconds(first), speed_at(first)]];
    for &(tick, speed) in thinned(speeds, |(tick, _)| *tick, view, MOST_COLUMNS) {
        let (held, x) = (line[line.len() - 1][1], to_seconds(tick));
        // Other changes that fall in this column come down to where they lead.
        let settled = speed_at(((f64::from(tick) / column).floor() * column + column) as Tick);
        line.extend([[x, held], [x, speed], [x, settled]]);
    }
    line.push([to_seconds(last), line[line.len() - 1][1]]);
    line.dedup();
    let edits = thinned(shown.replay.tuning.edits(), |edit| edit.tick, view, MOST_COLUMNS / 3.0);
    let edits: Vec<_> = edits.map(|edit| [to_seconds(edit.tick), speed_at(edit.tick)]).collect();

    let top = line.iter().map(|point| point[1]).fold(100.0, f64::max);
    let seconds = |ticks: f64| ticks / f64::from(TICKS_PER_SECOND);
    let playhead = seconds(shown.transport.at);
    let units = if edits.is_empty() { "px/s by second" } else { "px/s by second; dots are edits" };
    let clicked = small_plot(
        ui,
        SmallPlot { title: "Speed", units, x: (seconds(view.0), seconds(view.1)), top, height },
        move |plot| {
            plot.line(Line::new("speed", line).color(palette.accent).width(1.5).allow_band(false));
            plot.points(Points::new("edits", edits).color(palette.changed).radius(2.5));
            plot.vline(VLine::new("now", playhead).color(palette.weak));
        },
    );
    clicked.map(from_seconds)
}

fn rallies(ui: &mut Ui, shown: &ShownMatch<'_>, height: f32) -> Option<Tick> {
    let (palette, all) = (Palette::of(ui), &shown.stats.rallies);
    let current = all.partition_point(|rally| rally.ended < shown.transport.tick());
    let first = (current + MOST_RALLIES / 2).min(all.len()).saturating_sub(MOST_RALLIES);
    let visible = &all[first..all.len().min(first + MOST_RALLIES)];
    let bars = visible.iter().zip(first + 1..).map(|(rally, number)| {
        // A rally without a return still gets a sliver, in its winner's colour.
        Bar::new(number as f64, f64::from(rally.rally.returns).max(0.15))
            .width(0.75)
            .fill(palette.sides[rally.rally.winner])
    });
    let bars: Vec<_> = bars.collect();
    let top = visible.iter().map(|rally| rally.rally.returns).fold(4, u32::max);
    let x = (first as f64 + 0.3, (first + visible.len().max(7)) as f64 + 1.5);
    let clicked = small_plot(
        ui,
        SmallPlot {
            title: "Rallies",
            units: "returns, by rally and winner",
            x,
            top: top.into(),
            height,
        },
        move |plot| {
            plot.bar_chart(BarChart::new("rallies", bars).allow_hover(false));
            plot.vline(VLine::new("now", current as f64 + 1.0).color(palette.weak));
        },
    );
    Some(all.get((clicked?.round() as usize).checked_sub(1)?)?.served)
}

fn hits(ui: &mut Ui, shown: &ShownMatch<'_>, height: f32) -> Option<Tick> {
    const BIN_WIDTH: f64 = 200.0 / HIT_BINS as f64;
    let (palette, hits) = (Palette::of(ui), shown.stats.hits);
    let bar = |side: Side, bin: usize| {
        let middle = -100.0 + (bin as f64 + 0.5 + 0.2 * side.direction() as f64) * BIN_WIDTH;
        Bar::new(middle, hits[side][bin].into()).width(BIN_WIDTH * 0.38).fill(palette.sides[side])
    };
    let bars: Vec<_> = Side::BOTH
        .into_iter()
        .flat_map(|side| (0..HIT_BINS).map(move |bin| bar(side, bin)))
        .collect();
    let top = hits.into_iter().flatten().fold(4, u32::max);

    let (replay, now) = (shown.replay, shown.transport.tick());
    let offset_of = |events: &[Event]| match events.first() {
        Some(&Event::Hit { offset, .. }) => Some(offset),
        _ => None,
    };
    let (past, future) = replay.checkpoints.split_at(replay.checkpoints_to(now).len());
    let latest = past.last().and_then(|checkpoint| offset_of(&checkpoint.events));
    let clicked = small_plot(
        ui,
        SmallPlot {
            title: "Hits",
            units: "where the ball hits the paddle",
            x: (-118.0, 118.0),
            top: top.into(),
            height,
        },
        move |plot| {
            plot.bar_chart(BarChart::new("hits", bars).allow_hover(false));
            if let Some(offset) = latest {
                plot.vline(VLine::new("now", offset).color(palette.weak));
            }
        },
    );
    // A click leads to the next return off that part of a paddle.
    let bin = hit_bin(clicked? as i8);
    let found = future
        .iter()
        .chain(past)
        .find(|checkpoint| offset_of(&checkpoint.events).map(hit_bin) == Some(bin));
    found.map(|checkpoint| checkpoint.state.tick)
}
