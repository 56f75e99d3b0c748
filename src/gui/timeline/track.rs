//! The timeline: a match from left to right, with what happened in it marked.

use egui::accesskit::Role;
use egui::{
    Align2, Painter, PointerButton, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo,
    pos2, vec2,
};

use super::{Flag, ShownMatch, TimelineAction};
use crate::gui::outbox::Outbox;
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::thinned;
use crate::sim::units::{clock, whole_clock};
use crate::sim::{TICKS_PER_SECOND, Tick};

const HEIGHT: f32 = 42.0;
/// Marks closer than this would be one smear.
const MARK_SPACING: f32 = 4.0;
const LABEL_SPACING: f32 = 70.0;
const LABEL_STEPS_SECONDS: [Tick; 13] =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 10_800];

/// From ticks to the screen and back.
#[derive(Clone, Copy)]
struct Scale {
    x: Rangef,
    view: (f64, f64),
}

impl Scale {
    fn ticks_a_point(self) -> f64 {
        (self.view.1 - self.view.0) / f64::from(self.x.span())
    }

    fn x_of(self, tick: impl Into<f64>) -> f32 {
        self.x.min + ((tick.into() - self.view.0) / self.ticks_a_point()) as f32
    }

    fn tick_at(self, x: f32) -> Tick {
        (self.view.0 + f64::from(x - self.x.min) * self.ticks_a_point()).round() as Tick
    }

    /// The whole seconds that get a label.
    fn labelled(self) -> impl Iterator<Item = Tick> {
        let steps = LABEL_STEPS_SECONDS.map(|seconds| seconds * TICKS_PER_SECOND);
        let least = self.ticks_a_point() * f64::from(LABEL_SPACING);
        let step = steps
            .into_iter()
            .find(|step| f64::from(*step) >= least)
            .unwrap_or(steps[steps.len() - 1]);
        (self.view.0 as Tick / step..=self.view.1 as Tick / step).map(move |index| index * step)
    }
}

pub fn track_ui(ui: &mut Ui, shown: &ShownMatch<'_>, out: &mut Outbox<TimelineAction>) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    let (scale, palette) =
        (Scale { x: rect.x_range().shrink(6.0), view: shown.view() }, Palette::of(ui));
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 4.0, palette.well);
    paint_marks(&painter, rect, scale, shown, palette);

    let transport = shown.transport;
    if let Some((from, to)) = transport.range {
        let selected = Rect::from_x_y_ranges(scale.x_of(from)..=scale.x_of(to), rect.y_range());
        painter.rect(
            selected,
            0.0,
            palette.accent.gamma_multiply(0.2),
            (1.0, palette.accent),
            egui::StrokeKind::Inside,
        );
    }
    paint_flags(&painter, rect, scale, &shown.flags, palette);
    let x = scale.x_of(transport.at);
    painter.vline(x, rect.y_range(), (1.5, palette.strong));
    let head =
        vec![pos2(x - 5.0, rect.top()), pos2(x + 5.0, rect.top()), pos2(x, rect.top() + 7.0)];
    painter.add(Shape::convex_polygon(head, palette.strong, Stroke::NONE));

    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Timeline"));
    interact(ui, &response, scale, out);
    if let Some(at) = response.hover_pos().filter(|_| !response.dragged()) {
        response.on_hover_ui_at_pointer(|ui| explain(ui, shown, scale, at.x));
    }
}

/// A label goes on the second row if it would overprint one on the first.
fn paint_flags(painter: &Painter, rect: Rect, scale: Scale, flags: &[Flag], palette: &Palette) {
    let mut taken: Vec<Rect> = Vec::new();
    for &Flag { tick, label, ink } in flags {
        let x = scale.x_of(tick);
        let (align, gap) = if x > rect.right() - 90.0 {
            (Align2::RIGHT_TOP, -4.0)
        } else {
            (Align2::LEFT_TOP, 4.0)
        };
        let text = painter.layout_no_wrap(label.to_owned(), small_font(), ink);
        let mut place = align.anchor_size(pos2(x + gap, rect.top() + 1.0), text.size());
        while taken.iter().any(|other| other.intersects(place.shrink(1.0))) {
            place = place.translate(vec2(0.0, 13.0));
        }
        taken.push(place);
        painter.rect_filled(place.expand2(vec2(3.0, 0.0)), 0.0, palette.well);
        painter.galley(place.min, text, ink);
        painter.vline(x, rect.y_range(), (2.0, ink));
    }
}

