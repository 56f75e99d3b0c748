//! What the court is drawn with, as shapes that can be compared.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tiny_skia::{LineJoin, Path, PathBuilder, Stroke};

use super::area::Area;
use super::glyphs;
use crate::render::{Canvas, Text};

/// The part of a quarter circle's radius that lies between a cubic's control point and the corner.
const CORNER_HANDLE: f32 = 0.4477;

/// In pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Block(Area, Color32),
    /// Filled, with smooth edges.
    Path(Path, Color32),
    /// Shaded between the colours of its corners.
    Triangle([(Pos2, Color32); 3]),
}

/// The shapes of one frame, from the lowest up, each with the area that it is kept within.
pub struct ShapeList {
    pub(super) shapes: Vec<(Shape, Area)>,
    clip: Area,
    pixels_per_point: f32,
}

impl ShapeList {
    pub fn new(pixels_per_point: f32) -> Self {
        Self { shapes: Vec::new(), clip: Area::nearest(Rect::EVERYTHING), pixels_per_point }
    }

    /// Keeps all later shapes within `rect`.
    pub fn clip_to(&mut self, rect: Rect) {
        self.clip = Area::nearest(rect * self.pixels_per_point);
    }

    fn push(&mut self, shape: Shape) {
        self.shapes.push((shape, self.clip));
    }

    /// `path` is `None` if it has no size.
    fn fill(&mut self, path: Option<Path>, ink: Color32) {
        if let Some(path) = path {
            self.push(Shape::Path(path, ink));
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Color32) {
        let width = width * self.pixels_per_point;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)), ink);
    }

    fn oval(&self, centre: Pos2, radii: Vec2) -> Option<Path> {
        let Rect { min, max } = Rect::from_center_size(centre, 2.0 * radii) * self.pixels_per_point;
        PathBuilder::from_oval(tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y)?)
    }

    fn rounded(&self, rect: Rect, corner_radius: f32) -> Option<Path> {
        let radius = corner_radius.min(rect.size().min_elem() / 2.0) * self.pixels_per_point;
        let rect = rect * self.pixels_per_point;
        let mut path = PathBuilder::new();
        path.move_to(rect.left() + radius, rect.top());
        // Each corner, with the direction that leads into it.
        for (corner, inward) in [
            (rect.right_top(), Vec2::RIGHT),
            (rect.right_bottom(), Vec2::DOWN),
            (rect.left_bottom(), Vec2::LEFT),
            (rect.left_top(), Vec2::UP),
        ] {
            let (back, onward) = (-inward * radius, -inward.rot90() * radius);
            let (start, end) = (corner + back, corner + onward);
            let (first, second) = (corner + back * CORNER_HANDLE, corner + onward * CORNER_HANDLE);
            path.line_to(start.x, start.y);
            path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        }
        path.close();
        path.finish()
    }
}

impl Canvas for ShapeList {
    fn rect(&mut self, rect: Rect, corner_radius: f32, fill: Color32) {
        if corner_radius == 0.0 {
            // As the window does, so that an edge is sharp.
            self.push(Shape::Block(Area::nearest(rect * self.pixels_per_point), fill));
        } else {
            self.fill(self.rounded(rect, corner_radius), fill);
        }
    }

    fn outline(&mut self, rect: Rect, corner_radius: f32, width: f32, ink: Color32) {
        let middle = self.rounded(rect.expand(width / 2.0), corner_radius + width / 2.0);
        self.stroke(middle, width, ink);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        self.ellipse(centre, Vec2::splat(radius), fill);
    }

    fn ellipse(&mut self, centre: Pos2, radii: Vec2, fill: Color32) {
        self.fill(self.oval(centre, radii), fill);
    }

    fn ring(&mut self, centre: Pos2, radius: f32, width: f32, ink: Color32) {
        self.stroke(self.oval(centre, Vec2::splat(radius + width / 2.0)), width, ink);
    }

    fn line(&mut self, points: &[Pos2], width: f32, ink: Color32) {
        let mut path = PathBuilder::new();
        for point in points {
            let Pos2 { x, y } = *point * self.pixels_per_point;
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        self.stroke(path.finish(), width, ink);
    }

    fn triangle_strip(&mut self, corners: &[(Pos2, Color32)]) {
        for three in corners.windows(3) {
            let corner = |index: usize| (three[index].0 * self.pixels_per_point, three[index].1);
            self.push(Shape::Triangle(std::array::from_fn(corner)));
        }
    }

    fn text(&mut self, text: &Text<'_>) {
        let place = text.anchor.anchor_size(text.at, glyphs::measure(text.text, text.size));
        if let Some(fill) = text.backing {
            self.rect(place.expand(Text::BACKING_MARGIN), Text::BACKING_MARGIN, fill);
        }
        let (size, corner) = (text.size * self.pixels_per_point, place.min * self.pixels_per_point);
        self.fill(glyphs::outline(text.text, size, corner), text.ink);
    }
}
