//! The shortest and the longest steps that a game can take.

use ponglab::sim::{Event, Game, Input, Phase, Side, State, Tick};

use crate::support::{STILL, hold, rally, tuned};

/// A live edit can leave the ball on a wall, still heading into it.
fn on_the_wall(x: f64) -> Game {
    rally(tuned(""), [x, 7.0, -400.0, -100.0], [48.0, 300.0])
}

#[test]
fn no_ticks_change_nothing() {
    let (mut advanced, mut coasted) = (on_the_wall(400.0), on_the_wall(400.0));
    advanced.advance(STILL, 0);
    coasted.coast(STILL, 0);
    assert_eq!([advanced.state(), coasted.state()], [on_the_wall(400.0).state(); 2]);
}

#[test]
fn a_ball_that_is_leaving_a_paddle_is_returned_if_the_two_still_meet() {
    let returns = |words: &str, [y, vy]: [f64; 2], paddle: f64, input: Input| {
        let mut game = rally(tuned(words), [44.0, y, -60.0, vy], [paddle, 300.0]);
        hold(&mut game, [input, Input::Stay], 50).into_iter().any(Event::is_hit)
    };
    assert!(!returns("", [200.0, -120.0], 270.0, Input::Stay));
    assert!(returns("", [12.0, -120.0], 80.0, Input::Stay), "off the wall");
    assert!(returns("ball.gravity=2000", [200.0, -120.0], 270.0, Input::Stay), "by falling");
    assert!(returns("", [200.0, -120.0], 270.0, Input::Up), "by the paddle's chase");
}

#[test]
fn a_heavy_paddle_that_slides_through_its_target_returns_the_ball_beyond() {
    let params = tuned("paddle.stop_time=1000");
    let at_rest = rally(params.clone(), [44.0, 200.0, -60.0, 0.0], [300.0; 2]);
    let paddle_speeds = [-at_rest.rules().paddles[0].speed, 0];
    let mut game = Game::resume(params, 0, State { paddle_speeds, ..*at_rest.state() });
    assert!(hold(&mut game, [Input::To(300), Input::Stay], 50).into_iter().any(Event::is_hit));
}

/// Taken tick by tick, this would run for minutes.
#[test]
fn a_year_of_play_is_one_step() {
    let params = tuned("court.width=4000 paddle.height=600 ball.speed=30 ball.speedup=0");
    let mut game = rally(params, [2000.0, 300.0, 30.0, 0.0], [300.0; 2]);
    game.advance(STILL, Tick::MAX);
    let Phase::Rally { returns } = game.state().phase else { panic!("the rally has ended") };
    // The ball crosses 3,910 px between the faces, at a quarter of a pixel a tick.
    assert!(returns.abs_diff(Tick::MAX / (3910 * 4)) <= 1, "{returns}");
    assert_eq!((game.state().tick, game.leap(&STILL, 1, &mut |_| {})), (Tick::MAX, 0));
}

#[test]
fn a_state_that_no_match_reaches_still_has_one_meaning() {
    let mut ball = on_the_wall(100.0).state().ball;
    ball.vx = 0;
    assert_eq!(ball.heading(), Side::Right);
    assert_eq!(on_the_wall(100.0).rules().to_goal(&ball), 693 * ponglab::sim::units::PIXEL);
    let drawn = State { phase: Phase::Over, score: [3, 3], ..*on_the_wall(100.0).state() };
    assert_eq!(drawn.winner(), None);
}
