//! A line of text as an outline, in the window's font.

use std::sync::LazyLock;

use emath::{Pos2, Vec2, vec2};
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FONT: LazyLock<Face<'static>> = LazyLock::new(|| {
    Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).expect("the built-in font is sound")
});

/// The width and the height of the line. `size` is that of an em.
pub fn measure(text: &str, size: f32) -> Vec2 {
    let height = FONT.ascender() - FONT.descender() + FONT.line_gap();
    vec2(glyphs(text).map(advance).sum(), height.into()) * scale(size)
}

/// `corner` is the top left of the line. `None` if nothing of it shows.
pub fn outline(text: &str, size: f32, corner: Pos2) -> Option<Path> {
    let scale = scale(size);
    let origin = (corner + vec2(0.0, f32::from(FONT.ascender()) * scale)).round();
    let mut pen = Pen { path: PathBuilder::new(), origin, scale };
    for glyph in glyphs(text) {
        FONT.outline_glyph(glyph, &mut pen);
        pen.origin.x += advance(glyph) * scale;
    }
    pen.path.finish()
}

fn scale(size: f32) -> f32 {
    size / f32::from(FONT.units_per_em())
}

fn glyphs(text: &str) -> impl Iterator<Item = GlyphId> {
    text.chars().map(|character| FONT.glyph_index(character).unwrap_or_default())
}

fn advance(glyph: GlyphId) -> f32 {
    FONT.glyph_hor_advance(glyph).unwrap_or(0).into()
}

struct Pen {
    path: PathBuilder,
    /// Where the glyph meets the baseline.
    origin: Pos2,
    scale: f32,
}

impl Pen {
    /// A font's y grows upward.
    fn place(&self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, -y) * self.scale
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
