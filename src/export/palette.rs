//! One palette for a whole GIF, so that nothing flickers. There is no dithering: a court has a few
//! flat colours, which come out exactly, and blends of them, which come out nearly.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::raster::Rgb;

/// The index of a pixel that stays as the last frame left it.
pub const TRANSPARENT: u8 = 0;
const MOST_COLOURS: usize = 255;
/// Colours that differ by no more than this in any channel share an entry. It cannot be seen, and
/// fewer colours compress better.
const LEAST_TOLERANCE: u8 = 2;
/// The colours of the most pixels are those of areas, such as the trail, where coarser steps would
/// show as bands. The rest are mostly those of edges, and take the loss.
const AREA_COLOURS: usize = 160;
const MOST_AREA_TOLERANCE: u8 = 5;

/// How much each colour is used.
#[derive(Default)]
pub struct Histogram(HashMap<Rgb, Usage>);

#[derive(Default)]
struct Usage {
    pixels: u64,
    frames: u32,
    last_frame: Option<u32>,
}

impl Histogram {
    /// `pixels` are some of those that were painted for `frame`.
    pub fn add(&mut self, pixels: &[Rgb], frame: u32) {
        for alike in pixels.chunk_by(|a, b| a == b) {
            let usage = self.0.entry(alike[0]).or_default();
            usage.pixels += alike.len() as u64;
            usage.frames += u32::from(usage.last_frame.replace(frame) != Some(frame));
        }
    }
}

pub struct Palette {
    /// Their indices start at 1.
    colours: Vec<Rgb>,
    known_indices: HashMap<Rgb, u8>,
}

impl Palette {
    /// With the least tolerance at which the colours fit.
    pub fn of(Histogram(usages): &Histogram) -> Self {
        let mut by_frequency: Vec<_> = usages.keys().copied().collect();
        by_frequency.sort_by_cached_key(|colour| (Reverse(usages[colour].pixels), *colour));
        let colours = (LEAST_TOLERANCE..=u8::MAX).find_map(|it| spaced(&by_frequency, it));
        let mut colours = colours.expect("at the greatest tolerance, only areas have colours");

        // Those of the most frames come first, because a frame of low indices has shorter codes.
        let mut frames = HashMap::<Rgb, u64>::new();
        for (colour, usage) in usages {
            *frames.entry(colours[nearest(&colours, *colour)]).or_default() +=
                u64::from(usage.frames);
        }
        colours[1..].sort_by_key(|colour| Reverse(frames[colour]));
        Self { colours, known_indices: HashMap::new() }
    }

    /// As a GIF holds it. The transparent entry is like the court, for programs that show it.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().take(1).chain(&self.colours).flatten().copied().collect()
    }

    /// That of the nearest colour.
    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        *self
            .known_indices
            .entry(colour)
            .or_insert_with(|| nearest(&self.colours, colour) as u8 + 1)
    }
}

fn nearest(colours: &[Rgb], colour: Rgb) -> usize {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], colour)).unwrap_or(0)
}

/// Each colour that is not within `tolerance` of an earlier one, unless there are too many.
fn spaced(by_frequency: &[Rgb], tolerance: u8) -> Option<Vec<Rgb>> {
    let mut chosen = Vec::new();
    for &colour in by_frequency {
        let is_area = chosen.len() < AREA_COLOURS;
        let tolerance = if is_area { tolerance.min(MOST_AREA_TOLERANCE) } else { tolerance };
        if chosen.iter().all(|it| distance(*it, colour) > tolerance) {
            if chosen.len() == MOST_COLOURS {
                return None;
            }
            chosen.push(colour);
        }
    }
    Some(chosen)
}

/// The greatest difference in any channel.
fn distance(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}
