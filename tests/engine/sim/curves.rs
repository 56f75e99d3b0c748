//! Gravity and curve.

use ponglab::sim::units::{to_px, to_px_per_second_squared};
use ponglab::sim::{Event, Game, Input, Phase, Tick};
use proptest::prelude::*;

use crate::support::arbitrary::{cases, input, params};
use crate::support::{STILL, assert_near, changed, hold, next_event, rally, tuned, velocity};

fn height(game: &Game) -> f64 {
    to_px(game.state().ball.y)
}

fn spin(game: &Game) -> f64 {
    to_px_per_second_squared(game.state().ball.spin)
}

#[test]
fn gravity_pulls_the_ball_along_a_parabola() {
    for gravity in [720.0, -720.0] {
        let params = tuned(&format!("ball.gravity={gravity}"));
        let mut game = rally(params, [100.0, 300.0, 240.0, -120.0], [300.0; 2]);
        assert_eq!(hold(&mut game, STILL, 60), []);
        assert_near(height(&game), 300.0 - 60.0 + gravity / 8.0);
        assert_eq!(velocity(&game), [240.0, -120.0 + gravity / 2.0]);
    }
}

/// A ball dropped from 100 px in a long court.
fn dropped(words: &str) -> Game {
    rally(tuned(&format!("court.width=4000 {words}")), [50.0, 100.0, 30.0, 0.0], [300.0; 2])
}

#[test]
fn a_bouncing_ball_keeps_coming_back_to_its_height() {
    let mut game = dropped("ball.gravity=1440");
    assert!(hold(&mut game, STILL, 12_000).len() > 50);
    let heights = (0..240).map(|_| {
        game.advance(STILL, 1);
        height(&game)
    });
    assert!((heights.fold(f64::MAX, f64::min) - 100.0).abs() < 0.2);
}

#[test]
fn a_ball_on_a_dead_floor_comes_to_roll_and_a_paddle_lifts_it_again() {
    let mut game =
        dropped("ball.gravity=1440 ball.wall_gain=-50 ball.speed=30 ball.max_speed=2000");
    assert!((3..8).contains(&hold(&mut game, STILL, 1200).len()));
    assert_eq!((height(&game), velocity(&game)), (593.0, [30.0, 0.0]));
    assert_eq!(hold(&mut game, STILL, 1200), []);
    game.retune(changed(game.params(), "ball.speed=600"));
    game.retune(changed(game.params(), "bounce.model=Segments bounce.angles=[-45]"));
    assert!(next_event(&mut game, [Input::Down; 2]).is_hit());
    game.advance(STILL, 20);
    assert!(height(&game) < 560.0);
}

/// Taken tick by tick, this would run for minutes.
#[test]
fn a_year_of_rolling_is_one_step() {
    let court = "court.width=4000 paddle.height=600 paddle.stop_time=500 bounce.model=Mirror";
    let params = tuned(&format!("{court} ball.speed=30 ball.max_speed=30 ball.gravity=5000"));
    let mut game = rally(params, [2000.0, 592.0, 30.0, 0.0], [300.0; 2]);
    game.advance(STILL, Tick::MAX);
    let Phase::Rally { returns } = game.state().phase else { panic!("the rally has ended") };
    assert!(returns.abs_diff(Tick::MAX / (3910 * 4)) <= 1, "{returns}");
}

/// The game just after the left paddle, holding `input`, has returned a level ball straight back.
fn returned(words: &str, input: Input) -> Game {
    let params = tuned(&format!("bounce.model=Mirror ball.speedup=0 {words}"));
    let mut game = rally(params, [47.0, 300.0, -480.0, 0.0], [300.0; 2]);
    assert!(next_event(&mut game, [input, Input::Stay]).is_hit());
    game
}

#[test]
fn a_moving_paddle_bends_the_ball_its_way_in_proportion() {
    let half_speed = Input::Glide { y: 600, px_per_second: 300 };
    for (curve, input, expected) in [
        (100, Input::Down, 288.0),
        (100, Input::Up, -288.0),
        (50, Input::Down, 144.0),
        (100, half_speed, 144.0),
        (100, Input::Stay, 0.0),
        (0, Input::Down, 0.0),
    ] {
        let mut game = returned(&format!("ball.curve={curve}"), input);
        assert_near(spin(&game), expected);
        game.advance(STILL, 120);
        assert_near(height(&game), 300.0 + expected / 2.0);
    }
}

#[test]
fn a_wall_or_a_still_paddle_ends_the_spin() {
    let mut game = returned("ball.curve=100", Input::Down);
    assert_eq!(hold(&mut game, STILL, 175), [Event::Wall]);
    assert_eq!(spin(&game), 0.0);
    let mut game = returned("ball.curve=30 right.paddle_height=400", Input::Down);
    assert!(next_event(&mut game, STILL).is_hit());
    assert_eq!(spin(&game), 0.0);
}

#[test]
fn an_edit_of_the_curve_changes_the_spin_in_flight() {
    let mut game = returned("ball.curve=100", Input::Down);
    for (curve, expected) in [(25, 72.0), (0, 0.0)] {
        game.retune(changed(game.params(), &format!("ball.curve={curve}")));
        assert_near(spin(&game), expected);
    }
}

#[test]
fn a_bent_flight_is_traced_back_along_its_curve() {
    let start = rally(tuned("ball.gravity=720"), [100.0, 300.0, 240.0, -120.0], [300.0; 2]);
    let flight = start.flight().unwrap();
    assert_eq!(flight.after(60).traced_back(60).ball(), flight.ball());
}

proptest! {
    #![proptest_config(cases(300))]

    /// The court's width at a 24th of the serve's speed is the longest that a crossing can take.
    #[test]
    fn every_flight_ends_in_a_return_or_a_point(params in params(), seed: u64, input in input()) {
        let mut game = Game::new(params, seed);
        let speed = game.params().get("ball.speed".parse().unwrap()).as_number().unwrap();
        let longest = (to_px(game.rules().width) / speed * 24.0 * 120.0) as Tick + 1200;
        for _ in 0..30 {
            let ticks = game.leap(&[input; 2], Tick::MAX, &mut |_| {});
            prop_assert!(ticks <= longest);
        }
    }
}
