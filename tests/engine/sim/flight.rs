//! The ball's coming flight, and what walls do to it.

use ponglab::sim::{Event, Game};
use proptest::prelude::*;

use crate::support::arbitrary::{cases, params};
use crate::support::{
    STILL, assert_near, degrees_down, hold, next_event, rally, speed, tuned, velocity,
};

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_flight_is_where_the_game_then_goes(params in params(), seed: u64) {
        let mut game = Game::new(params, seed);
        prop_assert!(game.flight().is_none());
        next_event(&mut game, STILL);
        let served = game.clone();
        let (flight, rules) = (served.flight().unwrap(), served.rules());
        let arrival = flight.arrival();
        // On its last tick the ball may just touch the paddle.
        let ticks = arrival.ticks.saturating_sub(1);
        let events = hold(&mut game, STILL, ticks);
        prop_assert_eq!(game.state().ball, flight.after(ticks).ball());
        prop_assert_eq!(arrival.ball, flight.after(arrival.ticks).ball());
        let short_by = rules.to_goal(&arrival.ball) - rules.paddle_face;
        prop_assert!((0..arrival.ball.vx.abs()).contains(&short_by));
        let last_walls = game.flight().unwrap().arrival().walls;
        prop_assert_eq!(events, vec![Event::Wall; (arrival.walls - last_walls) as usize]);
    }
}

/// The game just after a ball with this velocity has met the top wall.
fn off_the_wall(words: &str, [vx, vy]: [f64; 2]) -> Game {
    let mut game = rally(tuned(words), [400.0, 7.5, vx, vy], [300.0; 2]);
    assert_eq!(hold(&mut game, STILL, 1), [Event::Wall]);
    game
}

#[test]
fn a_wall_changes_only_the_vertical_speed_by_its_gain() {
    for (gain, vy) in [(-50, 120.0), (0, 240.0), (25, 300.0)] {
        let game = off_the_wall(&format!("ball.wall_gain={gain}"), [360.0, -240.0]);
        assert_eq!(velocity(&game), [360.0, vy]);
    }
}

#[test]
fn a_wall_keeps_the_ball_between_half_the_serves_speed_and_the_top_speed_and_within_75_degrees() {
    assert_near(speed(&off_the_wall("ball.wall_gain=-50", [120.0, -240.0])), 225.0);
    assert_near(speed(&off_the_wall("ball.wall_gain=50", [840.0, -960.0])), 1400.0);
    assert_near(degrees_down(&off_the_wall("ball.wall_gain=50", [120.0, -360.0])), 75.0);
}
