//! How inputs move the paddles.

use ponglab::sim::units::to_px;
use ponglab::sim::{Game, Input, Inputs, Tick};

use crate::support::tuned;

/// Where the paddles are after `ticks`. By default they start at 300 and move 5 px a tick.
fn paddles_after(words: &str, inputs: Inputs, ticks: Tick) -> [f64; 2] {
    let mut game = Game::new(tuned(words), 1);
    game.advance(inputs, ticks);
    game.state().paddles.map(to_px)
}

#[test]
fn keys_move_a_paddle_at_its_speed_until_it_meets_the_wall() {
    assert_eq!(paddles_after("", [Input::Up, Input::Down], 3), [285.0, 315.0]);
    assert_eq!(paddles_after("", [Input::Up, Input::Down], 100), [48.0, 552.0]);
}

#[test]
fn a_target_is_approached_under_the_speed_limit_and_not_overshot() {
    assert_eq!(paddles_after("", [Input::To(0), Input::To(312)], 3), [285.0, 312.0]);
}

#[test]
fn a_glide_goes_at_its_own_speed_or_the_paddles_if_that_is_less() {
    let glide = |px_per_second| Input::Glide { y: 500, px_per_second };
    assert_eq!(paddles_after("", [glide(60), glide(6000)], 4), [302.0, 320.0]);
}

#[test]
fn a_paddle_with_no_speed_stays() {
    assert_eq!(paddles_after("paddle.speed=0", [Input::Up, Input::To(9)], 100), [300.0; 2]);
}

#[test]
fn handicaps_scale_one_sides_speed_and_height() {
    let words = "left.paddle_speed=50 right.paddle_height=200";
    assert_eq!(paddles_after(words, [Input::Up; 2], 4), [290.0, 280.0]);
    assert_eq!(paddles_after(words, [Input::Up; 2], 110), [48.0, 96.0]);
}

#[test]
fn a_handicap_cannot_make_a_paddle_taller_than_the_court() {
    let words = "paddle.height=400 left.paddle_height=400";
    assert_eq!(paddles_after(words, [Input::Up; 2], 100), [300.0, 200.0]);
}