fn paint_marks(
    painter: &Painter,
    rect: Rect,
    scale: Scale,
    shown: &ShownMatch<'_>,
    palette: &Palette,
) {
    let (stats, columns) = (shown.stats, rect.width() / MARK_SPACING);
    let lane = |top: f32, bottom: f32| Rangef::new(rect.top() + top, rect.top() + bottom);
    let played =
        Rect::from_x_y_ranges(scale.x_of(0)..=scale.x_of(shown.replay.ticks()), lane(17.0, 35.0));
    painter.rect_filled(played.intersect(rect), 2.0, palette.raised.gamma_multiply(0.6));
    for tick in scale.labelled() {
        painter.vline(scale.x_of(tick), lane(2.0, 17.0), (1.0, palette.line));
        painter.text(
            pos2(scale.x_of(tick) + 4.0, rect.top() + 1.0),
            Align2::LEFT_TOP,
            whole_clock(tick),
            small_font(),
            palette.weak,
        );
    }
    for tick in thinned(&stats.returns, |tick| *tick, scale.view, columns) {
        painter.vline(scale.x_of(*tick), lane(22.0, 30.0), (1.0, palette.weak));
    }
    for rally in thinned(&stats.rallies, |rally| rally.ended, scale.view, columns) {
        painter.vline(
            scale.x_of(rally.ended),
            lane(17.0, 35.0),
            (3.0, palette.sides[rally.rally.winner]),
        );
    }
    for edit in thinned(shown.replay.tuning.edits(), |edit| edit.tick, scale.view, columns) {
        painter.circle_filled(
            pos2(scale.x_of(edit.tick), rect.bottom() - 3.5),
            2.5,
            palette.changed,
        );
    }
}

fn interact(ui: &Ui, response: &Response, scale: Scale, out: &mut Outbox<TimelineAction>) {
    let (shift, pressed_at) =
        ui.input(|input| (input.modifiers.shift, input.pointer.press_origin()));
    if let Some(at) = response.interact_pointer_pos() {
        let is_selecting = shift || response.dragged_by(PointerButton::Secondary);
        match pressed_at.filter(|_| is_selecting) {
            Some(from) => {
                out.push(TimelineAction::Select(scale.tick_at(from.x), scale.tick_at(at.x)));
            }
            None if !shift
                && (response.clicked() || ui.input(|input| input.pointer.primary_down())) =>
            {
                out.push(TimelineAction::Seek(scale.tick_at(scale.x.clamp(at.x))));
            }
            None => {}
        }
    }
    if let Some(at) = response.hover_pos() {
        let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        let factor = f64::from(pinch) * libm::exp(f64::from(scroll.y) / 150.0);
        if factor != 1.0 {
            out.push(TimelineAction::Zoom { factor, about: Some(scale.tick_at(at.x).into()) });
        }
        if scroll.x != 0.0 {
            out.push(TimelineAction::Pan(-f64::from(scroll.x) * scale.ticks_a_point()));
        }
    }
}

fn explain(ui: &mut Ui, shown: &ShownMatch<'_>, scale: Scale, x: f32) {
    let (tuning, palette) = (&shown.replay.tuning, Palette::of(ui));
    ui.strong(clock(scale.tick_at(x)));
    let near = &tuning.edits()[..tuning.count_before(scale.tick_at(x + MARK_SPACING) + 1)];
    if let Some(edit) = near.last().filter(|edit| edit.tick >= scale.tick_at(x - MARK_SPACING)) {
        for (param, value) in edit.changes.iter().take(8) {
            ui.colored_label(palette.changed, format!("{param} = {value}"));
        }
    }
    ui.small("Tall marks are points, short ones returns, dots edits.\nDrag to scrub, Shift-drag to select, scroll to zoom.");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_and_screen_positions_map_both_ways() {
        let scale = Scale { x: Rangef::new(100.0, 900.0), view: (1200.0, 2800.0) };
        assert_eq!((scale.x_of(1200), scale.x_of(2000)), (100.0, 500.0));
        assert!((1200..=2800).all(|tick| scale.tick_at(scale.x_of(tick)) == tick));
        assert_eq!(scale.labelled().take(3).collect::<Vec<_>>(), [1200, 1440, 1680]);
    }
}
