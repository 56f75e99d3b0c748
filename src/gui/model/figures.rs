//! What the plots, the timeline and the cards show of a match. It is gathered as the match grows,
//! so that no frame has to walk through all of it.

use crate::replay::{Checkpoint, Edit, Replay};
use crate::sim::{Event, Game, Side, State, Tick};

/// The paddle's length is counted in this many stretches.
pub const HIT_BINS: usize = 9;

#[derive(Clone, Copy, Debug)]
pub struct Rally {
    pub served: Tick,
    pub ended: Tick,
    pub returns: u32,
    pub winner: Side,
}

#[derive(Clone, Debug, Default)]
pub struct Figures {
    /// Those that have ended in a point.
    pub rallies: Vec<Rally>,
    pub returns: Vec<Tick>,
    /// The ball's speed in px/s from each tick on which it changed. It is 0 between rallies.
    pub speeds: Vec<(Tick, f64)>,
    pub hits: [[u32; HIT_BINS]; 2],
    pub top_speed: f64,
    pub longest_rally: u32,
    open_rally: (Tick, u32),
    /// The state after the last checkpoint and the edits since. Its ball has the right speed, though
    /// not the right place.
    latest: Option<State>,
    checkpoints_seen: usize,
    edits_seen: usize,
}

pub fn hit_bin(offset: i8) -> usize {
    ((i32::from(offset) + 100).max(0) as usize * HIT_BINS / 201).min(HIT_BINS - 1)
}

impl Figures {
    pub fn of(replay: &Replay) -> Self {
        let mut figures = Self::default();
        figures.catch_up(replay);
        figures
    }

    /// Takes in what `replay` has gained since the last call.
    pub fn catch_up(&mut self, replay: &Replay) {
        if self.latest.is_none() {
            self.note_speed(0, *replay.opening().state());
        }
        let mut edited: Option<Game> = None;
        loop {
            let checkpoint = replay.checkpoints.get(self.checkpoints_seen);
            let is_next = |edit: &&Edit| checkpoint.is_none_or(|c| edit.tick < c.state.tick);
            match (replay.tuning.edits().get(self.edits_seen).filter(is_next), checkpoint) {
                (Some(edit), _) => {
                    let state = self.latest.unwrap_or(replay.end);
                    let game = edited.get_or_insert_with(|| {
                        Game::resume(replay.tuning.at(edit.tick), replay.seed, state)
                    });
                    game.retune(
                        game.params().with(&edit.changes).unwrap_or_else(|_| game.params().clone()),
                    );
                    self.note_speed(edit.tick, *game.state());
                    self.edits_seen += 1;
                }
                (None, Some(checkpoint)) => {
                    self.note_checkpoint(checkpoint);
                    edited = None;
                    self.checkpoints_seen += 1;
                }
                (None, None) => break,
            }
        }
    }

    fn note_speed(&mut self, tick: Tick, state: State) {
        let speed = if state.in_rally() { state.ball.px_per_second() } else { 0.0 };
        if self.speeds.last().is_none_or(|(_, last)| (last - speed).abs() > 0.1) {
            self.speeds.push((tick, speed));
        }
        self.top_speed = self.top_speed.max(speed);
        self.latest = Some(state);
    }

    fn note_checkpoint(&mut self, checkpoint: &Checkpoint) {
        let tick = checkpoint.state.tick;
        self.note_speed(tick, checkpoint.state);
        for event in &checkpoint.events {
            match *event {
                Event::Serve => self.open_rally = (tick, 0),
                Event::Hit { side, offset } => {
                    self.returns.push(tick);
                    self.hits[side][hit_bin(offset)] += 1;
                    self.open_rally.1 += 1;
                    self.longest_rally = self.longest_rally.max(self.open_rally.1);
                }
                Event::Point(winner) => {
                    let (served, returns) = self.open_rally;
                    self.rallies.push(Rally { served, ended: tick, returns, winner });
                }
                Event::Wall => {}
            }
        }
    }
}

/// Those of `items`, which are in order of `tick`, that lie in `from..=to`: at most one for each of
/// `columns` equal stretches, found without visiting the rest.
pub fn thinned<T>(
    items: &[T],
    tick: impl Fn(&T) -> Tick,
    (from, to): (f64, f64),
    columns: f32,
) -> impl Iterator<Item = &T> {
    let stretch = ((to - from) / f64::from(columns.max(1.0))).max(1.0);
    let (mut rest, mut least) = (items, from);
    std::iter::from_fn(move || {
        rest = &rest[rest.partition_point(|item| f64::from(tick(item)) < least)..];
        let item = rest.first().filter(|item| f64::from(tick(item)) <= to)?;
        // Stretches are counted from tick 0, so the same items stay chosen as the view scrolls.
        least = (((f64::from(tick(item)) / stretch).floor() + 1.0) * stretch)
            .max(f64::from(tick(item)) + 0.5);
        Some(item)
    })
}

/// The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    let magnitude = libm::pow(10.0, libm::log10(rough).floor());
    let steps = [1.0, 2.0, 5.0, 10.0].map(|factor| factor * magnitude);
    steps.into_iter().find(|step| *step >= rough).unwrap_or(rough)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_sparse_items_and_bounds_dense_ones() {
        let sparse = [5, 300, 700, 2000];
        let kept: Vec<_> = thinned(&sparse, |t| *t, (100.0, 1000.0), 100.0).copied().collect();
        assert_eq!(kept, [300, 700]);
        let dense: Vec<Tick> = (0..1_000_000).collect();
        assert_eq!(thinned(&dense, |t| *t, (0.0, 1e6), 200.0).count(), 200);
    }
}
