//! The notes on the timeline: a mark for each, which a click leads to and a double click edits.

use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Painter, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::TimelineAction;
use super::labels::Labels;
use super::scale::Scale;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::one_line;
use crate::replay::Note;
use crate::replay::limits::MAX_NOTE_CHARS;
use crate::sim::units::clock;

const HEAD: f32 = 4.0;
/// From the top of the track to the middle of a mark's head.
const HEAD_DEPTH: f32 = 7.5;

/// A diamond on a line.
pub fn paint_note(painter: &Painter, track: Rect, x: f32, ink: Color32) {
    let centre = pos2(x, track.top() + HEAD_DEPTH);
    painter.vline(x, centre.y..=track.bottom(), (1.0, ink));
    let corners = [vec2(0.0, -HEAD), vec2(HEAD, 0.0), vec2(0.0, HEAD), vec2(-HEAD, 0.0)];
    painter.add(Shape::convex_polygon(corners.map(|it| centre + it).into(), ink, Stroke::NONE));
}

/// Tells whether the pointer is over one of them.
pub fn interact_with_notes(
    ui: &Ui,
    track: Rect,
    scale: Scale,
    notes: &[&Note],
    labels: &Labels,
    out: &mut Outbox<TimelineAction>,
) -> bool {
    let mut is_hovered = false;
    for note in notes {
        let centre = pos2(scale.x_of(note.tick), track.top() + HEAD_DEPTH);
        let head = Rect::from_center_size(centre, vec2(3.0 * HEAD, 2.0 * HEAD_DEPTH));
        let place = labels.of_note(note.tick).map_or(head, |label| label.union(head));
        let response = ui.interact(place, ui.scope_id().with(("note", note.tick)), Sense::CLICK);
        let text = || one_line(&note.text, MAX_NOTE_CHARS);
        response.widget_info(|| WidgetInfo::labeled(Role::Mark, true, format!("Note: {}", text())));
        out.on_click(&response, TimelineAction::Seek(note.tick));
        if response.double_clicked() {
            out.push(Command::WriteNote);
        }
        is_hovered |= response.hovered();
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            ui.strong(clock(note.tick));
            ui.label(text());
            ui.small("Double-click to edit or remove it.");
        });
    }
    is_hovered
}
