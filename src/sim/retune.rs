//! What a live edit does to a game in progress.

use super::fields::Quantity;
use super::units::round;
use super::{Length, Rules, Side, State, serve};

/// `state` under `new` rules: things keep their place relative to the court, and a ball in flight
/// changes speed as the serve does.
pub(super) fn carry_over(mut state: State, old: &Rules, new: &Rules) -> State {
    let stretch = |at: Length, from: Length, to: Length| to / 2 + (at - from / 2) * to / from;
    state.ball.x = stretch(state.ball.x, old.width, new.width);
    state.ball.y = stretch(state.ball.y, old.height, new.height);
    state.paddles = state.paddles.map(|y| stretch(y, old.height, new.height));

    let [before, after] = [old, new].map(|rules| serve::speed(rules, state.points_played()));
    if state.in_rally() && (before != after || new.top_speed < old.top_speed) {
        let ball = &mut state.ball;
        let mut scale = (after / before).min(new.top_speed / ball.speed());
        if old.wall_gain < 1.0 {
            // Walls can have slowed it to less than half of a serve that points had sped up.
            scale = scale.max(new.slowest_speed() / ball.speed());
        }
        ball.vx = round(ball.vx.abs() as f64 * scale).max(1) * ball.heading().direction();
        ball.vy = round(ball.vy as f64 * scale);
    }
    confine(state, new)
}

/// The nearest state to `state` that has everything inside the court, and a speed that a match
/// can have.
pub(super) fn confine(mut state: State, rules: &Rules) -> State {
    state.ball.x = state.ball.x.clamp(rules.radius, rules.width - rules.radius);
    state.ball.y = rules.ball_span.clamp(state.ball.y);
    state.paddles = Side::BOTH.map(|side| rules.paddles[side].span.clamp(state.paddles[side]));
    let fastest = Quantity::Velocity.read(Quantity::Velocity.range().1);
    state.ball.vx = state.ball.vx.clamp(-fastest, fastest);
    state.ball.vy = state.ball.vy.clamp(-fastest, fastest);
    if state.in_rally() && state.ball.vx == 0 {
        state.ball.vx = 1;
    }
    state
}
