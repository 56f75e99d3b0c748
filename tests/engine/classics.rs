//! Each classic preset plays by the figures of the game that it follows.

use std::collections::BTreeSet;

use ponglab::params::{Param, PlayerKind, Players, Preset, Value};
use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Input, Side, State, Tick};

use crate::support::{
    STILL, assert_near, changed, degrees_down, hold, next_event, preset, rally, speed, velocity,
};
use crate::typed::Typed;

/// A classic's figures, in px, px/s and ticks.
struct MatchStats {
    court: [f64; 2],
    ball_size: f64,
    ball_speed: f64,
    /// Width, then height.
    paddle: [f64; 2],
    margin: f64,
    paddle_speeds: [f64; 2],
    countdown: Tick,
    /// In degrees from the right, clockwise, to two decimals.
    serves: &'static [f64],
    /// The score at which a match between a scorer and a player at 0 ends.
    to_win: Option<u32>,
    left: PlayerKind,
}

const DIAGONALS: &[f64] = &[-135.0, -45.0, 45.0, 135.0];

/// Measures each figure from what the game does, not from its parameters.
fn check(id: &str, figures: &MatchStats) {
    let Preset { params, players, .. } = Preset::built_in(id).unwrap();
    assert_eq!(players, Some(Players { left: figures.left, right: PlayerKind::KEYS }));
    let fresh = |seed| Game::new(params.clone(), seed);
    let centre = figures.court.map(|length| length / 2.0);

    let serves = (0..200).map(|seed| {
        let mut game = fresh(seed);
        next_event(&mut game, STILL);
        assert_eq!([game.state().ball.x, game.state().ball.y].map(to_px), centre);
        assert_eq!(game.state().tick, figures.countdown);
        assert_near(speed(&game), figures.ball_speed);
        (libm::atan2(velocity(&game)[1], velocity(&game)[0]).to_degrees() * 100.0).round() as i32
    });
    let serves = serves.collect::<BTreeSet<_>>().into_iter().map(|a| f64::from(a) / 100.0);
    assert_eq!(serves.collect::<Vec<_>>(), figures.serves);

    let mut game = fresh(1);
    hold(&mut game, [Input::Up; 2], 12);
    for side in Side::BOTH {
        let moved = centre[1] - to_px(game.state().paddles[side]);
        assert_near(moved * 10.0, figures.paddle_speeds[side]);
    }
    hold(&mut game, [Input::Up; 2], 140);
    assert_near(to_px(game.state().paddles[Side::Right]) * 2.0, figures.paddle[1]);

    // A ball that moves a tenth of a pixel a tick shows where the paddle's face and the goal are.
    let creep = |y: f64| {
        let mut game = rally(params.clone(), [100.0, y, -12.0, 0.0], [centre[1]; 2]);
        let event = next_event(&mut game, STILL);
        (event.is_hit(), (1000.0 - f64::from(game.state().tick)) / 10.0 - figures.ball_size / 2.0)
    };
    assert_eq!(creep(centre[1]), (true, figures.margin + figures.paddle[0]));
    assert_eq!(creep(20.0), (false, 0.0));
    assert_eq!(params.number(Param::PaddleWidth), figures.paddle[0]);

    let ends_at = (1..200).find(|points| game.rules().ends_at([*points, 0]));
    assert_eq!(ends_at, figures.to_win);
}

fn colours(id: &str) -> [String; 6] {
    use Param::{LookBall, LookCourt, LookLeft, LookNet, LookRight, LookScore};
    let all = [LookCourt, LookBall, LookLeft, LookRight, LookScore, LookNet];
    all.map(|param| preset(id).get(param).bare())
}

fn shape(id: &str) -> Value {
    preset(id).get(Param::LookBallShape).clone()
}

/// The net's width, and the gap between its dashes.
fn net(id: &str) -> [f64; 2] {
    [Param::LookNetWidth, Param::LookNetGap].map(|param| preset(id).number(param))
}

const WHITE_ON_BLACK: [&str; 6] =
    ["#000000", "#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff"];

