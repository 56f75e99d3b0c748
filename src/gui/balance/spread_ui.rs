//! The spread of rally lengths and of final scores, and how points end.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Align2, Label, Rect, RichText, Sense, Ui, WidgetInfo, pos2, vec2};
use egui_plot::{AxisHints, Bar, BarChart};

use super::Slot;
use super::sweep_plot::name_painted;
use crate::balance::{Ending, Spread};
use crate::format::text::count;
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::{round_step, still_plot};

/// A histogram has at most about this many bins.
const MOST_BINS: f64 = 40.0;
/// The few rallies past this share would leave little room for the rest, so they share the last bin.
const SHOWN_RALLIES: f64 = 0.99;

/// `spreads` are those of A and B, or of one tuning.
pub fn show(ui: &mut Ui, spreads: &[Spread]) {
    ui.columns(3, |columns| {
        let longest = spreads.iter().filter_map(|it| it.rally_quantile(SHOWN_RALLIES)).max();
        let rallies = |spread: &Spread| {
            spread.rallies.iter().map(|(returns, count)| (i64::from(*returns), *count)).collect()
        };
        caption(&mut columns[0], "Rally lengths", "% of points, by returns");
        let lengths = Histogram::new(
            &spreads.iter().map(rallies).collect::<Vec<_>>(),
            longest.map(i64::from),
        );
        lengths.show(&mut columns[0], "Rally lengths plot", |bin| format!("{bin} returns"));

        caption(&mut columns[1], "Final scores", "% of matches, by the left's lead");
        let leads = Histogram::new(&spreads.iter().map(Spread::leads).collect::<Vec<_>>(), None);
        leads.show(&mut columns[1], "Final scores plot", |bin| format!("The left leads by {bin}"));

        let points = spreads.iter().map(Spread::explained_points).min().unwrap_or(0);
        caption(
            &mut columns[2],
            "How points end",
            &format!("% of the first {}", count(points as usize, "point")),
        );
        endings(&mut columns[2], spreads);
    });
}

fn caption(ui: &mut Ui, title: &str, units: &str) {
    ui.strong(title);
    ui.add_space(-4.0);
    ui.add(Label::new(RichText::new(units).small().weak()).truncate());
}

/// Counts of whole numbers for each tuning, in bins that they share.
struct Histogram {
    /// For each tuning, the percent in each bin, by the bin's first number.
    percents: Vec<BTreeMap<i64, f64>>,
    width: i64,
    first: i64,
    last: i64,
    /// Whether the last bin also holds all that lies beyond it.
    is_open: bool,
}

impl Histogram {
    fn new(counts: &[BTreeMap<i64, u64>], cut_at: Option<i64>) -> Self {
        let numbers = || counts.iter().flat_map(BTreeMap::keys).copied();
        let (least, most) =
            (numbers().min().unwrap_or(0).min(0), numbers().max().unwrap_or(0).max(0));
        let end = cut_at.unwrap_or(most);
        let width = round_step(((end - least) as f64 / MOST_BINS).max(1.0)) as i64;
        let bin = |number: i64| number.min(end).div_euclid(width) * width;
        let percents = counts.iter().map(|counts| {
            let (total, mut percents) = (counts.values().sum::<u64>(), BTreeMap::new());
            for (number, count) in counts {
                *percents.entry(bin(*number)).or_default() += 100.0 * *count as f64 / total as f64;
            }
            percents
        });
        let (first, last) = (bin(least), bin(end));
        Self { percents: percents.collect(), width, first, last, is_open: most >= last + width }
    }

