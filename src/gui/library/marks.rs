//! The list's star and the sign of a branch. They are drawn from lines, since the fonts lack them.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, pos2, vec2};

const STAR_RADIUS: f32 = 6.5;

pub fn paint_star(painter: &Painter, centre: Pos2, ink: Color32, is_filled: bool) {
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { STAR_RADIUS } else { 0.45 * STAR_RADIUS };
        let (sin, cos) = libm::sincosf(f32::from(index) * TAU / 10.0);
        centre + radius * vec2(sin, -cos)
    };
    if is_filled {
        // Only convex shapes can be filled, so each point is one.
        for tip in (2..=10).step_by(2) {
            let point = vec![centre, corner(tip - 1), corner(tip), corner(tip + 1)];
            painter.add(Shape::convex_polygon(point, ink, (0.5, ink)));
        }
    } else {
        painter.add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.0, ink)));
    }
}

/// A line that comes down from the row above and turns toward the name.
pub fn branch_sign(ui: &mut Ui, ink: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(12.0, 20.0), Sense::hover());
    let corner = pos2(rect.left() + 3.5, rect.center().y);
    let line = vec![pos2(corner.x, rect.top()), corner, rect.right_center()];
    ui.painter().add(Shape::line(line, Stroke::new(1.0, ink)));
}
