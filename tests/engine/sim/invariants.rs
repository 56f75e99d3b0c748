//! What holds for any tuning, inputs and live edits. Tests are built with overflow checks, so each
//! of these also shows that nothing overflows.

use ponglab::params::{Param, Params};
use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Side};
use proptest::prelude::*;

use crate::support::arbitrary::{Script, cases, fitted, script};
use crate::support::{STILL, hold, speed, tuned, velocity};
use crate::typed::Typed;

/// Plays `script` tick by tick, and shows `watch` the game after each edit and each tick.
fn watch_each_tick(script: &Script, mut watch: impl FnMut(&Game, &[Event])) {
    let mut game = Game::new(script.params.clone(), script.seed);
    for step in &script.steps {
        game.retune(fitted(game.params(), &step.edit));
        watch(&game, &[]);
        for _ in 0..step.ticks {
            let events = hold(&mut game, step.inputs, 1);
            watch(&game, &events);
        }
    }
}

/// A paddle's height in px at this score, worked out apart from the simulation.
pub fn paddle_height(params: &Params, side: Side, score: [u32; 2]) -> f64 {
    let share = params.number(side.params().paddle_height) / 100.0;
    let behind = (f64::from(score[side.other()]) - f64::from(score[side])).max(0.0);
    let grown = 1.0 + behind * params.number(Param::PaddleCatchUp) / 100.0;
    (params.number(Param::PaddleHeight) * share * grown).min(params.number(Param::CourtHeight))
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn leaping_equals_stepping(script in script()) {
        let mut leaping = Game::new(script.params, script.seed);
        let mut stepping = leaping.clone();
        for step in script.steps {
            let params = fitted(leaping.params(), &step.edit);
            leaping.retune(params.clone());
            stepping.retune(params);
            let mut silent = leaping.clone();
            silent.advance(step.inputs, step.ticks);
            let leapt = hold(&mut leaping, step.inputs, step.ticks);
            let stepped = (0..step.ticks).flat_map(|_| hold(&mut stepping, step.inputs, 1));
            prop_assert_eq!(leapt, stepped.collect::<Vec<_>>());
            prop_assert_eq!(leaping.state(), stepping.state());
            prop_assert_eq!(silent.state(), stepping.state());
        }
    }

    #[test]
    fn a_resumed_game_is_the_game_that_it_came_from(script in script()) {
        watch_each_tick(&script, |game, events| {
            if !events.is_empty() {
                let resumed = Game::resume(game.params().clone(), game.seed(), *game.state());
                assert_eq!(resumed.state(), game.state());
                assert_eq!(resumed.rules().paddles, game.rules().paddles);
            }
        });
    }

    #[test]
    fn the_ball_and_paddles_stay_in_the_court(script in script()) {
        watch_each_tick(&script, |game, _| {
            let (params, state) = (game.params(), game.state());
            let inside = |centre, size: f64, court| {
                let (centre, court) = (to_px(centre), params.number(court));
                (centre - court / 2.0).abs() + size / 2.0 < court / 2.0 + 0.001
            };
            let size = params.number(Param::BallSize);
            assert!(inside(state.ball.x, size, Param::CourtWidth), "{state:?}");
            assert!(inside(state.ball.y, size, Param::CourtHeight), "{state:?}");
            for side in Side::BOTH {
                let height = paddle_height(params, side, state.score);
                let drawn = 2.0 * to_px(game.rules().paddles[side].half_height);
                assert!((drawn - height).abs() < 0.001, "{drawn} px, not {height}");
                assert!(inside(state.paddles[side], height, Param::CourtHeight), "{state:?}");
            }
        });
    }

    #[test]
    fn returns_alternate_and_the_last_to_return_takes_the_point(script in script()) {
        let (mut last_to_return, mut score) = (None, [0, 0]);
        watch_each_tick(&script, |game, events| {
            for event in events {
                match *event {
                    Event::Serve => last_to_return = None,
                    Event::Hit { side, .. } => assert_ne!(last_to_return.replace(side), Some(side)),
                    Event::Point(side) => {
                        assert_ne!(last_to_return, Some(side.other()));
                        score[side] += 1;
                    }
                    Event::Wall => {}
                }
            }
            let head_start = |side: Side| game.params().number(side.params().head_start) as u32;
            if !game.state().is_over() || !events.is_empty() {
                assert_eq!(game.state().score, Side::BOTH.map(|it| score[it] + head_start(it)));
            }
        });
    }

    #[test]
    fn the_ball_never_stalls_or_passes_its_top_speed(script in script()) {
        watch_each_tick(&script, |game, _| {
            let number = |param| game.params().number(param);
            let top = number(Param::BallSpeed).max(number(Param::BallMaxSpeed));
            if game.state().in_rally() && game.rules().bends_flight() {
                // Only the speed across is the paddles' doing. The least is at 85 degrees.
                let [across, down] = velocity(game).map(f64::abs);
                assert!(across > number(Param::BallSpeed) * 0.49 / 15.0, "{:?}", game.state());
                assert!(across < top + 0.05 && down <= 20_001.0, "{:?}", game.state());
            } else if game.state().in_rally() {
                assert!(speed(game) < top + 0.05, "{:?}", game.state());
                // A fifteenth is a little less than the cosine of 85 degrees.
                let ball = game.state().ball;
                assert!(ball.vx.abs() as f64 > ball.speed() / 15.0, "{ball:?}");
                assert!(speed(game) > number(Param::BallSpeed) * 0.49, "{ball:?}");
            }
        });
    }
}

#[test]
fn the_longest_leap_at_the_extremes_ends_on_its_tick() {
    let slow = "court.width=4000 court.height=3000 ball.speed=30 serve.angles=[85] serve.delay=10";
    let fast_paddles = "paddle.speed=20000 left.paddle_speed=400 score.to_win=0";
    let mut game = Game::new(tuned(&format!("{slow} {fast_paddles}")), u64::MAX);
    game.advance([ponglab::sim::Input::Down; 2], u32::MAX);
    assert_eq!(game.state().tick, u32::MAX);
    assert_eq!(hold(&mut game, STILL, 0), []);
}
