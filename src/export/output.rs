use std::io::{BufWriter, Seek, Write};
use std::path::Path;

use super::frames::Frames;
use super::progress::{OnProgress, report};
use super::{ExportError, Format, Options, animation, clip, still, video};
use crate::render::rally_around;
use crate::replay::Replay;
use crate::store::{self, Overwrite};

/// A picture or a video that is within the limits, and is yet to be drawn. The same one always gives
/// the same bytes, and its memory does not grow with its length.
pub struct Export<'a> {
    frames: Frames<'a>,
    format: Format,
    /// Carries the clip. It is empty for a video.
    comment: String,
}

impl<'a> Export<'a> {
    /// Checks the options against the limits.
    pub fn new(replay: &'a Replay, options: Options<'a>) -> Result<Self, ExportError> {
        let format = options.format;
        let frames = Frames::new(replay, options)?;
        let comment = match format {
            Format::Gif => clip::comment_for(replay, frames.from, frames.to)?,
            Format::Png => {
                let (from, to) = rally_around(replay, frames.to);
                clip::comment_for(replay, from, to.max(frames.to))?
            }
            Format::Mp4 | Format::WebM => String::new(),
        };
        Ok(Self { frames, format, comment })
    }

    /// The width and the height, in pixels. Those of a video are even.
    pub fn size(&self) -> [u32; 2] {
        self.frames.size
    }

    /// A GIF has 50 frames a second, a video 60, and a PNG one in all.
    pub fn frame_count(&self) -> u32 {
        self.frames.count()
    }

    /// One frame, drawn afresh: red, green and blue for each pixel, row by row. An index past the
    /// end gives the last.
    pub fn frame(&self, index: u32) -> Vec<u8> {
        let mut raster = self.frames.blank();
        self.frames.draw(index, &mut raster);
        raster.bytes().to_vec()
    }

    /// Whether any frame has a ghost in it.
    pub fn shows_a_ghost(&self) -> bool {
        self.frames.shows_a_ghost()
    }

    /// Draws it into `out`. After an error, `out` may hold a part of it.
    pub fn write(
        &self,
        out: &mut impl Write,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<(), ExportError> {
        match self.format {
            Format::Gif => animation::write_gif(&self.frames, &self.comment, out, on_progress)?,
            Format::Png => still::write_png(&self.frames, &self.comment, out)?,
            Format::Mp4 | Format::WebM => {
                video::write_video(&self.frames, self.format, out, on_progress)?;
            }
        }
        out.flush()?;
        report(on_progress, 1, 1)
    }

    /// Draws it into a file, and gives its size in bytes. If it fails or is cancelled, `path` is as
    /// it was.
    pub fn save(
        &self,
        path: &Path,
        overwrite: Overwrite,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<u64, ExportError> {
        store::check_bytes_writable(path, overwrite)?;
        // It has no name, so nothing is left of it even if the process is killed.
        let mut draft = tempfile::tempfile()?;
        self.write(&mut BufWriter::new(&draft), on_progress)?;
        let bytes = draft.stream_position()?;
        draft.rewind()?;
        store::write_bytes(path, draft, overwrite)?;
        Ok(bytes)
    }
}
