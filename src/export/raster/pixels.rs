use super::area::Area;
use super::shape::{Shape, ShapeList};
use super::sprite::{Rgb, Sprite};

/// A picture, and the shapes that it shows. The lowest of them must cover it.
pub struct Raster {
    area: Area,
    pixels: Vec<Rgb>,
    layers: Vec<Layer>,
    edge_steps: u8,
}

struct Layer {
    shape: Shape,
    clip: Area,
    sprite: Sprite,
}

impl Raster {
    /// A smooth edge goes from covering none of a pixel to all of it in `edge_steps`.
    pub fn new([width, height]: [u32; 2], edge_steps: u8) -> Self {
        let area = Area { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        Self {
            area,
            pixels: vec![[0; 3]; area.width() * area.height()],
            layers: Vec::new(),
            edge_steps,
        }
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The part of row `y` that lies in `area`.
    pub fn row(&self, area: Area, y: i32) -> &[Rgb] {
        &self.pixels[self.area.offset_of(area.left, y)..][..area.width()]
    }

    /// Shows `list` in place of the last. Gives the areas that were painted, which do not overlap.
    pub fn show(&mut self, list: ShapeList) -> Vec<Area> {
        let (mut earlier, mut changed) = (std::mem::take(&mut self.layers).into_iter(), Vec::new());
        for (shape, clip) in list.shapes {
            let is_same = |layer: &Layer| layer.shape == shape && layer.clip == clip;
            // Looking only ahead, the layers that stay keep their order.
            if let Some(skipped) = earlier.as_slice().iter().position(is_same) {
                for gone in earlier.by_ref().take(skipped) {
                    merge(&mut changed, gone.sprite.area);
                }
                self.layers.extend(earlier.next());
            } else if let Some(sprite) =
                clip.overlap(self.area).and_then(|it| Sprite::of(&shape, it, self.edge_steps))
            {
                merge(&mut changed, sprite.area);
                self.layers.push(Layer { shape, clip, sprite });
            }
        }
        for gone in earlier {
            merge(&mut changed, gone.sprite.area);
        }
        for &area in &changed {
            self.paint(area);
        }
        changed
    }

    fn paint(&mut self, area: Area) {
        for Layer { sprite, .. } in &self.layers {
            let Some(part) = sprite.area.overlap(area) else { continue };
            for y in part.rows() {
                let row = &mut self.pixels[self.area.offset_of(part.left, y)..][..part.width()];
                sprite.paint_row(part.left, y, row);
            }
        }
    }
}

/// Adds `new` to `areas`, joined with all that it overlaps.
fn merge(areas: &mut Vec<Area>, mut new: Area) {
    while let Some(index) = areas.iter().position(|area| area.overlap(new).is_some()) {
        new = new.union(areas.swap_remove(index));
    }
    areas.push(new);
}
