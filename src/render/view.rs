use emath::{GuiRounding, Pos2, Rect, Vec2, vec2};

use crate::sim::units::to_px;
use crate::sim::{Ball, Length, Rules, Side};

/// Where the court lies on a canvas.
#[derive(Clone, Copy, Debug)]
pub struct CourtView {
    pub rect: Rect,
    /// Screen points for each of the court's pixels.
    pub scale: f32,
    pixels_per_point: f32,
}

impl CourtView {
    /// The largest court that fits in `room`, letterboxed.
    pub fn fit(room: Rect, rules: &Rules, pixels_per_point: f32) -> Self {
        let size = vec2(to_px(rules.width) as f32, to_px(rules.height) as f32);
        let scale = (room.size() / size).min_elem().max(0.01);
        let rect =
            Rect::from_center_size(room.center(), size * scale).round_to_pixels(pixels_per_point);
        Self { rect, scale, pixels_per_point }
    }

    /// The same court, `offset` of its own pixels away.
    pub fn moved_by(self, offset: Vec2) -> Self {
        Self { rect: self.rect.translate(offset * self.scale), ..self }
    }

    /// The screen position of a point in the court's pixels.
    pub fn point(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.rect.min + vec2(x as f32, y as f32) * self.scale
    }

    pub fn centre_of(&self, ball: &Ball) -> Pos2 {
        self.point([to_px(ball.x), to_px(ball.y)])
    }

    pub fn length(&self, length: Length) -> f32 {
        to_px(length) as f32 * self.scale
    }

    /// A box of whole screen pixels, so that its size does not flicker as it moves. It is never too
    /// small to see.
    pub fn sharp(&self, centre: Pos2, size: Vec2) -> Rect {
        let size = size.max(Vec2::splat(1.0)).round_to_pixels(self.pixels_per_point);
        Rect::from_min_size((centre - size / 2.0).round_to_pixels(self.pixels_per_point), size)
    }

    pub fn ball(&self, rules: &Rules, centre: [f64; 2]) -> Rect {
        Rect::from_center_size(
            self.point(centre),
            Vec2::splat(self.length(2 * rules.radius).max(3.0)),
        )
    }

    /// `side`'s paddle with its centre at height `y`, in the court's pixels.
    pub fn paddle(&self, rules: &Rules, side: Side, y: f64) -> Rect {
        let from_goal = (rules.paddle_back + rules.paddle_face) / 2;
        let x = to_px([from_goal, rules.width - from_goal][side]);
        let (width, height) =
            (rules.paddle_face - rules.paddle_back, 2 * rules.paddles[side].half_height);
        self.sharp(self.point([x, y]), vec2(self.length(width), self.length(height)))
    }

    /// The whole pixel of the court's height that lies at `y`, or is nearest to it.
    pub fn height_at(&self, y: f32) -> u16 {
        ((y.min(self.rect.bottom()) - self.rect.top()) / self.scale).round() as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::Params;

    #[test]
    fn the_court_keeps_its_shape_in_a_wide_or_a_tall_panel() {
        let rules = Rules::new(Params::default());
        for (room, court) in [
            (vec2(1000.0, 300.0), vec2(400.0, 300.0)),
            (vec2(1600.0, 2000.0), vec2(1600.0, 1200.0)),
        ] {
            let room = Rect::from_min_size(Pos2::ZERO, room);
            let view = CourtView::fit(room, &rules, 1.0);
            assert_eq!(view.rect, Rect::from_center_size(room.center(), court));
            assert_eq!(view.point([400.0, 300.0]), room.center());
        }
    }
}