    /// `describe` is given a bin's numbers, like `5 to 9`.
    fn show(&self, ui: &mut Ui, name: &str, describe: impl Fn(&str) -> String) {
        let (palette, width) = (Palette::of(ui), self.width as f64);
        let top = self.percents.iter().flat_map(BTreeMap::values).copied().fold(5.0, f64::max);
        let marks = [(f64::from(ui.available_width() / 45.0), 1.0), (5.0, 1.0)];
        let plot = still_plot(ui, name, [AxisHints::new_x(), AxisHints::new_y()], marks);
        let shown = plot.height(ui.available_height().min(ui.available_width())).show(ui, |plot| {
            plot.set_plot_bounds_x(
                self.first as f64 - width..=self.last as f64 + 2.0 * width - 1.0,
            );
            plot.set_plot_bounds_y(0.0..=top * 1.08);
            let each = 0.86 * width / self.percents.len() as f64;
            for (index, (slot, percents)) in Slot::BOTH.iter().zip(&self.percents).enumerate() {
                let offset = 0.07 * width - 0.5 + each * (index as f64 + 0.5);
                let bar = |(bin, percent): (&i64, &f64)| {
                    Bar::new(*bin as f64 + offset, *percent).width(each).fill(slot.colour(palette))
                };
                let bars = percents.iter().map(bar).map(|bar| bar.stroke(egui::Stroke::NONE));
                plot.bar_chart(BarChart::new(slot.letter(), bars.collect()).allow_hover(false));
            }
        });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, name));
        if self.is_open {
            let percents = self.percents.iter().filter_map(|it| it.get(&self.last));
            let y = shown.transform.position_from_point_y(percents.copied().fold(0.0, f64::max));
            let (at, text) =
                (pos2(shown.transform.frame().right(), y - 2.0), format!("{}+", self.last));
            let rect =
                ui.painter().text(at, Align2::RIGHT_BOTTOM, &text, small_font(), palette.text);
            name_painted(ui, rect, &format!("{text} on {name}"));
        }
        let Some(at) = shown.response.hover_pos() else { return };
        let number = shown.transform.value_from_position(at).x.round() as i64;
        let bin = (number.div_euclid(self.width) * self.width).clamp(self.first, self.last);
        let numbers = match self.width {
            _ if bin == self.last && self.is_open => format!("{bin} or more"),
            1 => bin.to_string(),
            width => format!("{bin} to {}", bin + width - 1),
        };
        shown.response.on_hover_ui_at_pointer(|ui| {
            ui.strong(describe(&numbers));
            for (slot, percents) in Slot::BOTH.iter().zip(&self.percents) {
                let percent = percents.get(&bin).unwrap_or(&0.0);
                ui.colored_label(slot.colour(palette), format!("{percent:.1}%"));
            }
        });
    }
}

fn endings(ui: &mut Ui, spreads: &[Spread]) {
    const LABEL_WIDTH: f32 = 80.0;
    const NUMBER_WIDTH: f32 = 32.0;
    let palette = Palette::of(ui);
    let height = (ui.available_height() / Ending::ALL.len() as f32 - 4.0).clamp(20.0, 44.0);
    for ending in Ending::ALL {
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (painter, mut name) = (ui.painter(), ending.label().to_owned());
        painter.text(row.left_center(), Align2::LEFT_CENTER, &name, small_font(), palette.text);
        let each = (height / spreads.len() as f32).min(16.0);
        let mut top = row.center().y - each * spreads.len() as f32 / 2.0;
        for (slot, spread) in Slot::BOTH.iter().zip(spreads) {
            let share = spread.ended(ending) as f32 / spread.explained_points().max(1) as f32;
            let size = vec2(share * (row.width() - LABEL_WIDTH - NUMBER_WIDTH), each - 1.0);
            let bar = Rect::from_min_size([row.left() + LABEL_WIDTH, top].into(), size);
            let (at, text) =
                (bar.right_center() + vec2(3.0, 0.0), format!("{:.0}%", 100.0 * share));
            painter.rect_filled(bar, 0.0, slot.colour(palette));
            painter.text(at, Align2::LEFT_CENTER, &text, small_font(), palette.text);
            name = format!("{name} {text}");
            top += each;
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &name));
    }
}
