//! Whether the recorded ball came by today's path.
//!
//! A checkpoint holds the ball after its return, not before. Traced back through its tick, that
//! ball must meet today's incoming one. If it does, the flight and its walls are as they were.

use super::finding::Gap;
use super::step::{Step, wall_distance};
use crate::sim::units::{PIXEL, to_px};
use crate::sim::{Ball, Event, Game, Rules, State};

/// What the rounding of positions can add up to within a tick, in the simulation's units.
pub(super) const ROUNDING: f64 = 3.0;

/// How far today's ball is from the recorded one as it arrives, unless it is on the same path.
pub(super) fn flight_gap(step: &Step<'_>) -> Option<Gap> {
    let Step { events, recorded, before, now, .. } = step;
    let (ball, untouched) = (recorded.ball, step.untouched.ball);
    match events {
        [] if now.state.ball == ball || untouched == ball => None,
        [] => Some(Gap { px: distance_px(untouched, ball), ..Gap::default() }),
        [Event::Point(_)] => {
            let px = Meeting::of(before, Ball { vx: 0, vy: 0, ..ball }).miss_px;
            let has_speeds = |it: Ball| (it.vx, it.vy.abs()) == (ball.vx, ball.vy.abs());
            let candidates = [before.state().ball, untouched, now.state.ball];
            let is_same = px == 0.0 && candidates.into_iter().any(has_speeds);
            // A ball that is already at today's goal shows where the goal is, and no more.
            let is_at_goal = before.rules().to_goal(&before.state().ball) <= 0;
            (!is_same && !is_at_goal).then_some(Gap { px, ..Gap::default() })
        }
        [Event::Hit { .. }] => {
            let px = Meeting::of(before, ball).miss_px;
            (px > 0.0).then_some(Gap { px, ..Gap::default() })
        }
        // The ball cannot be traced back through several contacts.
        _ => None,
    }
}

/// Where, within one tick, an incoming ball comes closest to an outgoing one that is traced back.
pub(super) struct Meeting {
    /// The incoming ball's x there.
    pub x: f64,
    /// How far apart the two are, beyond what rounding explains. It is 0 if they meet.
    pub miss_px: f64,
}

impl Meeting {
    /// `before` is the game as the tick begins, and `after` the ball as it ends.
    pub fn of(before: &Game, after: Ball) -> Self {
        let (rules, ball) = (before.rules(), before.state().ball);
        let [x, y, vx, vy] = [ball.x, ball.y, ball.vx, ball.vy].map(|value| value as f64);
        let [out_x, out_y, out_vx, out_vy] =
            [after.x, after.y, after.vx, after.vy].map(|value| value as f64);
        let closing = if vx == out_vx { 1.0 } else { vx - out_vx };
        let time = ((out_x - out_vx - x) / closing).clamp(0.0, 1.0);
        let across = x + vx * time - (out_x - out_vx * (1.0 - time));
        let down = reflect(rules, y + vy * time) - reflect(rules, out_y - out_vy * (1.0 - time));

        let mut slack = ROUNDING * (1.0 + (vy.abs() + out_vy.abs()) / closing.abs());
        slack += speed_change(before, ball) + speed_change(before, after);
        if is_at_wall(rules, after) {
            // A wall may have changed its speed since the return.
            slack += out_vy.abs();
        }
        let miss = libm::hypot(across, down);
        Self { x: x + vx * time, miss_px: if miss > slack { miss / PIXEL as f64 } else { 0.0 } }
    }
}

/// Whether `ball` is within a tick's flight of a wall.
pub(super) fn is_at_wall(rules: &Rules, ball: Ball) -> bool {
    wall_distance(rules, ball) <= ball.vy.abs()
}

pub(super) fn distance_px(a: Ball, b: Ball) -> f64 {
    libm::hypot(to_px(a.x - b.x), to_px(a.y - b.y))
}

/// How much a tick of flight changes `ball`'s vertical speed, which a straight line leaves out.
fn speed_change(game: &Game, ball: Ball) -> f64 {
    let state = State { ball, ..*game.state() };
    let game = Game::resume(game.params().clone(), game.seed(), state);
    let later = game.flight().map_or(ball, |flight| flight.after(1).ball());
    (later.vy.abs() - ball.vy.abs()).abs() as f64
}

/// A height on a straight line, brought back between the walls.
fn reflect(rules: &Rules, y: f64) -> f64 {
    let (top, bottom) = (rules.ball_span.top as f64, rules.ball_span.bottom as f64);
    bottom - ((y - top).rem_euclid(2.0 * (bottom - top)) - (bottom - top)).abs()
}
