//! Faults that other Pongs have shipped with, set up on the presets that follow their rules.

use ponglab::params::{Param, Players, Preset};
use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Input, Side};

use super::reference::check_approach;
use crate::support::{STILL, autoplay, changed, hold, next_event, preset, rally, tuned, velocity};
use crate::typed::Typed;

/// The returns and points of a ball at (40, 280) that moves (-15, 15) a frame, by top-left corners.
fn blocks_end_hit(paddle_top: f64) -> Vec<Event> {
    let paddles = [paddle_top + 58.33 / 2.0; 2];
    let mut game = rally(preset("blocks"), [50.0, 290.0, -900.0, 900.0], paddles);
    check_approach(game.clone(), Input::Stay).unwrap();
    let mut events = hold(&mut game, STILL, 60);
    events.retain(|event| event.is_hit() || event.is_point());
    events
}

#[test]
fn a_ball_that_comes_down_on_a_paddles_end_is_returned_once() {
    assert_eq!(blocks_end_hit(320.83), [Event::Hit { side: Side::Left, offset: -100 }]);
}

#[test]
fn a_ball_at_the_paddles_back_corner_is_a_return_or_a_point_and_never_both() {
    assert_eq!(blocks_end_hit(335.83), [Event::Hit { side: Side::Left, offset: -100 }]);
    assert_eq!(blocks_end_hit(340.83), [Event::Point(Side::Right)]);
}

#[test]
fn a_return_that_cuts_the_vertical_speed_at_a_wall_leaves_the_ball_in_the_court() {
    // Put 4 px past the top wall, where the paddle's top end takes away most of its speed.
    let mut game = rally(preset("versus"), [53.0, 3.5, -360.0, 110.0], [45.0; 2]);
    assert!(next_event(&mut game, STILL).is_hit());
    assert!(velocity(&game)[1].abs() < 20.0);
    for _ in 0..200 {
        assert!(hold(&mut game, STILL, 1).len() <= 1);
        assert!(to_px(game.state().ball.y) >= 7.5);
    }
}

#[test]
fn no_speed_passes_through_a_paddle() {
    for speed in [1800.0, 5000.0, 12_345.0, 20_000.0] {
        for x in 300..470 {
            let params = changed(&preset("versus"), "paddle.width=1 ball.size=2");
            let mut game = rally(params, [x.into(), 300.0, -speed, 0.0], [300.0; 2]);
            assert_eq!(next_event(&mut game, STILL), Event::Hit { side: Side::Left, offset: 0 });
        }
    }
}

#[test]
fn a_shallow_ball_comes_back_at_the_angle_that_it_went_out() {
    let params = changed(&preset("angled"), "paddle.height=600 serve.angles=[15]");
    let mut game = Game::new(params, 1);
    next_event(&mut game, STILL);
    let served = velocity(&game).map(f64::abs);
    for _ in 0..1000 {
        assert!(next_event(&mut game, STILL).is_hit());
        assert_eq!(velocity(&game).map(f64::abs), served);
    }
}

#[test]
fn shallow_serves_favour_neither_side() {
    let params = changed(&preset("angled"), "serve.angles=[15,165]");
    let mut game = Game::new(params, 1);
    autoplay(&mut game, Players::AI, 12_000_000);
    let [left, right] = game.state().score.map(f64::from);
    assert!(left + right > 5000.0 && (left / (left + right) - 0.5).abs() < 0.02, "{left}-{right}");
}

#[test]
fn a_follower_as_fast_as_the_ball_climbs_still_loses_points() {
    let Preset { params, players, .. } = Preset::built_in("pocket").unwrap();
    let params = changed(&params, "ball.speedup=0 score.to_win=0 left.skill=100");
    // The other paddle fills its side, and returns everything.
    let params = changed(&params, "paddle.height=75 left.paddle_height=80 right.paddle_height=400");
    assert_eq!(params.number(Param::BallSpeed) * 0.6, 180.0);
    let mut game = Game::new(params, 1);
    autoplay(&mut game, players.unwrap(), 1_000_000);
    assert!(game.state().score[Side::Right] >= 10, "{:?}", game.state().score);
}

#[test]
fn a_wall_and_a_paddle_in_one_tick_go_as_the_reference_has_it() {
    // The ball meets the top wall a third of the way through the tick, and the paddle after that.
    let outcomes: Vec<_> = (0..200)
        .filter_map(|step| {
            let params = tuned("paddle.height=10 ball.size=4");
            let paddles = [5.0 + f64::from(step) / 2.0; 2];
            check_approach(rally(params, [90.0, 32.0, -12_000.0, -12_000.0], paddles), Input::Stay)
        })
        .collect();
    let returns = outcomes.iter().filter(|event| event.is_hit()).count();
    // It is level with the paddle from y 22 to 40, which centres from 15 to 47 can reach.
    assert_eq!((returns, outcomes.len()), (63, 198));
}
