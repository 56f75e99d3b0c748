//! The countdown, and where serves go.

use std::collections::BTreeMap;

use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Input, Side};

use crate::support::{STILL, assert_near, hold, next_event, speed, tuned, velocity};

/// A match that goes on for ever, with paddles that start out of the way of a slanting serve.
fn unguarded(words: &str) -> Game {
    Game::new(tuned(&format!("score.to_win=0 paddle.height=4 {words}")), 7)
}

/// Plays to the next serve, and gives the side that took the point before it.
fn next_serve(game: &mut Game) -> Option<Side> {
    let mut scorer = None;
    loop {
        match next_event(game, STILL) {
            Event::Serve => return scorer,
            Event::Point(side) => scorer = Some(side),
            _ => {}
        }
    }
}

/// How often each direction comes in 2,000 serves, in whole degrees from -179 to 180.
fn directions(words: &str) -> BTreeMap<i32, u32> {
    // Every return slants, or a flat serve would go to and fro for ever.
    let mut game = unguarded(&format!("bounce.model=Segments bounce.angles=[20] {words}"));
    let mut counts = BTreeMap::new();
    for _ in 0..2000 {
        next_serve(&mut game);
        assert_near(speed(&game), 450.0);
        let [vx, vy] = velocity(&game);
        *counts.entry(libm::atan2(vy, vx).to_degrees().round() as i32).or_default() += 1;
    }
    counts
}

#[track_caller]
fn assert_evenly(counts: &BTreeMap<i32, u32>, expected: &[i32]) {
    assert_eq!(counts.keys().copied().collect::<Vec<_>>(), expected);
    let even = 2000 / expected.len() as u32;
    assert!(counts.values().all(|count| count.abs_diff(even) < even / 5), "{counts:?}");
}

#[test]
fn a_mirrored_angle_stands_evenly_for_its_three_reflections() {
    let counts = directions("serve.angles=[15,140]");
    assert_evenly(&counts, &[-165, -140, -40, -15, 15, 40, 140, 165]);
}

#[test]
fn unmirrored_angles_are_played_as_written() {
    let counts = directions("serve.mirror=false serve.angles=[0,-45,85,180,200,300,-250,-330]");
    assert_evenly(&counts, &[-160, -60, -45, 0, 30, 85, 110, 180]);
}

#[test]
fn the_serve_leaves_the_centre_when_the_countdown_ends() {
    for (delay, tick) in [("0", 1), ("0.5", 60), ("10", 1200)] {
        let mut game = Game::new(tuned(&format!("serve.delay={delay}")), 1);
        assert_eq!(next_event(&mut game, STILL), Event::Serve);
        let state = game.state();
        assert_eq!((state.tick, to_px(state.ball.x), to_px(state.ball.y)), (tick, 400.0, 300.0));
    }
}

#[test]
fn the_countdown_tells_the_serve_that_comes_and_when() {
    let mut game = unguarded("");
    hold(&mut game, STILL, 50);
    let (ball, ticks) = game.coming_serve().unwrap();
    assert_eq!(ticks, 70);
    assert_eq!(hold(&mut game, STILL, ticks), [Event::Serve]);
    assert_eq!((game.state().ball, game.coming_serve()), (ball, None));
}

#[test]
fn a_serve_depends_on_its_number_and_not_on_the_play_before_it() {
    let [mut idle, mut busy] = ["", "paddle.height=90 serve.delay=3"].map(unguarded);
    for _ in 0..20 {
        next_serve(&mut idle);
        next_serve(&mut busy);
        assert_eq!(idle.state().ball, busy.state().ball);
    }
    assert_ne!(idle.state().tick, busy.state().tick);
}

#[test]
fn serves_can_go_to_the_loser_or_the_winner_of_the_last_point() {
    for (toward, to_scorer) in [("Loser", false), ("Winner", true)] {
        let mut game = unguarded(&format!("serve.toward={toward}"));
        next_serve(&mut game);
        for _ in 0..20 {
            let scorer = next_serve(&mut game).unwrap();
            assert_eq!(game.state().ball.heading() == scorer, to_scorer);
        }
    }
}

#[test]
fn serves_get_faster_every_few_points_as_far_as_the_top_speed() {
    let by_points = "ball.speedup_when=Points ball.speedup_points=2 ball.speedup=50";
    let mut game = unguarded(&format!("{by_points} ball.speed=400 ball.max_speed=1000"));
    for expected in [400.0, 400.0, 600.0, 600.0, 900.0, 900.0, 1000.0] {
        next_serve(&mut game);
        assert_near(speed(&game), expected);
    }
}

#[test]
fn recentring_moves_the_paddles_once_after_each_point() {
    for (recentre, expected) in [(true, [310.0; 2]), (false, [12.0; 2])] {
        let mut game = unguarded(&format!("serve.recentre={recentre} serve.angles=[0]"));
        while !next_event(&mut game, [Input::Up; 2]).is_point() {}
        hold(&mut game, [Input::Down; 2], 1);
        hold(&mut game, [Input::Down; 2], 1);
        assert_eq!(game.state().paddles.map(to_px), expected);
    }
}
