//! A shape as pixels. They do not depend on which part of it is painted, so a frame that is painted
//! in part equals one that is painted afresh.

use ecolor::Color32;
use emath::{Pos2, Rect, pos2};
use tiny_skia::{FillRule, Mask, Path, Transform};

use super::area::Area;
use super::shape::Shape;

pub type Rgb = [u8; 3];

/// A triangle's corners lie on a grid of this many steps to a pixel, so that its edges are exact.
const SUBPIXELS: i64 = 256;

pub struct Sprite {
    pub area: Area,
    paint: Paint,
}

enum Paint {
    Solid(Color32),
    /// With how much of each pixel it covers.
    Masked(Color32, Mask),
    Shaded(Vec<Color32>),
}

impl Sprite {
    /// `None` if nothing of it lies within `clip`.
    pub fn of(shape: &Shape, clip: Area, edge_steps: u8) -> Option<Self> {
        match shape {
            Shape::Block(area, fill) => {
                Some(Self { area: area.overlap(clip)?, paint: Paint::Solid(*fill) })
            }
            Shape::Path(path, ink) => Self::of_path(path, *ink, clip, edge_steps.into()),
            Shape::Triangle(corners) => Self::of_triangle(corners, clip),
        }
    }

    fn of_path(path: &Path, ink: Color32, clip: Area, edge_steps: u32) -> Option<Self> {
        let bounds = path.bounds();
        let (min, max) = (pos2(bounds.left(), bounds.top()), pos2(bounds.right(), bounds.bottom()));
        let area = Area::around(Rect { min, max }).overlap(clip)?;
        let mut mask = Mask::new(area.width() as u32, area.height() as u32)?;
        let to_mask = Transform::from_translate(-area.left as f32, -area.top as f32);
        mask.fill_path(path, FillRule::Winding, true, to_mask);
        for coverage in mask.data_mut().iter_mut().filter(|coverage| **coverage > 0) {
            let step = (u32::from(*coverage) * edge_steps + 127) / 255;
            *coverage = (step * 255 / edge_steps) as u8;
        }
        Some(Self { area, paint: Paint::Masked(ink, mask) })
    }

    /// It covers the pixels whose centres it holds, as on a GPU, so that a strip has no seams.
    fn of_triangle(corners: &[(Pos2, Color32); 3], clip: Area) -> Option<Self> {
        let places = corners.map(|(at, _)| at);
        let area = Area::around(Rect::from_points(&places)).overlap(clip)?;
        // Corners lie on even steps and centres on odd ones, which leaves few centres on an edge.
        let [a, b, c] = places.map(|at| [at.x, at.y].map(|it| 2 * (it * SUBPIXELS as f32) as i64));
        let whole = cross(a, b, c);
        let mut colours = vec![Color32::TRANSPARENT; area.width() * area.height()];
        for y in area.rows() {
            for x in area.left..area.right {
                let centre = [x, y].map(|it| (2 * i64::from(it) + 1) * SUBPIXELS + 1);
                let weights = [cross(b, c, centre), cross(c, a, centre), cross(a, b, centre)];
                if whole != 0 && weights.iter().all(|weight| weight * whole.signum() >= 0) {
                    let [r, g, b, a] = [0, 1, 2, 3].map(|channel| {
                        let parts = corners.iter().zip(weights);
                        let sum: i64 = parts.map(|(it, w)| i64::from(it.1[channel]) * w).sum();
                        ((sum + whole / 2) / whole) as u8
                    });
                    colours[area.offset_of(x, y)] = Color32::from_rgba_premultiplied(r, g, b, a);
                }
            }
        }
        Some(Self { area, paint: Paint::Shaded(colours) })
    }

    /// Paints over `pixels`, which start at `x` and `y` and lie within its area.
    pub fn paint_row(&self, x: i32, y: i32, pixels: &mut [Rgb]) {
        let offset = self.area.offset_of(x, y);
        match &self.paint {
            Paint::Solid(fill) if fill.is_opaque() => pixels.fill([fill.r(), fill.g(), fill.b()]),
            Paint::Solid(fill) => {
                for pixel in pixels {
                    blend(pixel, *fill);
                }
            }
            Paint::Masked(ink, mask) => {
                for (pixel, &coverage) in pixels.iter_mut().zip(&mask.data()[offset..]) {
                    if coverage > 0 {
                        blend(pixel, ink.gamma_multiply_u8(coverage));
                    }
                }
            }
            Paint::Shaded(colours) => {
                for (pixel, &colour) in pixels.iter_mut().zip(&colours[offset..]) {
                    if colour != Color32::TRANSPARENT {
                        blend(pixel, colour);
                    }
                }
            }
        }
    }
}

/// Twice the area of a triangle, with a sign for the way that it turns.
fn cross(a: [i64; 2], b: [i64; 2], c: [i64; 2]) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn blend(pixel: &mut Rgb, over: Color32) {
    let blended = Color32::from_rgb(pixel[0], pixel[1], pixel[2]).blend(over);
    *pixel = [blended.r(), blended.g(), blended.b()];
}
