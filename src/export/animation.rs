//! The frames as a GIF. Each is drawn twice, first to choose the palette, so that none is kept.

use std::io::Write;

use super::frames::Frames;
use super::palette::{Histogram, Palette, TRANSPARENT};
use super::progress::{OnProgress, report};
use super::raster::{Area, Raster};
use super::{ExportError, lzw};

/// In hundredths of a second. A match ends on the tick of its last point, and then the GIF loops.
const FINAL_SCORE_DELAY: u16 = 100;

pub fn write_gif(
    frames: &Frames<'_>,
    comment: &str,
    out: &mut impl Write,
    on_progress: &mut OnProgress<'_>,
) -> Result<(), ExportError> {
    let (count, mut histogram) = (frames.count(), Histogram::default());
    let mut raster = frames.blank();
    for index in 0..count {
        report(on_progress, index, 2 * count)?;
        for area in frames.draw(index, &mut raster) {
            for y in area.rows() {
                histogram.add(raster.row(area, y), index);
            }
        }
    }
    let mut palette = Palette::of(&histogram);

    let [width, height] = frames.size.map(|side| side as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &palette.bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()])?;
    let (mut raster, mut screen) = (frames.blank(), Screen::new(frames.size));
    for index in 0..count {
        report(on_progress, count + index, 2 * count)?;
        let areas = frames.draw(index, &mut raster);
        let mut frame = patch(&screen.update(&raster, &areas, &mut palette));
        let is_final_score = index + 1 == count && frames.replay.seek(frames.to).state().is_over();
        frame.delay =
            if is_final_score { FINAL_SCORE_DELAY } else { (100 / frames.frames_a_second) as u16 };
        // Some programs flag a picture as see-through by its first frame, which covers it all.
        frame.transparent = (index > 0).then_some(TRANSPARENT);
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    encoder.into_inner()?;
    Ok(())
}

/// What a viewer of the GIF shows so far, as an index into the palette for each pixel.
struct Screen {
    width: usize,
    indices: Vec<u8>,
}

/// Pixels side by side that have changed to one colour.
struct Run {
    area: Area,
    index: u8,
}

impl Screen {
    fn new([width, height]: [u32; 2]) -> Self {
        Self { width: width as usize, indices: vec![TRANSPARENT; (width * height) as usize] }
    }

    /// Takes in `areas` of `raster`, and gives what has changed.
    fn update(&mut self, raster: &Raster, areas: &[Area], palette: &mut Palette) -> Vec<Run> {
        let mut runs = Vec::new();
        for &area in areas {
            for y in area.rows() {
                let shown = &mut self.indices[y as usize * self.width..];
                let mut x = area.left;
                for alike in raster.row(area, y).chunk_by(|a, b| a == b) {
                    let index = palette.index_of(alike[0]);
                    let before = &mut shown[x as usize..][..alike.len()];
                    let first = before.iter().position(|it| *it != index);
                    let last = before.iter().rposition(|it| *it != index);
                    if let (Some(first), Some(last)) = (first, last) {
                        before.fill(index);
                        let (left, right) = (x + first as i32, x + last as i32 + 1);
                        runs.push(Run { area: Area { left, top: y, right, bottom: y + 1 }, index });
                    }
                    x += alike.len() as i32;
                }
            }
        }
        runs
    }
}

/// The smallest frame that holds `runs`, and is transparent between them.
fn patch(runs: &[Run]) -> gif::Frame<'static> {
    let one_pixel = Area { left: 0, top: 0, right: 1, bottom: 1 };
    let bounds = runs.iter().map(|run| run.area).reduce(Area::union).unwrap_or(one_pixel);
    let mut indices = vec![TRANSPARENT; bounds.width() * bounds.height()];
    for Run { area, index } in runs {
        indices[bounds.offset_of(area.left, area.top)..][..area.width()].fill(*index);
    }
    let highest = runs.iter().map(|run| run.index).max().unwrap_or(TRANSPARENT);
    gif::Frame {
        left: bounds.left as u16,
        top: bounds.top as u16,
        width: bounds.width() as u16,
        height: bounds.height() as u16,
        dispose: gif::DisposalMethod::Keep,
        buffer: lzw::compress(&indices, highest).into(),
        ..gif::Frame::default()
    }
}
