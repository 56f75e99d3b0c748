//! How a paddle was moving at a recorded return.
//!
//! A checkpoint holds only where the paddle was, so its inputs are played from the checkpoint
//! before. Whether it was still moving or had just arrived depends on the speed that it had then,
//! which may be the very thing that has changed. So that speed is first fitted to the checkpoints.

use crate::params::{Param, Params};
use crate::replay::Replay;
use crate::sim::{Game, Length, Side, Speed, State};

/// The fit looks at this many checkpoints from the start, and stops once it has enough estimates.
const MOST_LEGS: usize = 200;
const ENOUGH_ESTIMATES: usize = 7;
/// The change of speed by which the fit measures its effect.
const PROBE: f64 = -0.01;

pub(super) struct RecordedMotion<'a> {
    replay: &'a Replay,
    /// Each paddle's speed in the recording, over its speed today.
    speed_ratios: [f64; 2],
}

impl<'a> RecordedMotion<'a> {
    pub fn of(replay: &'a Replay) -> Self {
        Self { replay, speed_ratios: Side::BOTH.map(|side| fit_speed_ratio(replay, side)) }
    }

    /// How far the paddle of `side` moved in the tick of checkpoint `index`.
    pub fn at(&self, index: usize, side: Side) -> Speed {
        let ratio = self.speed_ratios[side];
        let (before, after) = last_step(self.replay, index, side, ratio);
        ((after - before) as f64 / ratio) as Speed
    }
}

/// The median over the legs that end with the paddle on its way somewhere.
fn fit_speed_ratio(replay: &Replay, side: Side) -> f64 {
    let estimate = |index: usize| {
        let recorded = replay.checkpoints[index].state.paddles[side];
        let [today, probed] = [1.0, 1.0 + PROBE].map(|it| last_step(replay, index, side, it).1);
        let ratio = 1.0 + PROBE * (recorded - today) as f64 / (probed - today) as f64;
        let is_reproduced = |ratio: &f64| {
            const NEAR: Length = 100;
            (last_step(replay, index, side, *ratio).1 - recorded).abs() <= NEAR
        };
        Some(ratio).filter(|ratio| (0.5..2.0).contains(ratio)).filter(is_reproduced)
    };
    let legs = 0..replay.checkpoints.len().min(MOST_LEGS);
    let mut ratios: Vec<f64> = legs.filter_map(estimate).take(ENOUGH_ESTIMATES).collect();
    ratios.sort_by(f64::total_cmp);
    ratios.get(ratios.len() / 2).copied().unwrap_or(1.0)
}

/// Where the paddle is before and after the tick of checkpoint `index`, at `ratio` times its speed.
fn last_step(replay: &Replay, index: usize, side: Side, ratio: f64) -> (Length, Length) {
    let start: State = match index.checked_sub(1) {
        Some(before) => replay.checkpoints[before].state,
        None => *replay.opening().state(),
    };
    let end = replay.checkpoints[index].state.tick;
    let mut params = replay.tuning.at(start.tick);
    let mut game = Game::resume(at_speed(&params, ratio), replay.seed, start);
    let mut edits = &replay.tuning.edits()[replay.tuning.count_before(start.tick)..];
    let mut changes = replay.inputs[side].changes_after(start.tick);
    let (mut input, mut before) = (replay.inputs[side].at(start.tick), start.paddles[side]);
    while game.state().tick < end {
        let now = game.state().tick;
        if let Some(edit) = edits.first().filter(|edit| edit.tick <= now) {
            params = edit.applied_to(&params);
            game.retune(at_speed(&params, ratio));
            edits = &edits[1..];
        }
        if let Some((_, next)) = changes.first().filter(|(tick, _)| *tick <= now) {
            (input, changes) = (*next, &changes[1..]);
        }
        let next_edit = edits.first().map_or(end, |edit| edit.tick);
        let next_input = changes.first().map_or(end, |(tick, _)| *tick);
        before = game.state().paddles[side];
        game.coast([input; 2], next_edit.min(next_input).min(end - 1).max(now + 1) - now);
    }
    (before, game.state().paddles[side])
}

fn at_speed(params: &Params, ratio: f64) -> Params {
    if ratio == 1.0 {
        return params.clone();
    }
    let speed = params.number(Param::PaddleSpeed) * ratio;
    params.with_value(Param::PaddleSpeed, speed).unwrap_or_else(|_| params.clone())
}
