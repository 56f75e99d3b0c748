//! How a paddle was moving at a recorded return.
//!
//! A checkpoint holds the speed of a paddle with weight. Of any other it holds only where it was, so its inputs are played from the checkpoint
//! before. Whether it was still moving, had just arrived or stood against a wall depends on the
//! speed and the room that it had then, which may be the very things that have changed. So those
//! are first fitted to the checkpoints.

use std::ops::Range;

use crate::params::{Param, Params};
use crate::replay::{Checkpoint, Edit, Replay};
use crate::sim::units::{PIXEL, to_px};
use crate::sim::{Event, Game, Input, Length, Rules, Side, Speed, Tick};

/// A fit looks at this many legs. That of a speed stops once it has enough estimates.
const MOST_LEGS: usize = 100;
const ENOUGH_ESTIMATES: usize = 7;
/// The change of speed by which the fit measures its effect.
const PROBE: f64 = -0.002;
/// A paddle this near to its recorded height is taken to have moved as it did.
const NEAR: Length = PIXEL / 50;
/// A paddle that never came this near to a wall, in parts of its size today, never stood at one.
const GREATEST_SHRINKING: f64 = 1.1;

/// What the recording's rules had, where it may not be what today's have.
#[derive(Clone, Copy)]
struct Fit {
    court_height: Option<Length>,
    /// The paddle's size and speed, over today's.
    size: f64,
    speed: f64,
}

/// How far the paddle of `side` moved in the tick of each checkpoint, or 0 if it has no return there.
pub(super) fn recorded_motions(replay: &Replay, side: Side) -> Vec<Speed> {
    let paddle = Paddle { replay, side };
    let mut motions = vec![0; replay.checkpoints.len()];
    let edits = replay.tuning.edits().iter().filter(|edit| bears_on(edit, side));
    let is_own = |event: &Event| matches!(event, Event::Hit { side: by, .. } if *by == side);
    let mut first = 0;
    for tick in edits.map(|edit| edit.tick).chain([Tick::MAX]) {
        let indices = first..replay.checkpoints_to(tick).len();
        first = indices.end;
        if indices.is_empty() {
            continue;
        }
        if replay.checkpoints[indices.clone()].iter().any(|it| it.state.paddle_speeds != [0; 2]) {
            for index in indices {
                let Checkpoint { events, state } = &replay.checkpoints[index];
                motions[index] =
                    if events.iter().any(is_own) { state.paddle_speeds[side] } else { 0 };
            }
            continue;
        }
        let fit = paddle.fit(&indices);
        let mut fitted = FittedParams::new(fit, side);
        for index in indices.filter(|index| replay.checkpoints[*index].events.iter().any(is_own)) {
            let step = paddle.last_step(index, &mut fitted);
            if !paddle.is_recorded(index, step.end) && paddle.is_at_target(index, 2) {
                // It was faster than the fit has it, and most likely got there before this tick.
                continue;
            }
            motions[index] = ((step.end - step.start) as f64 / fit.speed) as Speed;
        }
    }
    motions
}

/// Whether `edit` sets something that is fitted, or the paddles' weight.
fn bears_on(edit: &Edit, side: Side) -> bool {
    let own = side.params();
    let shared = [
        Param::CourtHeight,
        Param::PaddleHeight,
        Param::PaddleSpeed,
        Param::PaddleAccelTime,
        Param::PaddleStopTime,
    ];
    let is_fitted =
        |param| shared.contains(param) || [own.paddle_height, own.paddle_speed].contains(param);
    edit.changes.iter().any(|(param, _)| is_fitted(param))
}

struct Paddle<'a> {
    replay: &'a Replay,
    side: Side,
}