/// The game after the left paddle, holding `input`, returns a ball `below` its centre.
fn returned(id: &str, [vx, vy]: [f64; 2], below: f64, input: Input) -> Game {
    let mut game = rally(preset(id), [0.0; 4], [0.0; 2]);
    let x = to_px(game.rules().paddle_face + game.rules().radius);
    game = rally(preset(id), [x, 120.0 + below, -vx, vy], [120.0; 2]);
    assert!(next_event(&mut game, [input; 2]).is_hit());
    game
}

/// The ball's speed at the serve and after each return, between paddles that fill their sides.
fn rally_speeds(id: &str, returns: usize) -> Vec<f64> {
    let height = preset(id).number(Param::CourtHeight);
    let mut game = Game::new(changed(&preset(id), &format!("paddle.height={height}")), 1);
    let mut speed_after_next = |_| {
        next_event(&mut game, STILL);
        speed(&game).round()
    };
    (0..=returns).map(&mut speed_after_next).collect()
}

fn assert_serves_go_to_the_loser(id: &str) {
    for seed in 0..20 {
        let mut game = Game::new(preset(id), seed);
        let scorer = loop {
            if let Event::Point(side) = next_event(&mut game, [Input::Up; 2]) {
                break side;
            }
        };
        assert_eq!(game.coming_serve().unwrap().0.heading(), scorer.other());
    }
}

#[test]
fn blocks_bounces_plainly_and_is_a_tenth_faster_every_ten_points() {
    let figures = MatchStats {
        court: [1000.0, 700.0],
        ball_size: 20.0,
        ball_speed: 424.26,
        paddle: [20.0, 58.33],
        margin: 15.0,
        paddle_speeds: [300.0; 2],
        countdown: 1,
        serves: DIAGONALS,
        to_win: None,
        left: PlayerKind::KEYS,
    };
    check("blocks", &figures);
    assert_eq!(velocity(&returned("blocks", [300.0, 300.0], 25.0, Input::Up)), [300.0, 300.0]);
    for (score, expected) in [([4, 5], 424.26), ([5, 5], 466.69), ([3, 17], 513.35)] {
        let state = State { score, ..*Game::new(preset("blocks"), 1).state() };
        let (serve, _) = Game::resume(preset("blocks"), 1, state).coming_serve().unwrap();
        assert_near(serve.px_per_second(), expected);
    }
    assert_eq!(colours("blocks")[..4], WHITE_ON_BLACK[..4]);
    assert_eq!(colours("blocks")[4..], ["#808080"; 2]);
    assert_eq!((shape("blocks"), net("blocks")), (Value::Choice("Square"), [20.0, 35.0]));
}

#[test]
fn smooth_counts_down_from_three_and_a_moving_paddle_sends_the_ball_its_way() {
    let figures = MatchStats {
        court: [848.0, 565.0],
        ball_size: 30.0,
        ball_speed: 593.97,
        paddle: [10.0, 140.0],
        margin: 10.0,
        paddle_speeds: [420.0; 2],
        countdown: 360,
        serves: DIAGONALS,
        to_win: None,
        left: PlayerKind::Follower,
    };
    check("smooth", &figures);
    assert_eq!(velocity(&returned("smooth", [420.0; 2], 40.0, Input::Stay)), [420.0, 420.0]);
    assert_eq!(velocity(&returned("smooth", [420.0; 2], 40.0, Input::Up)), [420.0, -420.0]);
    assert_eq!(colours("smooth")[0], "#1f1f1f");
    assert_eq!(colours("smooth")[1..], ["#c8c8c8"; 5]);
    assert_eq!((shape("smooth"), net("smooth")), (Value::Choice("Round"), [1.0, 0.0]));
    assert_eq!(*preset("smooth").get(Param::LookScorePlace), Value::Choice("Middle"));
}

#[test]
fn pocket_has_a_slow_follower_serves_to_the_loser_and_gains_at_each_return() {
    let figures = MatchStats {
        court: [400.0, 300.0],
        ball_size: 16.0,
        ball_speed: 300.0,
        paddle: [10.0, 60.0],
        margin: 10.0,
        paddle_speeds: [180.0, 360.0],
        countdown: 1,
        serves: &[-143.13, -36.87, 36.87, 143.13],
        to_win: Some(5),
        left: PlayerKind::Follower,
    };
    check("pocket", &figures);
    assert_serves_go_to_the_loser("pocket");
    assert_eq!(rally_speeds("pocket", 3), [300.0, 315.0, 331.0, 347.0]);
    assert_near(degrees_down(&returned("pocket", [240.0, 180.0], -25.0, Input::Up)), 36.87);
    let expected = ["#000000", "#ffa500", "#ffffff", "#00ffff", "#ffffff", "#333344"];
    assert_eq!(colours("pocket"), expected);
    assert_eq!((shape("pocket"), net("pocket")), (Value::Choice("Round"), [2.0, 0.0]));
}

