use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2};

/// What the court is drawn with. Later shapes cover earlier ones.
pub trait Canvas {
    fn rect(&mut self, rect: Rect, corner_radius: f32, fill: Color32);

    /// A line of `width` just outside `rect`.
    fn outline(&mut self, rect: Rect, corner_radius: f32, width: f32, ink: Color32);

    fn disc(&mut self, centre: Pos2, radius: f32, fill: Color32);

    fn ellipse(&mut self, centre: Pos2, radii: Vec2, fill: Color32);

    /// A line of `width` just outside a disc.
    fn ring(&mut self, centre: Pos2, radius: f32, width: f32, ink: Color32);

    fn line(&mut self, points: &[Pos2], width: f32, ink: Color32);

    /// A triangle for every three neighbouring corners, shaded between their colours.
    fn triangle_strip(&mut self, corners: &[(Pos2, Color32)]);

    fn text(&mut self, text: &Text<'_>);
}

/// One line of text.
pub struct Text<'a> {
    pub text: &'a str,
    pub at: Pos2,
    /// Which point of the text lies `at` that place.
    pub anchor: Align2,
    pub size: f32,
    pub ink: Color32,
    /// Fills a box round the text, to keep it clear of what is behind.
    pub backing: Option<Color32>,
}

impl Text<'_> {
    /// How far the backing reaches beyond the text, and the radius of its corners.
    pub const BACKING_MARGIN: f32 = 4.0;
}