impl Paddle<'_> {
    /// To the checkpoints at `indices`, between which no edit bears on the fit.
    fn fit(&self, indices: &Range<usize>) -> Fit {
        let checkpoints = &self.replay.checkpoints[indices.clone()];
        let today = Rules::new(self.replay.tuning.at(checkpoints[0].state.tick));
        let serve = checkpoints.iter().find(|it| it.events == [Event::Serve]);
        let height = serve.map_or(today.height, |it| 2 * it.state.ball.y);
        let court_height = Some(height).filter(|height| *height != today.height);
        let mut fit = Fit { court_height, size: 1.0, speed: 1.0 };

        // Where it came nearest to a wall it was against it, if today's size does not explain that.
        let to_wall = |index: &usize| {
            let state = &self.replay.checkpoints[*index].state;
            let y = state.paddles[self.side];
            y.min(height - y) as f64 / today.paddle_at(self.side, state.score).half_height as f64
        };
        let size = indices.clone().map(|index| to_wall(&index)).fold(f64::INFINITY, f64::min);
        let mut nearest = indices.clone().filter(|index| to_wall(index) == size).take(MOST_LEGS);
        let mut same_size = FittedParams::new(fit, self.side);
        let is_unexplained =
            |index| !self.is_recorded(index, self.last_step(index, &mut same_size).end);
        if size < 1.0 || size > 1.0 && size <= GREATEST_SHRINKING && nearest.any(is_unexplained) {
            fit.size = size;
        }

        // A paddle that is always at rest at the checkpoints tells nothing, but the other may.
        let other = Self { side: self.side.other(), ..*self };
        let speed = self
            .fit_speed(indices, fit)
            .or_else(|| other.fit_speed(indices, Fit { size: 1.0, ..fit }));
        Fit { speed: speed.unwrap_or(1.0), ..fit }
    }

    /// The median over the legs at whose end the paddle's height depends on its speed.
    fn fit_speed(&self, indices: &Range<usize>, fit: Fit) -> Option<f64> {
        let at_speed = |speed| FittedParams::new(Fit { speed, ..fit }, self.side);
        let (mut same, mut probe) = (at_speed(1.0), at_speed(1.0 + PROBE));
        let estimate = |index: usize| {
            let recorded = self.replay.checkpoints[index].state.paddles[self.side];
            let today = self.last_step(index, &mut same).end;
            let secant = |speed: f64, y: Length| {
                let found = 1.0 + (speed - 1.0) * (recorded - today) as f64 / (y - today) as f64;
                Some(found).filter(|found| (0.5..2.0).contains(found))
            };
            let rough = secant(1.0 + PROBE, self.last_step(index, &mut probe).end)?;
            if recorded == today {
                return Some(1.0);
            }
            // Speeds are rounded, and the probe is small.
            let speed = secant(rough, self.last_step(index, &mut at_speed(rough)).end)?;
            self.is_recorded(index, self.last_step(index, &mut at_speed(speed)).end)
                .then_some(speed)
        };
        let legs = indices.clone().filter(|index| !self.is_at_target(*index, 1)).take(MOST_LEGS);
        let mut speeds: Vec<f64> = legs.filter_map(estimate).take(ENOUGH_ESTIMATES).collect();
        speeds.sort_by(f64::total_cmp);
        speeds.get(speeds.len() / 2).copied()
    }

    /// Whether checkpoint `index` has the paddle at the target that it was given `ticks` before.
    fn is_at_target(&self, index: usize, ticks: Tick) -> bool {
        let state = &self.replay.checkpoints[index].state;
        let input = self.replay.inputs[self.side].at(state.tick.saturating_sub(ticks));
        matches!(input, Input::To(y) if Length::from(y) * PIXEL == state.paddles[self.side])
    }

    fn is_recorded(&self, index: usize, y: Length) -> bool {
        (self.replay.checkpoints[index].state.paddles[self.side] - y).abs() <= NEAR
    }

    /// Where the paddle is before and after the tick of checkpoint `index`.
    fn last_step(&self, index: usize, fitted: &mut FittedParams) -> Range<Length> {
        let Self { replay, side } = *self;
        let start = match index.checked_sub(1) {
            Some(before) => replay.checkpoints[before].state,
            None => replay.start.unwrap_or_else(|| {
                *Game::new(fitted.of(replay.tuning.initial()), replay.seed).state()
            }),
        };
        let end = replay.checkpoints[index].state.tick;
        let mut params = replay.tuning.at(start.tick);
        let mut game = Game::resume(fitted.of(&params), replay.seed, start);
        let mut edits = &replay.tuning.edits()[replay.tuning.count_before(start.tick)..];
        let mut changes = replay.inputs[side].changes_after(start.tick);
        let (mut input, mut before) = (replay.inputs[side].at(start.tick), start.paddles[side]);
        while game.state().tick < end {
            let now = game.state().tick;
            if let Some(edit) = edits.first().filter(|edit| edit.tick <= now) {
                params = edit.applied_to(&params);
                game.retune(fitted.of(&params));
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
        before..game.state().paddles[side]
    }
}

/// Puts a fit into today's parameters. It keeps the last result, because they seldom change.
struct FittedParams {
    fit: Fit,
    side: Side,
    last: Option<(Params, Params)>,
}

impl FittedParams {
    fn new(fit: Fit, side: Side) -> Self {
        Self { fit, side, last: None }
    }

    /// `today` itself if the fit is out of the parameters' range.
    fn of(&mut self, today: &Params) -> Params {
        if let Some((_, fitted)) = self.last.as_ref().filter(|(last, _)| last == today) {
            return fitted.clone();
        }
        let (Fit { court_height, size, speed }, own) = (self.fit, self.side.params());
        let height = court_height.map_or(today.number(Param::CourtHeight), to_px);
        let changes = [
            (Param::CourtHeight, height.into()),
            (own.paddle_height, (today.number(own.paddle_height) * size).into()),
            (own.paddle_speed, (today.number(own.paddle_speed) * speed).into()),
        ];
        let fitted = today.with(&changes).unwrap_or_else(|_| today.clone());
        self.last = Some((today.clone(), fitted.clone()));
        fitted
    }
}
