//! A return that differs, though the ball came as recorded and the paddle is where it was.

use super::finding::{Finding, Gap};
use super::kind::ChangeKind::{Paddle, Return, Serve};
use super::kind::Kinds;
use super::path::{Meeting, ROUNDING, is_at_wall};
use super::step::Step;
use crate::sim::units::PIXEL;
use crate::sim::{Ball, Event, Side, Tick};

/// A paddle that moved this shortly before a return may have reached its place at another time.
const SETTLING_TICKS: Tick = 12;

/// It is the paddle's fault if that touches the ball elsewhere or at another time, and else the
/// bounce's. `side` and `offset` are those of the step's first recorded return.
pub(super) fn examine_return(step: &Step<'_>, side: Side, offset: i8) -> Finding {
    let Step { events, recorded, early, before, now, .. } = step;
    let (None, Some(&Event::Hit { offset: offset_now, .. })) = (early, now.events.first()) else {
        return Finding::unless(Paddle, step.flight_causes(), Gap::default());
    };
    let (mut ball, mut ball_now) = (recorded.ball, now.state.ball);
    let is_alone = events.len() == 1 && now.events.len() == 1;
    let shift = (Meeting::of(before, ball).x - Meeting::of(before, ball_now).x).abs();
    let px = if is_alone && shift > ROUNDING { shift / PIXEL as f64 } else { 0.0 };
    if offset != offset_now || px > 0.0 {
        let gap = Gap { px, offset: offset.abs_diff(offset_now).into(), ..Gap::default() };
        return Finding::unless(Paddle, step.flight_causes(), gap);
    }

    let is_at_wall = is_at_wall(before.rules(), ball) || now.meets_wall;
    if is_at_wall {
        // Only one of the two may have bounced yet.
        (ball.vy, ball_now.vy) = (ball.vy.abs(), ball_now.vy.abs());
    }
    let is_unclear = !is_alone || is_at_wall || offset.unsigned_abs() == 100;
    let unless = if is_unclear || is_within_offset_rounding(step, side) {
        step.flight_causes().with(Paddle)
    } else {
        // A bent flight can come to the same place at another speed.
        let causes =
            if before.rules().bends_flight() { step.flight_causes() } else { Kinds::default() };
        causes.with_if(Paddle, has_just_moved(step, side))
    };
    // Under gravity a return makes up lost speed, which it counts from the serve's.
    let unless = unless.with_if(Serve, before.rules().gravity != 0);
    let gap = if is_alone { Gap::in_velocity(ball, ball_now) } else { Gap::default() };
    Finding { kind: Return, unless, model: Some(before.rules().model), gap }
}

/// Whether today's bounce gives the recorded return at some offset that rounds the same.
fn is_within_offset_rounding(step: &Step<'_>, side: Side) -> bool {
    let Step { recorded, before, now, .. } = step;
    let percent = before.rules().reach(side) / 100 + 1;
    let mut balls = vec![now.state.ball];
    for shift in [-percent, percent] {
        let mut state = *before.state();
        state.ball.y += shift;
        balls.push(step.last_tick_from(state).state.ball);
    }
    let is_among = |measure: fn(&Ball) -> f64| {
        let value = measure(&recorded.ball);
        balls.iter().any(|ball| measure(ball) <= value + ROUNDING)
            && balls.iter().any(|ball| measure(ball) >= value - ROUNDING)
    };
    is_among(|ball| ball.vy as f64) && is_among(Ball::speed)
}

fn has_just_moved(step: &Step<'_>, side: Side) -> bool {
    let Step { recorded, stretch, .. } = step;
    let earlier = stretch.seek(recorded.tick.saturating_sub(SETTLING_TICKS));
    earlier.state().paddles[side] != recorded.paddles[side]
}
