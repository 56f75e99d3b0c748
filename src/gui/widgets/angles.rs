//! The editor for a set of angles: a dial for serves, and a fan off a paddle for returns.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Id, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::angle_sets::{bias, nearest_allowed, ready_made};
use crate::gui::theme::{Palette, small_font};
use crate::params::{ListOf, MAX_LIST_LENGTH, Param, Params, STEEPEST_DEGREES};

const SIDE: f32 = 132.0;
const GRAB_DISTANCE: f32 = 9.0;
const DRAWN_PADDLE: f32 = 48.0;

/// Where the rays of a set lie in its picture.
struct Rays {
    rect: Rect,
    list: ListOf,
    count: usize,
}

fn toward(degrees: f64) -> Vec2 {
    Vec2::angled(degrees.to_radians() as f32)
}

impl Rays {
    fn is_dial(&self) -> bool {
        self.list == ListOf::ServeAngles
    }

    fn hub(&self) -> Pos2 {
        if self.is_dial() { self.rect.center() } else { self.rect.left_center() + vec2(22.0, 0.0) }
    }

    fn origin(&self, index: usize) -> Pos2 {
        let along = (index as f32 + 0.5) / self.count as f32 - 0.5;
        self.hub() + vec2(0.0, if self.is_dial() { 0.0 } else { along * DRAWN_PADDLE })
    }

    /// A fan's ray is as long as the picture has room for.
    fn tip(&self, index: usize, degrees: f64) -> Pos2 {
        let (origin, way) = (self.origin(index), toward(degrees));
        let room = SIDE / 2.0 - 8.0 - (origin.y - self.hub().y) * way.y.signum();
        origin
            + way
                * if self.is_dial() {
                    SIDE / 2.0 - 8.0
                } else {
                    (room / way.y.abs()).min(SIDE - 34.0)
                }
    }

    fn degrees_to(&self, from: Pos2, pointer: Pos2) -> f64 {
        nearest_allowed(self.list, f64::from((pointer - from).angle()).to_degrees())
    }

