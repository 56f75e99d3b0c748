//! The shortest and the longest steps that a game can take.

use ponglab::sim::{Game, Phase, Side, State, Tick};

use crate::support::{STILL, rally, tuned};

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
