//! When the ball and a paddle touch.

use std::cell::Cell;

use ponglab::params::Param;
use ponglab::sim::units::{from_px_per_second_squared, to_px};
use ponglab::sim::{Event, Game, Input, Side};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::invariants::paddle_height;
use super::reference::check_approach;
use crate::support::arbitrary::{cases, input, params};
use crate::support::{STILL, assert_near, hold, next_event, rally, tuned, velocity};
use crate::typed::Typed;

#[test]
fn a_touch_is_a_return_and_a_miss_is_a_point_as_the_reference_has_it() {
    let speed = prop_oneof![30.0..1500.0, 1500.0..20_000.0, Just(20_000.0)];
    let flight = (any::<bool>(), speed, -85.0..=85.0_f64);
    let place = (0.0..1.3, -0.1..1.1_f64, -3.0..3.0);
    let (returns, points) = (Cell::new(0), Cell::new(0));
    let spin = prop_oneof![3 => Just(0.0), 1 => -3000.0..3000.0, 1 => -36_000.0..=36_000.0];
    let approaches = (params(), input(), flight, place, (spin, -1.0..=1.0));
    let result = TestRunner::new(cases(2500)).run(&approaches, |approach| {
        let (params, input, flight, place, (spin, pace)) = approach;
        let ((leftward, speed, degrees), (depth, level, aside)) = (flight, place);
        let number = |param| params.number(param);
        let (side, size) = (Side::BOTH[usize::from(!leftward)], number(Param::BallSize));
        // From just short of the goal to a little before the paddle, and near the paddle's height.
        let face = number(Param::PaddleMargin) + number(Param::PaddleWidth);
        let from_goal = size / 2.0 + 0.2 + depth * face;
        let x = [from_goal, number(Param::CourtWidth) - from_goal][side];
        let y = level.clamp(0.0, 1.0) * number(Param::CourtHeight);
        let paddle = y + aside * (paddle_height(&params, side, [0, 0]) + size) / 2.0;
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let ball = [x, y, speed * cos * side.direction() as f64, speed * sin];
        let game = rally(params, ball, [paddle; 2]);
        let mut state = *game.state();
        state.ball.spin = from_px_per_second_squared(spin);
        state.paddle_speeds[side] = (pace * game.rules().paddles[side].speed as f64) as i64;
        if let Some(event) = check_approach(Game::resume(game.params().clone(), 1, state), input) {
            let count = if event.is_hit() { &returns } else { &points };
            count.set(count.get() + 1);
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(returns.get() > 700 && points.get() > 700, "{returns:?} returns, {points:?} points");
}

// By default the left paddle spans x 24 to 38 and is 96 tall, and the ball is 14 across.

#[test]
fn a_corner_that_just_touches_is_returned_and_one_a_hair_further_is_not() {
    let outcome = |y| next_event(&mut rally(tuned(""), [90.0, y, -600.0, 0.0], [300.0; 2]), STILL);
    assert_eq!(outcome(355.0), Event::Hit { side: Side::Left, offset: 100 });
    assert_eq!(outcome(245.0), Event::Hit { side: Side::Left, offset: -100 });
    assert_eq!(outcome(355.0001), Event::Point(Side::Right));
    assert_eq!(outcome(244.9999), Event::Point(Side::Right));
}

#[test]
fn a_ball_that_reaches_the_face_as_a_tick_ends_is_returned_on_that_tick() {
    let mut game = rally(tuned(""), [95.0, 300.0, -600.0, 0.0], [300.0; 2]);
    assert!(next_event(&mut game, STILL).is_hit());
    assert_eq!((game.state().tick, to_px(game.state().ball.x)), (10, 45.0));
}

#[test]
fn the_rest_of_the_tick_is_flown_after_a_return() {
    let mut game = rally(tuned("ball.speedup=0"), [47.0, 300.0, -600.0, 0.0], [300.0; 2]);
    hold(&mut game, STILL, 1);
    assert_near(to_px(game.state().ball.x), 48.0);
}

#[test]
fn a_paddle_returns_with_its_end_until_the_ball_is_wholly_past() {
    let outcome = |x| {
        let mut game = rally(tuned(""), [x, 355.0, -120.0, 0.0], [300.0; 2]);
        next_event(&mut game, [Input::Down; 2])
    };
    assert_eq!(outcome(17.0), Event::Hit { side: Side::Left, offset: 100 });
    assert_eq!(outcome(16.9999), Event::Point(Side::Right));
}

#[test]
fn a_paddle_that_sweeps_across_the_ball_within_a_tick_returns_it() {
    let params = tuned("paddle.speed=20000 paddle.height=4 ball.size=2");
    let mut game = rally(params, [30.0, 380.0, -60.0, 0.0], [300.0; 2]);
    let events = hold(&mut game, [Input::Down; 2], 1);
    assert_eq!(events, [Event::Hit { side: Side::Left, offset: 100 }]);
}

#[test]
fn a_ball_that_heads_away_passes_through_the_paddle_behind_it() {
    let mut game = rally(tuned(""), [10.0, 300.0, 600.0, 0.0], [300.0; 2]);
    assert_eq!(hold(&mut game, STILL, 60), []);
    assert_eq!(velocity(&game), [600.0, 0.0]);
}

#[test]
fn one_tick_can_hold_many_returns() {
    let narrow = "court.width=200 paddle.margin=74 ball.speed=19800 bounce.model=Mirror";
    let params = tuned(&format!("{narrow} ball.speedup=0"));
    // The ball has 10 px to fly in, and flies 165 px a tick.
    let mut game = rally(params, [99.0, 300.0, 19_800.0, 0.0], [300.0; 2]);
    assert_eq!(hold(&mut game, STILL, 1).len(), 16);
}

#[test]
fn a_wall_turns_the_ball_on_the_tick_that_it_arrives() {
    let mut game = rally(tuned(""), [400.0, 27.0, 120.0, -1200.0], [300.0; 2]);
    assert_eq!(hold(&mut game, STILL, 1), []);
    assert_eq!(hold(&mut game, STILL, 1), [Event::Wall]);
    assert_eq!((to_px(game.state().ball.y), velocity(&game)), (7.0, [120.0, 1200.0]));
}

#[test]
fn one_tick_can_hold_many_walls() {
    let params = tuned("court.height=150 ball.size=100");
    let mut game = rally(params, [400.0, 75.0, 1800.0, 19_200.0], [75.0; 2]);
    assert_eq!(hold(&mut game, STILL, 1), [Event::Wall; 3]);
    assert_eq!(to_px(game.state().ball.y), 65.0);
}
