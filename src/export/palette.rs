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

/// How many pixels have each colour.
#[derive(Default)]
pub struct Histogram(HashMap<Rgb, u64>);

impl Histogram {
    pub fn add(&mut self, pixels: &[Rgb]) {
        for alike in pixels.chunk_by(|a, b| a == b) {
            *self.0.entry(alike[0]).or_default() += alike.len() as u64;
        }
    }
}

pub struct Palette {
    /// The most frequent first. Their indices start at 1.
    colours: Vec<Rgb>,
    known_indices: HashMap<Rgb, u8>,
}

impl Palette {
    /// With the least tolerance at which the colours fit.
    pub fn of(histogram: &Histogram) -> Self {
        let mut counts: Vec<_> = histogram.0.iter().collect();
        counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let by_frequency: Vec<_> = counts.into_iter().map(|(colour, _)| *colour).collect();
        let colours = (LEAST_TOLERANCE..=u8::MAX).find_map(|it| spaced(&by_frequency, it));
        let colours = colours.expect("at the greatest tolerance, one colour stands for all");
        Self { colours, known_indices: HashMap::new() }
    }

    /// As a GIF holds it. The transparent entry is like the court, for programs that show it.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().take(1).chain(&self.colours).flatten().copied().collect()
    }

    /// That of the nearest colour.
    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        *self.known_indices.entry(colour).or_insert_with(|| {
            let entries = self.colours.iter().zip(1..=u8::MAX);
            entries.min_by_key(|(it, _)| distance(**it, colour)).map_or(1, |(_, index)| index)
        })
    }
}

/// Each colour that is not within `tolerance` of an earlier one, unless there are too many.
fn spaced(by_frequency: &[Rgb], tolerance: u8) -> Option<Vec<Rgb>> {
    let mut chosen = Vec::new();
    for &colour in by_frequency {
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