#[test]
fn angled_serves_only_downward_and_recentres_the_paddles() {
    let figures = MatchStats {
        court: [800.0, 600.0],
        ball_size: 20.0,
        ball_speed: 900.0,
        paddle: [20.0, 100.0],
        margin: 0.0,
        paddle_speeds: [900.0; 2],
        countdown: 240,
        serves: &[15.0, 45.0, 60.0, 120.0, 135.0, 150.0],
        to_win: None,
        left: PlayerKind::KEYS,
    };
    check("angled", &figures);
    assert_eq!(velocity(&returned("angled", [720.0, 540.0], -40.0, Input::Up)), [720.0, 540.0]);
    let mut game = Game::new(preset("angled"), 1);
    while !next_event(&mut game, [Input::Up; 2]).is_point() {}
    hold(&mut game, STILL, 1);
    assert_eq!(game.state().paddles.map(to_px), [300.0; 2]);
    assert_eq!(colours("angled"), WHITE_ON_BLACK);
    assert_eq!((shape("angled"), net("angled")), (Value::Choice("Square"), [4.0, 20.0]));
}

#[test]
fn versus_nudges_the_ball_by_120_at_a_paddles_end_as_far_as_720() {
    let figures = MatchStats {
        court: [800.0, 600.0],
        ball_size: 15.0,
        ball_speed: 509.12,
        paddle: [15.0, 90.0],
        margin: 30.0,
        paddle_speeds: [420.0; 2],
        countdown: 1,
        serves: DIAGONALS,
        to_win: None,
        left: PlayerKind::KEYS,
    };
    check("versus", &figures);
    for (vy, below, after) in [(360.0, 45.0, 480.0), (360.0, -22.5, 300.0), (660.0, 45.0, 720.0)] {
        assert_eq!(velocity(&returned("versus", [360.0, vy], below, Input::Stay)), [360.0, after]);
    }
    assert_eq!(colours("versus"), WHITE_ON_BLACK);
    assert_eq!((shape("versus"), net("versus")), (Value::Choice("Square"), [4.0, 30.0]));
    assert_eq!(preset("versus").number(Param::LookNetDash), 10.0);
}

#[test]
fn arcade_has_eight_segments_and_is_faster_at_the_4th_and_12th_return() {
    let figures = MatchStats {
        court: [374.0, 246.0],
        ball_size: 4.0,
        ball_speed: 130.0,
        paddle: [4.0, 15.0],
        margin: 40.0,
        paddle_speeds: [600.0; 2],
        countdown: 204,
        serves: &[-170.0, -155.0, -25.0, -10.0, 10.0, 25.0, 155.0, 170.0],
        to_win: Some(11),
        left: PlayerKind::KEYS,
    };
    check("arcade", &figures);
    assert_serves_go_to_the_loser("arcade");
    assert!(Game::new(preset("arcade"), 1).rules().ends_at([11, 10]));
    assert_eq!(rally_speeds("arcade", 14), [&[130.0; 4][..], &[182.0; 8], &[255.0; 3]].concat());
    // The machine's lines a frame, for a ball that crosses at 130 px/s.
    let lines = [-7, -5, -3, -1, 1, 3, 5, 7].map(|sixteenths| {
        let below = f64::from(sixteenths) * 15.0 / 16.0;
        let [vx, vy] = velocity(&returned("arcade", [120.0, 50.0], below, Input::Stay));
        (vy / vx * 130.0 / 60.0).round()
    });
    assert_eq!(lines, [-3.0, -2.0, -1.0, 0.0, 0.0, 1.0, 2.0, 3.0]);
    assert_eq!(colours("arcade"), WHITE_ON_BLACK);
    assert_eq!((shape("arcade"), net("arcade")), (Value::Choice("Square"), [1.0, 4.0]));
}
