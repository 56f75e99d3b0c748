use super::{Rally, RallyCounter};
use crate::replay::{Checkpoint, Edit, Replay};
use crate::sim::{Event, Game, Side, State, Tick};

/// A paddle's length is counted in this many stretches.
pub const HIT_BINS: usize = 9;

/// Speeds no further apart than this, in px/s, differ only by rounding.
const SAME_SPEED: f64 = 0.1;

/// A rally and its place in a match.
#[derive(Clone, Copy, Debug)]
pub struct TimedRally {
    /// The tick of its serve, or 0 if the replay starts after that.
    pub served: Tick,
    /// The tick of its point.
    pub ended: Tick,
    /// Its length and its winner.
    pub rally: Rally,
}

/// A return, with what decides how narrow a save it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Save {
    pub tick: Tick,
    pub side: Side,
    pub offset: i8,
    /// That at which the ball came in, in px/s.
    speed: f64,
}

impl Save {
    fn is_narrower_than(self, other: Self) -> bool {
        let further_out = self.offset.unsigned_abs().cmp(&other.offset.unsigned_abs());
        further_out.is_gt() || further_out.is_eq() && self.speed > other.speed + SAME_SPEED
    }
}

/// The figures of one match. They can be gathered as it grows, at the cost of the new part alone.
#[derive(Clone, Debug, Default)]
pub struct MatchStats {
    /// Those that have ended in a point.
    pub rallies: Vec<TimedRally>,
    /// The tick of each return.
    pub returns: Vec<Tick>,
    /// The ball's speed in px/s from each serve, return, point or edit that changed it. It is 0
    /// between rallies.
    pub speeds: Vec<(Tick, f64)>,
    /// For each side, its returns by [`hit_bin`].
    pub hits: [[u32; HIT_BINS]; 2],
    /// The highest of the `speeds`.
    pub top_speed: f64,
    /// In returns, with a rally that is still under way counted too.
    pub longest_rally: u32,
    pub(super) longest_rally_served: Tick,
    pub(super) top_speed_reached: Tick,
    pub(super) narrowest_save: Option<Save>,
    counter: RallyCounter,
    last_serve: Tick,
    /// The state after the last checkpoint and the edits since. Its ball has the right speed, though
    /// not the right place.
    latest: Option<State>,
    checkpoints_seen: usize,
    edits_seen: usize,
}

/// The stretch of a paddle, counted from its top, that a return's `offset` lies in.
pub fn hit_bin(offset: i8) -> usize {
    ((i32::from(offset) + 100).max(0) as usize * HIT_BINS / 201).min(HIT_BINS - 1)
}

impl MatchStats {
    /// The figures of all that `replay` holds.
    pub fn of(replay: &Replay) -> Self {
        let mut stats = Self::default();
        stats.catch_up(replay);
        stats
    }

    /// Takes in what `replay` has gained since the last call.
    pub fn catch_up(&mut self, replay: &Replay) {
        if self.latest.is_none() {
            let opening = *replay.opening().state();
            self.note_speed(0, opening);
            self.counter = RallyCounter::starting_at(&opening);
            self.longest_rally = self.counter.open_returns();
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
        if self.speeds.last().is_none_or(|(_, last)| (last - speed).abs() > SAME_SPEED) {
            self.speeds.push((tick, speed));
        }
        if speed > self.top_speed + SAME_SPEED {
            self.top_speed_reached = tick;
        }
        self.top_speed = self.top_speed.max(speed);
        self.latest = Some(state);
    }

    fn note_checkpoint(&mut self, checkpoint: &Checkpoint) {
        let tick = checkpoint.state.tick;
        let speed = self.speeds.last().map_or(0.0, |(_, speed)| *speed);
        self.note_speed(tick, checkpoint.state);
        for &event in &checkpoint.events {
            if let Some(rally) = self.counter.note(event) {
                self.rallies.push(TimedRally { served: self.last_serve, ended: tick, rally });
            }
            if self.counter.open_returns() > self.longest_rally {
                self.longest_rally = self.counter.open_returns();
                self.longest_rally_served = self.last_serve;
            }
            match event {
                Event::Serve => self.last_serve = tick,
                Event::Hit { side, offset } => {
                    self.returns.push(tick);
                    self.hits[side][hit_bin(offset)] += 1;
                    let save = Save { tick, side, offset, speed };
                    if self.narrowest_save.is_none_or(|other| save.is_narrower_than(other)) {
                        self.narrowest_save = Some(save);
                    }
                }
                Event::Point(_) | Event::Wall => {}
            }
        }
    }

    /// All returns divided by all points, as a sweep has it. `None` before the first point.
    pub fn mean_rally(&self) -> Option<f64> {
        let points = self.rallies.len();
        (points > 0).then(|| self.returns.len() as f64 / points as f64)
    }
}
