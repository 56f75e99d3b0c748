//! The timeline: a match from left to right, with what happened in it marked.

use egui::accesskit::Role;
use egui::{
    Painter, PointerButton, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};

use super::labels::Labels;
use super::note_marks::{interact_with_notes, paint_note};
use super::scale::{MARK_SPACING, Scale};
use super::{ShownMatch, TimelineAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::thinned;
use crate::sim::units::clock;

const HEIGHT: f32 = 42.0;

pub fn track_ui(ui: &mut Ui, shown: &ShownMatch<'_>, out: &mut Outbox<TimelineAction>) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    let (scale, palette) =
        (Scale { x: rect.x_range().shrink(6.0), view: shown.view() }, Palette::of(ui));
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 4.0, palette.well);
    paint_marks(&painter, rect, scale, shown, palette);
    let columns = rect.width() / MARK_SPACING;
    let notes: Vec<_> =
        thinned(&shown.replay.about.notes, |note| note.tick, scale.view, columns).collect();
    for note in &notes {
        paint_note(&painter, rect, scale.x_of(note.tick), palette.note);
    }
    for flag in &shown.flags {
        painter.vline(scale.x_of(flag.tick), rect.y_range(), (2.0, flag.ink));
    }
    let labels = Labels::lay_out(&painter, rect, scale, shown, &notes, palette);
    labels.paint(&painter, palette);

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
    let x = scale.x_of(transport.at);
    painter.vline(x, rect.y_range(), (1.5, palette.strong));
    let head =
        vec![pos2(x - 5.0, rect.top()), pos2(x + 5.0, rect.top()), pos2(x, rect.top() + 7.0)];
    painter.add(Shape::convex_polygon(head, palette.strong, Stroke::NONE));

    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Timeline"));
    interact(ui, &response, scale, out);
    let is_over_a_note = interact_with_notes(ui, rect, scale, &notes, &labels, out);
    if let Some(at) = response.hover_pos().filter(|_| !response.dragged() && !is_over_a_note) {
        response.on_hover_ui_at_pointer(|ui| explain(ui, shown, scale, at.x));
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
    if response.double_clicked() && !shift {
        out.push(Command::WriteNote);
    }
    if response.contains_pointer()
        && let Some(at) = ui.ctx().pointer_hover_pos()
    {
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
    ui.small("Tall marks are points, short ones returns, dots edits.\nDrag to scrub, Shift-drag to select, scroll to zoom.\nDouble-click to add a note.");
}
