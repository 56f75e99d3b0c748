use egui::Ui;
use egui_plot::{AxisHints, GridMark, Plot};

use super::round_step;
use crate::gui::theme::{Palette, small_font};

/// Marks at round numbers, about `most` of them, and never closer than `least_step`.
fn round_marks((low, high): (f64, f64), (most, least_step): (f64, f64)) -> Vec<GridMark> {
    let step = round_step(((high - low) / most).max(least_step));
    let (first, last) = ((low / step).ceil() as i64, (high / step).floor() as i64);
    (first..=last)
        .take(100)
        .map(|index| GridMark { value: index as f64 * step, step_size: step })
        .collect()
}

/// A plot that stays where it is put, with labels that fit in little room. `marks` has, for each
/// axis, about how many there are and their least step.
pub fn still_plot<'a>(
    ui: &Ui,
    name: &str,
    [x, y]: [AxisHints<'a>; 2],
    marks: [(f64, f64); 2],
) -> Plot<'a> {
    let axis =
        |hints: AxisHints<'a>| vec![hints.tick_label_font(small_font()).label_spacing(8.0..=12.0)];
    Plot::new(name)
        .show_x(false)
        .show_y(false)
        .grid_color(Palette::of(ui).line)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .custom_x_axes(axis(x))
        .custom_y_axes(axis(y.min_thickness(30.0)))
        .x_grid_spacer(move |grid| round_marks(grid.bounds, marks[0]))
        .y_grid_spacer(move |grid| round_marks(grid.bounds, marks[1]))
}
