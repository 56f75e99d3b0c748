//! The follower moves in long strokes, and must still go where one that decides on every tick goes.

use ponglab::params::{Param, Params, PlayerKind, Players};
use ponglab::sim::units::to_px;
use ponglab::sim::{Game, Side};

use super::manner::left_path;
use crate::support::{HOUR, STILL, autoplay, changed, hold, preset, rally, tuned};
use crate::typed::Typed;

const LEFT_FOLLOWER: Players = Players { left: PlayerKind::Follower, right: PlayerKind::KEYS };

/// A long approach to the left goal, off several walls.
fn approach(params: &Params, vy: f64) -> Game {
    let middle = params.number(Param::CourtHeight) / 2.0;
    rally(changed(params, "court.width=4000"), [3900.0, middle, -400.0, vy], [middle; 2])
}

/// The path of a paddle that on every tick moves toward where the ball was `lag` ticks ago.
fn naive_path(mut game: Game, lag: usize, ticks: usize) -> Vec<f64> {
    let paddle = game.rules().paddles[Side::Left];
    let (step, top, bottom) =
        (to_px(paddle.speed), to_px(paddle.span.top), to_px(paddle.span.bottom));
    let (mut y, mut seen) = (to_px(game.state().paddles[0]), vec![to_px(game.state().ball.y); lag]);
    let mut follow = |tick: usize| {
        hold(&mut game, STILL, 1);
        seen.push(to_px(game.state().ball.y));
        y += (seen[tick].clamp(top, bottom) - y).clamp(-step, step);
        y
    };
    (0..ticks).map(&mut follow).collect()
}

/// The widest gap to the naive path, at the lag for which that is least.
fn nearest_naive(game: &Game, lags: std::ops::RangeInclusive<usize>) -> (f64, usize) {
    let path = left_path(game.clone(), LEFT_FOLLOWER, 1000);
    let widest_gap = |lag| {
        let naive = naive_path(game.clone(), lag, path.len());
        (naive.iter().zip(&path).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max), lag)
    };
    lags.map(widest_gap).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// Two ticks of the ball's climb, and the pixel that inputs are rounded to.
fn leeway(vy: f64) -> f64 {
    vy.abs() / 60.0 + 1.0
}

#[test]
fn with_no_lag_it_keeps_to_the_path_of_a_follower_that_decides_on_every_tick() {
    for id in ["default", "smooth", "pocket", "arcade"] {
        for vy in [15.0, -90.0, 179.0, -240.0, 420.0, 650.0, -1200.0] {
            let game = approach(&changed(&preset(id), "left.reaction=0"), vy);
            let (gap, _) = nearest_naive(&game, 0..=0);
            assert!(gap <= leeway(vy), "{id} at {vy} px/s: {gap} px");
        }
    }
}

#[test]
fn with_a_lag_it_keeps_to_the_path_of_one_that_sees_the_ball_that_late() {
    for id in ["default", "smooth", "pocket"] {
        for vy in [-90.0, 179.0, 420.0] {
            let game = approach(&changed(&preset(id), "left.reaction=200"), vy);
            // Its lag varies from one approach to the next, around the 24 ticks that are set.
            let (gap, lag) = nearest_naive(&game, 14..=34);
            assert!(gap <= leeway(vy), "{id} at {vy} px/s, {lag} ticks: {gap} px");
        }
    }
}

#[test]
fn it_chases_the_ball_away_from_where_it_will_arrive() {
    // The ball goes down to the wall by tick 70, and comes back to arrive at y 43.
    let game = rally(tuned(""), [745.0, 300.0, -415.0, 500.0], [300.0; 2]);
    let path = left_path(game, LEFT_FOLLOWER, 80);
    assert!(path.is_sorted() && path[79] > 500.0, "{path:?}");
}

#[test]
fn even_the_best_follower_can_be_beaten_on_the_presets_that_have_one() {
    for id in ["smooth", "pocket"] {
        let params = changed(&preset(id), "left.skill=100 right.skill=100 score.to_win=0");
        let mut game = Game::new(params, 1);
        autoplay(&mut game, Players { left: PlayerKind::Follower, right: PlayerKind::Ai }, HOUR);
        assert!(game.state().score[Side::Right] >= 10, "{id}: {:?}", game.state().score);
    }
}
