//! A sweep of one parameter, as curves with their intervals.

use egui::{Align2, Color32, Label, RichText, Ui, pos2, vec2};
use egui_plot::{AxisHints, FilledArea, HLine, Line, LineStyle, PlotUi, Points, VLine};

use super::run::SweepRun;
use super::sweep_plot::{
    axis_title, by_position, mark_label, name_painted, respond, short, tuned_number, tuned_position,
};
use super::sweeps::Sweeps;
use super::{BalanceAction, Slot, Tunings};
use crate::balance::{Axis, Estimate, Metric};
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::still_plot;
use crate::params::Params;

const CURVES: [[Metric; 2]; 2] =
    [[Metric::LeftWinRate, Metric::MeanRally], [Metric::ReceiverWinRate, Metric::MeanSeconds]];
const CAPTION_HEIGHT: f32 = 26.0;

/// What the four plots have in common.
struct Curves<'a> {
    sweeps: &'a Sweeps,
    axis: &'a Axis,
    tunings: &'a Tunings,
    /// Each cell's place: its value if those are rising numbers, and otherwise its position.
    xs: Vec<f64>,
    is_numeric: bool,
    height: f32,
}

pub fn show(
    ui: &mut Ui,
    sweeps: &Sweeps,
    axis: &Axis,
    tunings: &Tunings,
    out: &mut Outbox<BalanceAction>,
) {
    let numbers: Option<Vec<_>> = axis.values().iter().map(|value| value.as_number()).collect();
    let numbers = numbers.filter(|numbers| numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b));
    let is_numeric = numbers.is_some();
    let xs = numbers.unwrap_or_else(|| (0..axis.values().len()).map(|at| at as f64).collect());
    let height = ui.available_height() / 2.0 - CAPTION_HEIGHT;
    let curves = Curves { sweeps, axis, tunings, xs, is_numeric, height };
    for row in CURVES {
        ui.columns(row.len(), |columns| {
            for (ui, metric) in columns.iter_mut().zip(row) {
                curves.plot(ui, metric, out);
            }
        });
    }
}

impl Curves<'_> {
    fn plot(&self, ui: &mut Ui, metric: Metric, out: &mut Outbox<BalanceAction>) {
        let (palette, xs, slot) = (Palette::of(ui), &self.xs, self.tunings.slot);
        let (first, last) = (xs[0], xs[xs.len() - 1]);
        let (x_hints, x_marks, margin) = if self.is_numeric {
            let hints = AxisHints::new_x().formatter(|mark, _| short(mark.value));
            (hints, (6.0, 1e-3), (last - first) * 0.07)
        } else {
            (by_position(AxisHints::new_x(), self.axis), (8.0, 1.0), 0.5)
        };
        let [spare, own] = [&self.sweeps.spare_run, &self.sweeps.run]
            .map(|run| run.as_ref().map(|run| self.known(run, metric)).unwrap_or_default());
        // The interval of a few matches can be endless, and would flatten the curve.
        let tops = own.iter().chain(&spare).map(|(_, it)| it.high.min(2.0 * it.value));
        let top = if metric.is_rate() { 100.0 } else { tops.fold(4.0, f64::max) } * 1.08;
        let marks: Vec<_> = self.marks().filter(|(_, x)| (first..=last).contains(x)).collect();

        ui.horizontal(|ui| {
            ui.strong(metric.label());
            let units = format!("in {}, by {}", metric.unit(), axis_title(self.axis));
            ui.add(Label::new(RichText::new(units).small().weak()).truncate());
        });
        let plot =
            still_plot(ui, metric.name(), [x_hints, AxisHints::new_y()], [x_marks, (5.0, 1.0)]);
        let shown = plot.height(self.height).show(ui, |plot| {
            plot.set_plot_bounds_x(first - margin..=last + margin);
            plot.set_plot_bounds_y(0.0..=top);
            if metric.is_rate() {
                plot.hline(HLine::new("even", 50.0).color(palette.weak.gamma_multiply(0.5)));
            }
            if let Some(cell) = self.sweeps.run.as_ref().and_then(|run| run.selected) {
                plot.vline(VLine::new("chosen", xs[cell]).color(palette.strong));
            }
            for (slot, x) in &marks {
                let line = VLine::new(slot.letter(), *x).style(LineStyle::dashed_dense());
                plot.vline(line.color(slot.colour(palette)));
            }
            curve(plot, "spare", &spare, slot.other().colour(palette), top);
            curve(plot, "own", &own, slot.colour(palette), top);
        });

        let name = format!("{} curve", metric.label());
        for &(slot, x) in &marks {
            // Away from the other's line. Where the two coincide, A is on the left.
            let is_lower = marks
                .iter()
                .any(|&(other, at)| other != slot && (x < at || x == at && slot == Slot::A));
            let (align, gap) =
                if is_lower { (Align2::RIGHT_TOP, -4.0) } else { (Align2::LEFT_TOP, 4.0) };
            let at = pos2(shown.transform.position_from_point_x(x), shown.transform.frame().top());
            let (label, ink) = (mark_label(slot, self.tunings), slot.colour(palette));
            let rect = ui.painter().text(at + vec2(gap, 2.0), align, label, small_font(), ink);
            name_painted(ui, rect, &format!("{label} on {name}"));
        }
        let nearest = shown.response.hover_pos().and_then(|at| {
            let distance =
                |cell: &usize| (xs[*cell] - shown.transform.value_from_position(at).x).abs();
            (0..xs.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        });
        respond(shown.response, &name, self.sweeps, slot, nearest, out);
    }

    /// Each cell that has the figure, by its place, in the figure's unit.
    fn known(&self, run: &SweepRun, metric: Metric) -> Vec<(f64, Estimate)> {
        let known = |(cell, x): (usize, &f64)| {
            let stats = run.shown(cell).filter(|stats| !metric.lacks_points(stats))?;
            let Estimate { value, low, high } = metric.of(stats)?;
            let [value, low, high] = [value, low, high].map(|it| metric.in_unit(it));
            Some((*x, Estimate { value, low, high }))
        };
        self.xs.iter().enumerate().filter_map(known).collect()
    }

    /// Where each tuning lies along the axis.
    fn marks(&self) -> impl Iterator<Item = (Slot, f64)> {
        let place = |params: &Params| {
            let players = self.sweeps.run.as_ref()?.sweep.batch.players;
            if self.is_numeric {
                tuned_number(self.axis, params, players)
            } else {
                tuned_position(self.axis, params, players)
            }
        };
        self.tunings.each().filter_map(move |(slot, params)| Some((slot, place(params)?)))
    }
}

fn curve(plot: &mut PlotUi<'_>, name: &str, known: &[(f64, Estimate)], ink: Color32, top: f64) {
    let points: Vec<_> = known.iter().map(|(x, it)| [*x, it.value]).collect();
    let xs: Vec<_> = known.iter().map(|(x, _)| *x).collect();
    let lows: Vec<_> = known.iter().map(|(_, it)| it.low.min(top)).collect();
    let highs: Vec<_> = known.iter().map(|(_, it)| it.high.min(top)).collect();
    let band = FilledArea::new(format!("{name} interval"), &xs, &lows, &highs);
    plot.add(band.fill_color(ink.gamma_multiply(0.25)).allow_hover(false));
    plot.line(Line::new(name, points.clone()).color(ink).width(1.5).allow_band(false));
    plot.points(Points::new(format!("{name} cells"), points).color(ink).radius(2.5));
}