    fn handle_at(&self, angles: &[f64], pointer: Pos2) -> Option<usize> {
        let distance = |index: &usize| self.tip(*index, angles[*index]).distance(pointer);
        (0..angles.len())
            .filter(|index| distance(index) <= GRAB_DISTANCE)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn paint_ground(&self, painter: &Painter, palette: &Palette) {
        let radius = SIDE / 2.0 - 1.0;
        if self.is_dial() {
            painter.circle(self.hub(), radius, palette.well, (1.0, palette.line));
            painter.hline(self.rect.x_range(), self.hub().y, (1.0, palette.line));
        } else {
            painter.rect(
                self.rect,
                6.0,
                palette.well,
                (1.0, palette.line),
                egui::StrokeKind::Inside,
            );
        }
        let far_edge = if self.is_dial() { 180.0 - STEEPEST_DEGREES } else { 100.0 };
        for sign in [-1.0, 1.0] {
            let rim = [STEEPEST_DEGREES, 90.0, far_edge]
                .map(|degrees| self.hub() + toward(sign * degrees) * radius);
            painter.add(Shape::convex_polygon(
                [&[self.hub()], &rim[..]].concat(),
                palette.bad.gamma_multiply(0.35),
                Stroke::NONE,
            ));
        }
        if !self.is_dial() {
            painter.rect_filled(
                Align2::RIGHT_CENTER.anchor_size(self.hub(), vec2(8.0, DRAWN_PADDLE)),
                2.0,
                palette.text,
            );
        }
    }

    fn paint(
        &self,
        painter: &Painter,
        palette: &Palette,
        angles: &[f64],
        is_mirrored: bool,
        held: Option<usize>,
    ) {
        for &degrees in angles.iter().filter(|_| is_mirrored) {
            for reflection in [-degrees, 180.0 - degrees, 180.0 + degrees] {
                painter.line_segment(
                    [self.hub(), self.tip(0, reflection)],
                    (1.0, palette.accent.gamma_multiply(0.3)),
                );
            }
        }
        for (index, &degrees) in angles.iter().enumerate() {
            let (ink, size) =
                if held == Some(index) { (palette.strong, 5.5) } else { (palette.accent, 4.0) };
            painter.line_segment([self.origin(index), self.tip(index, degrees)], (1.5, ink));
            painter.circle_filled(self.tip(index, degrees), size, ink);
        }
    }

    /// The set after this frame's click or drag, and the angle that is in hand.
    fn edit(
        &self,
        ui: &Ui,
        id: Id,
        response: &Response,
        angles: &[f64],
    ) -> (Vec<f64>, Option<usize>) {
        let mut edited = angles.to_vec();
        let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else {
            return (edited, None);
        };
        if response.drag_started() {
            let pressed_at = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            ui.data_mut(|data| data.insert_temp(id, self.handle_at(angles, pressed_at)));
        }
        if response.dragged() {
            let held = ui
                .data(|data| data.get_temp::<Option<usize>>(id))
                .flatten()
                .filter(|index| *index < angles.len());
            if let Some(index) = held {
                edited[index] = self.degrees_to(self.origin(index), pointer);
            }
            return (edited, held);
        }
        let hovered = self.handle_at(angles, pointer);
        match hovered {
            Some(index) if response.secondary_clicked() && angles.len() > 1 => {
                edited.remove(index);
            }
            None if response.clicked() && angles.len() < MAX_LIST_LENGTH => {
                let degrees = self.degrees_to(self.hub(), pointer);
                let above =
                    (0..angles.len()).filter(|i| self.tip(*i, angles[*i]).y < pointer.y).count();
                edited.insert(
                    if self.is_dial() { angles.partition_point(|a| *a < degrees) } else { above },
                    degrees,
                );
            }
            _ => {}
        }
        (edited, hovered)
    }
}

/// Shows the editor, and gives the new set if it was changed.
pub fn editor(
    ui: &mut Ui,
    id: Id,
    list: ListOf,
    param: Param,
    params: &Params,
) -> Option<Vec<f64>> {
    let (angles, palette) = (params.list(param), Palette::of(ui));
    let row = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
        let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        let rays = Rays { rect, list, count: angles.len() };
        let (mut edited, held) = rays.edit(ui, id, &response, angles);
        let painter = ui.painter_at(rect);
        rays.paint_ground(&painter, palette);
        rays.paint(
            &painter,
            palette,
            angles,
            rays.is_dial() && params.flag(Param::ServeMirror),
            held,
        );
        if let Some(index) = held {
            painter.text(
                rect.right_top() + vec2(-3.0, 2.0),
                Align2::RIGHT_TOP,
                format!("{}°", angles[index]),
                small_font(),
                palette.strong,
            );
        }
        let name = format!("{param} {}", if rays.is_dial() { "dial" } else { "fan" });
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
        response.on_hover_cursor(if held.is_some() {
            CursorIcon::Grab
        } else {
            CursorIcon::Crosshair
        });

        ui.vertical(|ui| {
            let menu = ui.menu_button("Ready-made…", |ui| {
                for (name, set) in ready_made(list) {
                    let item = egui::Button::new(*name)
                        .shortcut_text(crate::params::Value::from(set.to_vec()).to_string());
                    if ui.add(item).accessible_name(*name).clicked() {
                        edited = set.to_vec();
                    }
                }
            });
            menu.response.accessible_name(format!("Ready-made {param}"));
            ui.label(
                RichText::new("Click adds, drag moves, right-click removes. Red is too steep.")
                    .small()
                    .weak(),
            );
            if let Some(bias) = bias(list, params) {
                ui.label(RichText::new(bias).small().color(palette.changed));
            }
        });
        edited
    });
    Some(row.inner).filter(|edited| edited != angles)
}
