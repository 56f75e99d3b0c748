//! A [`Canvas`](crate::render::Canvas) in memory. A frame is a list of shapes, and only where that
//! list differs from the last are pixels painted again.

mod area;
mod glyphs;
mod pixels;
mod shape;
mod sprite;

pub use area::Area;
pub use pixels::Raster;
pub use shape::ShapeList;
pub use sprite::Rgb;
