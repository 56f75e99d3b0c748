//! The moments that an export shows, and how each is drawn.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::limits::{MAX_SIDE, MIN_WIDTH, max_seconds};
use super::raster::{Area, Raster, ShapeList};
use super::{ExportError, Format, Options};
use crate::params::Param;
use crate::render::{Canvas, CourtFrame, CourtView, DrawOptions, draw_court, look};
use crate::replay::Replay;
use crate::sim::{Length, Rules, TICKS_PER_SECOND, Tick};

/// The longer side, in pixels, unless a width is asked for. In a larger picture, lines and labels
/// grow with it.
const USUAL_SIDE: u32 = 800;
/// In pixels at the usual size. A smaller shake can hardly be seen, yet it moves everything on the
/// court, and would be a quarter of the file.
const LEAST_SHAKE_IN_A_GIF: f32 = 1.25;
/// As with four samples to a pixel. Finer edges would take palette entries from the trail.
const EDGE_STEPS_IN_A_GIF: u8 = 4;

pub struct Frames<'a> {
    pub replay: &'a Replay,
    pub from: Tick,
    pub to: Tick,
    /// In pixels.
    pub size: [u32; 2],
    pub frames_a_second: u32,
    /// The size of the court at the first tick, which gives the picture its shape.
    court: [Length; 2],
    options: DrawOptions<'a>,
    edge_steps: u8,
}

impl<'a> Frames<'a> {
    pub fn new(replay: &'a Replay, options: Options<'a>) -> Result<Self, ExportError> {
        let Options { format, from, to, width, ghosts, effects } = options;
        let (to, is_still) = (to.min(replay.ticks()), format == Format::Png);
        if !is_still && from >= to {
            return Err(ExportError::NoPlay { from, to });
        }
        let from = if is_still { to } else { from };
        let court = court_of(replay.seek(from).rules());
        let size = picture_size(court, width, format)?;
        let limit = max_seconds(size) * TICKS_PER_SECOND;
        if to - from > limit {
            return Err(ExportError::TooLong { ticks: to - from, limit });
        }
        let options = DrawOptions {
            effects,
            ghosts,
            least_shake: if format == Format::Gif { LEAST_SHAKE_IN_A_GIF } else { 0.0 },
            prompts: true,
            rally_paths: is_still,
            ..DrawOptions::default()
        };
        let frames_a_second = format.frames_a_second();
        let edge_steps = if format == Format::Gif { EDGE_STEPS_IN_A_GIF } else { u8::MAX };
        Ok(Self { replay, from, to, size, frames_a_second, court, options, edge_steps })
    }

    pub fn count(&self) -> u32 {
        ((self.to - self.from) * self.frames_a_second).div_ceil(TICKS_PER_SECOND).max(1)
    }

    /// The tick that a frame shows, and the part of the next that has passed. The last frame shows
    /// the last tick, so that a match ends on its final score.
    pub fn moment(&self, index: u32) -> (Tick, f64) {
        if index >= self.count() - 1 {
            return (self.to, 0.0);
        }
        let (elapsed, rate) = (index * TICKS_PER_SECOND, self.frames_a_second);
        (self.from + elapsed / rate, f64::from(elapsed % rate) / f64::from(rate))
    }

    pub fn shows_a_ghost(&self) -> bool {
        let ghosts = &self.options.ghosts;
        let mut games = (0..self.count()).map(|index| self.replay.seek(self.moment(index).0));
        games.any(|game| ghosts.iter().any(|ghost| ghost.shows_beside(&game)))
    }

    /// What the frames are drawn on.
    pub fn blank(&self) -> Raster {
        Raster::new(self.size, self.edge_steps)
    }

    /// Makes `raster` show a frame, and gives the areas that may have changed.
    pub fn draw(&self, index: u32, raster: &mut Raster) -> Vec<Area> {
        let (tick, fraction) = self.moment(index);
        let frame = CourtFrame::recorded(self.replay, tick, fraction);
        let [width, height] = self.size.map(|side| side as f32);
        let pixels_per_point = (width.max(height) / USUAL_SIDE as f32).max(1.0);
        let room = Rect::from_min_size(Pos2::ZERO, vec2(width, height) / pixels_per_point);
        let mut view = CourtView::fit(room, frame.game.rules(), pixels_per_point);
        let mut shapes = ShapeList::new(pixels_per_point);
        if court_of(frame.game.rules()) == self.court {
            // The height was rounded up, which must not leave a line along an edge.
            view.rect = room;
        } else {
            let net = look(frame.game.params(), Param::LookNet);
            shapes.rect(room, 0.0, net.lerp_to_gamma(Color32::GRAY, 0.2));
        }
        shapes.clip_to(view.rect);
        draw_court(&mut shapes, view, self.replay, &frame, &self.options);
        raster.show(shapes)
    }
}

fn court_of(rules: &Rules) -> [Length; 2] {
    [rules.width, rules.height]
}

fn picture_size(
    court: [Length; 2],
    width: Option<u32>,
    format: Format,
) -> Result<[u32; 2], ExportError> {
    let [across, down] = court.map(Length::unsigned_abs);
    let usual = (u64::from(USUAL_SIDE) * across / across.max(down)) as u32;
    let width = width.unwrap_or(usual.max(MIN_WIDTH));
    if !(MIN_WIDTH..=MAX_SIDE).contains(&width) {
        return Err(ExportError::Width(width));
    }
    // A video keeps one colour for each two pixels by two.
    let step = if format.is_video() { 2 } else { 1 };
    let width = width.next_multiple_of(step);
    let height = ((u64::from(width) * down).div_ceil(across) as u32).next_multiple_of(step);
    if height > MAX_SIDE {
        return Err(ExportError::Height(height));
    }
    Ok([width, height])
}
