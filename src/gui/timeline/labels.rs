//! The words on the timeline. Each gets room of its own or is left out: flags first, then notes,
//! and then the times.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Galley, Painter, Rect, Vec2, pos2, vec2};

use super::ShownMatch;
use super::scale::Scale;
use crate::gui::theme::{Palette, small_font};
use crate::gui::widgets::one_line;
use crate::replay::Note;
use crate::sim::Tick;
use crate::sim::units::whole_clock;

const ROW_HEIGHT: f32 = 13.5;
/// Only flags go below the first.
const ROWS: u8 = 3;
/// Between a label and its mark, and between two labels.
const GAP: f32 = 4.0;
const NARROWEST_NOTE: f32 = 28.0;
const WIDEST_NOTE: f32 = 200.0;

struct Label {
    place: Rect,
    text: Arc<Galley>,
    /// The tick of its note, if it is a note's.
    note: Option<Tick>,
}

pub struct Labels {
    track: Rect,
    placed: Vec<Label>,
}

impl Labels {
    /// `notes` are those that have a mark.
    pub fn lay_out(
        painter: &Painter,
        track: Rect,
        scale: Scale,
        shown: &ShownMatch<'_>,
        notes: &[&Note],
        palette: &Palette,
    ) -> Self {
        let mut labels = Self { track, placed: Vec::new() };
        let text = |text: String, ink: Color32, width: f32| {
            let mut job = LayoutJob::simple_singleline(text, small_font(), ink);
            job.wrap = TextWrapping::truncate_at_width(width);
            painter.layout_job(job)
        };
        for flag in &shown.flags {
            let label = text(flag.label.to_owned(), flag.ink, f32::INFINITY);
            labels.place_flag(scale.x_of(flag.tick), label);
        }
        for (index, note) in notes.iter().enumerate() {
            let x = scale.x_of(note.tick);
            let before = notes[..index].last().map_or(track.left(), |it| scale.x_of(it.tick));
            let after = notes.get(index + 1).map_or(track.right(), |it| scale.x_of(it.tick));
            labels.place_note(note.tick, x, (before, after), |width| {
                text(one_line(&note.text, 60), palette.note, width)
            });
        }
        for tick in scale.labelled() {
            let label = text(whole_clock(tick), palette.weak, f32::INFINITY);
            let place = labels.place_at(scale.x_of(tick) + GAP, 0, label.size());
            let is_crossed = |tick| place.x_range().expand(GAP - 1.0).contains(scale.x_of(tick));
            if labels.is_free(place) && !notes.iter().any(|note| is_crossed(note.tick)) {
                labels.placed.push(Label { place, text: label, note: None });
            }
        }
        labels
    }

    /// Each covers the lines behind it.
    pub fn paint(&self, painter: &Painter, palette: &Palette) {
        for Label { place, text, .. } in &self.placed {
            painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 0.0, palette.well);
            painter.galley(place.min, text.clone(), palette.text);
        }
    }

    /// Where the words of the note at `tick` are, if there was room for any.
    pub fn of_note(&self, tick: Tick) -> Option<Rect> {
        self.placed.iter().find(|label| label.note == Some(tick)).map(|label| label.place)
    }

    /// On either side of `x`, in the highest row with room.
    fn place_flag(&mut self, x: f32, text: Arc<Galley>) {
        if !self.track.x_range().contains(x) {
            return;
        }
        let (size, lefts) = (text.size(), [x + GAP, x - GAP - text.size().x]);
        let mut places = (0..ROWS).flat_map(|row| lefts.map(|left| self.place_at(left, row, size)));
        if let Some(place) = places.find(|place| self.is_free(*place)) {
            self.placed.push(Label { place, text, note: None });
        }
    }

    /// Between the marks of its neighbours, cut to fit by `text`. It goes right of `x` unless that
    /// side is short and the left has much more room.
    fn place_note(
        &mut self,
        tick: Tick,
        x: f32,
        (mut before, mut after): (f32, f32),
        text: impl Fn(f32) -> Arc<Galley>,
    ) {
        let first_row = self.placed.iter().filter(|it| it.place.top() < self.track.top() + GAP);
        for Label { place, .. } in first_row {
            if place.left() <= x {
                before = before.max(place.right());
            }
            if place.right() >= x {
                after = after.min(place.left());
            }
        }
        let (on_left, on_right) = (x - before - 3.0 * GAP, after - x - 3.0 * GAP);
        let goes_left = on_right < WIDEST_NOTE / 2.0 && on_left > 2.0 * on_right;
        let room = if goes_left { on_left } else { on_right };
        if room < NARROWEST_NOTE {
            return;
        }
        let text = text(room.min(WIDEST_NOTE));
        let left = if goes_left { x - 1.5 * GAP - text.size().x } else { x + 1.5 * GAP };
        let place = self.place_at(left, 0, text.size());
        if self.is_free(place) {
            self.placed.push(Label { place, text, note: Some(tick) });
        }
    }

    fn place_at(&self, left: f32, row: u8, size: Vec2) -> Rect {
        let top = self.track.top() + 0.5 + f32::from(row) * ROW_HEIGHT;
        Rect::from_min_size(pos2(left, top), vec2(size.x, ROW_HEIGHT - 0.5))
    }

    fn is_free(&self, place: Rect) -> bool {
        let padded = place.expand2(vec2(GAP, 0.0));
        self.track.contains_rect(place) && !self.placed.iter().any(|it| it.place.intersects(padded))
    }
}
