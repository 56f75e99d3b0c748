//! Three plots of the match. Each draws a bounded number of marks, however long the match is.

use egui::accesskit::Role;
use egui::{RichText, Ui, WidgetInfo};
use egui_plot::{AxisHints, Bar, BarChart, Line, PlotUi, Points, VLine};

use crate::gui::action::{Actions, TimelineAction};
use crate::gui::model::{HIT_BINS, Stage, hit_bin, thinned};
use crate::gui::theme::Palette;
use crate::gui::widgets::still_plot;
use crate::params::Side;
use crate::sim::units::{from_seconds, to_seconds};
use crate::sim::{Event, TICKS_PER_SECOND, Tick};

const MOST_COLUMNS: f32 = 160.0;
const MOST_RALLIES: usize = 20;
const CAPTION_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, stage: Stage<'_>, actions: &mut Actions) {
    let height = (ui.available_height() / 3.0 - CAPTION_HEIGHT).clamp(60.0, 220.0);
    let seeks = [speed(ui, stage, height), rallies(ui, stage, height), hits(ui, stage, height)];
    if let Some(tick) =
        seeks.into_iter().flatten().next().filter(|_| !matches!(stage, Stage::Title(_)))
    {
        actions.push(TimelineAction::Seek(tick));
    }
}

/// Shows a plot from 0 to `top`, and gives the x at which it was clicked.
fn small_plot<'a>(
    ui: &mut Ui,
    [title, units]: [&str; 2],
    (x, top): ((f64, f64), f64),
    height: f32,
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

fn speed(ui: &mut Ui, stage: Stage<'_>, height: f32) -> Option<Tick> {
    let (palette, speeds, view) = (Palette::of(ui), &stage.figures().speeds, stage.view());
    let speed_at = |tick: Tick| {
        speeds[..speeds.partition_point(|(at, _)| *at <= tick)]
            .last()
            .map_or(0.0, |(_, speed)| *speed)
    };
    let (first, last) = (view.0 as Tick, (view.1 as Tick).min(stage.replay().ticks()));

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
    let edits = thinned(stage.replay().tuning.edits(), |edit| edit.tick, view, MOST_COLUMNS / 3.0);
    let edits: Vec<_> = edits.map(|edit| [to_seconds(edit.tick), speed_at(edit.tick)]).collect();

    let top = line.iter().map(|point| point[1]).fold(100.0, f64::max);
    let seconds = |ticks: f64| ticks / f64::from(TICKS_PER_SECOND);
    let playhead = seconds(stage.transport().at);
    let units = if edits.is_empty() { "px/s by second" } else { "px/s by second; dots are edits" };
    let clicked = small_plot(
        ui,
        ["Speed", units],
        ((seconds(view.0), seconds(view.1)), top),
        height,
        move |plot| {
            plot.line(Line::new("speed", line).color(palette.accent).width(1.5).allow_band(false));
            plot.points(Points::new("edits", edits).color(palette.changed).radius(2.5));
            plot.vline(VLine::new("now", playhead).color(palette.weak));
        },
    );
    clicked.map(from_seconds)
}

fn rallies(ui: &mut Ui, stage: Stage<'_>, height: f32) -> Option<Tick> {
    let (palette, all) = (Palette::of(ui), &stage.figures().rallies);
    let current = all.partition_point(|rally| rally.ended < stage.transport().tick());
    let first = (current + MOST_RALLIES / 2).min(all.len()).saturating_sub(MOST_RALLIES);
    let shown = &all[first..all.len().min(first + MOST_RALLIES)];
    let bars = shown.iter().zip(first + 1..).map(|(rally, number)| {
        // A rally without a return still gets a sliver, in its winner's colour.
        Bar::new(number as f64, f64::from(rally.rally.returns).max(0.15))
            .width(0.75)
            .fill(palette.sides[rally.rally.winner])
    });
    let bars: Vec<_> = bars.collect();
    let top = shown.iter().map(|rally| rally.rally.returns).fold(4, u32::max);
    let x = (first as f64 + 0.3, (first + shown.len().max(7)) as f64 + 1.5);
    let clicked = small_plot(
        ui,
        ["Rallies", "returns, by rally and winner"],
        (x, top.into()),
        height,
        move |plot| {
            plot.bar_chart(BarChart::new("rallies", bars).allow_hover(false));
            plot.vline(VLine::new("now", current as f64 + 1.0).color(palette.weak));
        },
    );
    Some(all.get((clicked?.round() as usize).checked_sub(1)?)?.served)
}

fn hits(ui: &mut Ui, stage: Stage<'_>, height: f32) -> Option<Tick> {
    const BIN_WIDTH: f64 = 200.0 / HIT_BINS as f64;
    let (palette, hits) = (Palette::of(ui), stage.figures().hits);
    let bar = |side: Side, bin: usize| {
        let middle = -100.0 + (bin as f64 + 0.5 + 0.2 * side.direction() as f64) * BIN_WIDTH;
        Bar::new(middle, hits[side][bin].into()).width(BIN_WIDTH * 0.38).fill(palette.sides[side])
    };
    let bars: Vec<_> = Side::BOTH
        .into_iter()
        .flat_map(|side| (0..HIT_BINS).map(move |bin| bar(side, bin)))
        .collect();
    let top = hits.into_iter().flatten().fold(4, u32::max);

    let (replay, now) = (stage.replay(), stage.transport().tick());
    let offset_of = |events: &[Event]| match events.first() {
        Some(&Event::Hit { offset, .. }) => Some(offset),
        _ => None,
    };
    let (past, future) = replay.checkpoints.split_at(replay.checkpoints_to(now).len());
    let latest = past.last().and_then(|checkpoint| offset_of(&checkpoint.events));
    let clicked = small_plot(
        ui,
        ["Hits", "count, by % below the centre"],
        ((-118.0, 118.0), top.into()),
        height,
        move |plot| {
            plot.bar_chart(BarChart::new("hits", bars).allow_hover(false));
            latest
                .into_iter()
                .for_each(|offset| plot.vline(VLine::new("now", offset).color(palette.weak)));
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
