//! Icons drawn from lines, so that they are crisp at any scale and need no font.

use egui::accesskit::Role;
use egui::{
    Color32, IconData, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};

use crate::gui::theme::{DARK, Palette, ROW_HEIGHT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    /// Points right if true. So do the next three.
    Step(bool),
    Return(bool),
    Point(bool),
    Curl(bool),
    Backward,
    Loop,
    Reset,
    Cross,
}

/// A small square button. `name` is what a screen reader calls it.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let is_bare = matches!(icon, Icon::Reset | Icon::Cross);
    let (rect, response) =
        ui.allocate_exact_size(vec2(if is_bare { 16.0 } else { 26.0 }, ROW_HEIGHT), Sense::click());
    let visuals = ui.style().interact(&response);
    if !is_bare || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, visuals.corner_radius, visuals.weak_bg_fill);
    }
    let ink = if icon == Icon::Reset { Palette::of(ui).changed } else { visuals.fg_stroke.color };
    paint(ui.painter(), rect, icon, ink);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    response
}

fn paint(painter: &Painter, rect: Rect, icon: Icon, ink: Color32) {
    let rightward = !matches!(
        icon,
        Icon::Step(false)
            | Icon::Return(false)
            | Icon::Point(false)
            | Icon::Curl(false)
            | Icon::Backward
            | Icon::Reset
    );
    let at = |(x, y): (f32, f32)| rect.center() + vec2(if rightward { x } else { -x }, y);
    let points = |points: &[(f32, f32)]| points.iter().copied().map(at).collect::<Vec<Pos2>>();
    let line =
        |path: &[(f32, f32)]| _ = painter.add(Shape::line(points(path), Stroke::new(1.5, ink)));
    let solid = |outline: &[(f32, f32)]| {
        _ = painter.add(Shape::convex_polygon(points(outline), ink, Stroke::NONE));
    };
    let arrow = |x: f32, size: f32| solid(&[(x, -size), (x + 1.6 * size, 0.0), (x, size)]);
    let bar =
        |x: f32, width: f32| solid(&[(x, -5.0), (x + width, -5.0), (x + width, 5.0), (x, 5.0)]);
    match icon {
        Icon::Play | Icon::Backward => arrow(-3.5, 5.5),
        Icon::Pause => {
            bar(-4.0, 3.0);
            bar(1.0, 3.0);
        }
        Icon::Step(_) => line(&[(-2.0, -4.0), (2.0, 0.0), (-2.0, 4.0)]),
        Icon::Return(_) => {
            arrow(-6.0, 4.0);
            arrow(0.0, 4.0);
        }
        Icon::Point(_) => {
            arrow(-5.0, 4.5);
            bar(3.0, 2.0);
        }
        Icon::Curl(_) | Icon::Reset => {
            line(&[
                (2.0, -2.5),
                (-1.5, -2.5),
                (-3.9, -1.5),
                (-4.9, 1.0),
                (-3.9, 3.5),
                (-1.5, 4.5),
                (2.0, 4.5),
            ]);
            solid(&[(1.0, -6.0), (6.0, -2.5), (1.0, 1.0)]);
        }
        Icon::Loop => {
            line(&[
                (-1.0, -3.5),
                (-5.0, -3.5),
                (-7.0, -1.5),
                (-7.0, 2.5),
                (-5.0, 4.5),
                (5.0, 4.5),
                (7.0, 2.5),
                (7.0, -1.5),
                (5.5, -3.0),
            ]);
            solid(&[(-1.5, -6.5), (3.0, -3.5), (-1.5, -0.5)]);
        }
        Icon::Cross => {
            line(&[(-3.5, -3.5), (3.5, 3.5)]);
            line(&[(-3.5, 3.5), (3.5, -3.5)]);
        }
    }
}

/// Two paddles and a ball on a dark tile.
pub fn window_icon() -> IconData {
    const SIDE: u32 = 64;
    let colour_at = |x: u32, y: u32| match (x, y) {
        (8..=15, 10..=37) => DARK.sides[0],
        (48..=55, 26..=53) => DARK.sides[1],
        (27..=36, 27..=36) => DARK.strong,
        _ if x.min(SIDE - 1 - x) + y.min(SIDE - 1 - y) < 4 => Color32::TRANSPARENT,
        _ => DARK.panel,
    };
    let rgba = (0..SIDE * SIDE)
        .flat_map(|index| colour_at(index % SIDE, index / SIDE).to_array())
        .collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
