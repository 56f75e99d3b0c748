//! What a live edit does to a game in progress.

use super::rules::{FASTEST, MOST_SPIN};
use super::units::round;
use super::{Length, Rules, Side, State, serve};

/// `state` under `new` rules: things keep their place relative to the court, a ball in flight
/// changes speed as the serve does and spin as the curve does, and a score moves with its head
/// start. `new` gets the paddles of that score.
pub(super) fn carry_over(mut state: State, old: &Rules, new: &mut Rules) -> State {
    if !state.is_over() {
        for side in Side::BOTH {
            let change = i64::from(new.head_starts[side]) - i64::from(old.head_starts[side]);
            state.score[side] = state.score[side].saturating_add_signed(change as i32);
        }
    }
    let stretch = |at: Length, from: Length, to: Length| to / 2 + (at - from / 2) * to / from;
    state.ball.x = stretch(state.ball.x, old.width, new.width);
    state.ball.y = stretch(state.ball.y, old.height, new.height);
    state.paddles = state.paddles.map(|y| stretch(y, old.height, new.height));

    new.follow_score(&mut state);
    let new = &*new;

    let points = new.points_played(&state);
    let [before, after] = [old, new].map(|rules| serve::speed(rules, points));
    let changes_speed = before != after || new.top_speed < old.top_speed;
    if state.in_rally() && old.bends_flight() {
        if changes_speed || !new.bends_flight() {
            state.ball.scale_within_limits(new, after / before);
        }
        if old.curve != 0.0 {
            let scale = new.curve / old.curve * (after / before) * (after / before);
            state.ball.spin = round(state.ball.spin as f64 * scale);
        }
    } else if state.in_rally() && changes_speed {
        let ball = &mut state.ball;
        let mut scale = (after / before).min(new.top_speed / ball.speed());
        if old.wall_gain < 1.0 {
            // Walls can have slowed it to less than half of a serve that points had sped up.
            scale = scale.max(new.slowest_speed() / ball.speed());
        }
        ball.set_velocity(ball.vx.abs() as f64 * scale, ball.vy as f64 * scale);
    }
    confine(state, new)
}

/// The nearest state to `state` that has everything inside the court, and a speed that a match
/// can have.
pub(super) fn confine(mut state: State, rules: &Rules) -> State {
    state.ball.x = state.ball.x.clamp(rules.radius, rules.width - rules.radius);
    state.ball.y = rules.ball_span.clamp(state.ball.y);
    state.paddles = Side::BOTH.map(|side| rules.paddles[side].span.clamp(state.paddles[side]));
    state.paddle_speeds = Side::BOTH.map(|side| {
        let paddle = &rules.paddles[side];
        let most = if paddle.weight.is_some() { paddle.speed } else { 0 };
        state.paddle_speeds[side].clamp(-most, most)
    });
    state.ball.vx = state.ball.vx.clamp(-FASTEST, FASTEST);
    state.ball.vy = state.ball.vy.clamp(-FASTEST, FASTEST);
    state.ball.spin = state.ball.spin.clamp(-MOST_SPIN, MOST_SPIN);
    if state.in_rally() && state.ball.vx == 0 {
        state.ball.vx = 1;
    }
    state
}
