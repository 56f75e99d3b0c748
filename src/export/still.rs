//! One frame as a PNG.

use std::io::Write;

use super::ExportError;
use super::frames::Frames;
use crate::store::COMMENT_KEYWORD;

pub fn write_png(
    frames: &Frames<'_>,
    comment: &str,
    out: &mut impl Write,
) -> Result<(), ExportError> {
    let mut raster = frames.blank();
    frames.draw(0, &mut raster);
    let mut encoder = png::Encoder::new(out, frames.size[0], frames.size[1]);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk(COMMENT_KEYWORD.to_owned(), comment.to_owned())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(raster.bytes())?;
    Ok(writer.finish()?)
}
