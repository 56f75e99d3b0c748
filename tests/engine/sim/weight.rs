//! Paddles that take time to speed up and to stop.

use ponglab::sim::units::{PIXEL, to_px, to_px_per_second};
use ponglab::sim::{Game, Input, Side, State};
use proptest::prelude::*;

use crate::support::arbitrary::{cases, input, params};
use crate::support::{STILL, changed, rally, tuned};

/// The left paddle at 100 px in a tall court, and a ball that takes minutes to come.
fn at_rest(words: &str) -> Game {
    let params = tuned(&format!("court.height=3000 {words}"));
    rally(params, [400.0, 300.0, 1.0, 0.0], [100.0; 2])
}

/// The left paddle's speed in px/s after `ticks` more of `input`.
fn speed_after(game: &mut Game, input: Input, ticks: u32) -> f64 {
    game.advance([input, Input::Stay], ticks);
    to_px_per_second(game.state().paddle_speeds[0]).round()
}

#[test]
fn every_input_speeds_up_evenly_in_its_time_and_stops_in_its_own() {
    for input in [Input::Down, Input::To(2900), Input::Glide { y: 2900, px_per_second: 9000 }] {
        let mut game = at_rest("paddle.accel_time=500 paddle.stop_time=250");
        assert_eq!(
            [30, 29, 1, 50].map(|it| speed_after(&mut game, input, it)),
            [300.0, 590.0, 600.0, 600.0]
        );
        assert_eq!(
            [15, 14, 1].map(|it| speed_after(&mut game, Input::Stay, it)),
            [300.0, 20.0, 0.0]
        );
    }
}

#[test]
fn a_time_of_0_is_at_once() {
    let mut game = at_rest("paddle.stop_time=250");
    assert_eq!(speed_after(&mut game, Input::Down, 1), 600.0);
    let mut game = at_rest("paddle.accel_time=500");
    speed_after(&mut game, Input::Down, 60);
    assert_eq!(speed_after(&mut game, Input::Up, 1), -10.0);
}

#[test]
fn a_key_runs_the_paddle_into_the_wall_which_stops_it_dead() {
    let mut game = at_rest("paddle.stop_time=2000");
    assert_eq!([10, 1, 1].map(|it| speed_after(&mut game, Input::Up, it)), [-600.0, -240.0, 0.0]);
    assert_eq!(to_px(game.state().paddles[0]), 48.0);
}

#[test]
fn a_target_too_near_to_stop_at_is_passed_once_and_then_kept() {
    let mut game = at_rest("paddle.stop_time=500");
    speed_after(&mut game, Input::Down, 20);
    let speeds: Vec<_> = (0..240).map(|_| speed_after(&mut game, Input::To(210), 1)).collect();
    assert!(speeds.is_sorted_by_key(|speed| *speed <= 0.0) && speeds[29] == 300.0);
    assert_eq!((to_px(game.state().paddles[0]), speeds[239]), (210.0, 0.0));
}

#[test]
fn a_slide_that_ends_exactly_on_a_wall_turns_round_alike_in_a_leap_and_in_steps() {
    // From 600 px/s it slides 22.5 px, which is just its way to the wall.
    let game = rally(tuned("paddle.stop_time=83.3334"), [400.0, 300.0, 1.0, 0.0], [70.5; 2]);
    let state = State { paddle_speeds: [-50_000; 2], ..*game.state() };
    let mut leaping = Game::resume(game.params().clone(), 1, state);
    let mut stepping = leaping.clone();
    leaping.advance([Input::Down; 2], 12);
    for _ in 0..12 {
        stepping.advance([Input::Down; 2], 1);
    }
    assert_eq!((leaping.state(), to_px(stepping.state().paddles[0])), (stepping.state(), 63.0));
}

#[test]
fn an_edit_that_takes_the_weight_away_stops_the_slide() {
    let mut game = at_rest("paddle.stop_time=500");
    speed_after(&mut game, Input::Down, 20);
    game.retune(changed(game.params(), "paddle.stop_time=0"));
    game.advance(STILL, 20);
    assert_eq!((to_px(game.state().paddles[0]), game.state().paddle_speeds[0]), (200.0, 0));
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_paddle_sent_to_a_height_arrives_with_no_overshoot_or_jitter(
        params in params(),
        (from, to) in (0..3000_u16, 0..3000_u16),
        glide in proptest::option::of(50..2000_u16),
    ) {
        let params = changed(&params, "ball.gravity=0");
        let mut game = rally(params, [100.0, 75.0, 0.012, 0.0], [from.into(); 2]);
        let paddle = game.rules().paddles[Side::Left];
        prop_assume!(to_px_per_second(paddle.speed) >= 50.0);
        let input = glide.map_or(Input::To(to), |px_per_second| Input::Glide { y: to, px_per_second });
        let target = paddle.span.clamp(i64::from(to) * PIXEL);
        let (mut gap, mut travel, mut has_slowed) = (target - game.state().paddles[0], 0, false);
        while gap != 0 {
            game.advance([input; 2], 1);
            let left = target - game.state().paddles[0];
            let now = (gap - left) * gap.signum();
            prop_assert!(now > 0 && left * gap >= 0, "from {} to {}", gap, left);
            prop_assert!(!has_slowed || now <= travel);
            if let Some(weight) = paddle.weight {
                prop_assert!((-weight.braking..=weight.acceleration).contains(&(now - travel)));
            }
            (gap, has_slowed, travel) = (left, has_slowed || now < travel, now);
        }
        game.advance([input; 2], 1);
        prop_assert_eq!((game.state().paddles[0], game.state().paddle_speeds[0]), (target, 0));
    }

    #[test]
    fn a_paddles_leap_equals_its_steps_from_any_motion(
        params in params(),
        holds in proptest::collection::vec((input(), prop_oneof![1..40_u32, 1..400_u32]), 40),
    ) {
        let params = changed(&params, "ball.gravity=0");
        let mut leaping = rally(params, [100.0, 75.0, 0.012, 0.0], [75.0; 2]);
        let mut stepping = leaping.clone();
        for (input, ticks) in holds {
            leaping.coast([input; 2], ticks);
            for _ in 0..ticks {
                stepping.coast([input; 2], 1);
            }
            prop_assert_eq!(leaping.state(), stepping.state());
        }
    }
}
