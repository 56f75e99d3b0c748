//! What an edit does to a game in progress.

use ponglab::sim::units::to_px;
use ponglab::sim::{Event, Game, Side};

use crate::support::{STILL, assert_near, changed, hold, rally, speed, tuned, velocity};

/// A ball at 900 px/s, which is twice the serve's speed, after an edit.
fn edited(words: &str) -> Game {
    let mut game = rally(tuned(""), [200.0, 450.0, -720.0, 540.0], [60.0, 400.0]);
    game.retune(changed(game.params(), words));
    game
}

fn places(game: &Game) -> [f64; 4] {
    let state = game.state();
    [state.ball.x, state.ball.y, state.paddles[0], state.paddles[1]].map(to_px)
}

#[test]
fn a_new_ball_speed_scales_the_ball_in_flight() {
    assert_eq!(velocity(&edited("ball.speed=225")), [-360.0, 270.0]);
    assert_eq!(velocity(&edited("ball.speed=675")), [-1080.0, 810.0]);
}

#[test]
fn the_top_speed_caps_the_ball_in_flight_but_not_below_the_serves() {
    assert_near(speed(&edited("ball.speed=1000")), 1400.0);
    assert_near(speed(&edited("ball.max_speed=600")), 600.0);
    assert_near(speed(&edited("ball.max_speed=100")), 450.0);
}

#[test]
fn other_edits_leave_the_ball_and_paddles_as_they_are() {
    for words in ["ball.max_speed=5000", "ball.max_speed=901", "bounce.spin=50", "left.skill=0"] {
        assert_eq!(edited(words).state(), edited("").state(), "{words}");
    }
}

#[test]
fn a_resized_court_keeps_everything_in_its_relative_place() {
    let game = edited("court.width=1600 court.height=900");
    assert_eq!(places(&game), [400.0, 675.0, 90.0, 600.0]);
    assert_eq!(velocity(&game), [-720.0, 540.0]);
}

#[test]
fn whatever_grows_is_moved_to_stay_inside_the_court() {
    assert_eq!(places(&edited("paddle.height=500")), [200.0, 450.0, 250.0, 350.0]);
    for (x, y, expected) in [(10.0, 590.0, [50.0, 550.0]), (790.0, 10.0, [750.0, 50.0])] {
        let mut game = rally(tuned(""), [x, y, 450.0, 0.0], [300.0; 2]);
        game.retune(tuned("ball.size=100"));
        assert_eq!(places(&game)[..2], expected);
    }
}

#[test]
fn a_paddle_grown_onto_the_ball_returns_it_once() {
    let mut game = rally(tuned(""), [30.0, 150.0, -450.0, 0.0], [300.0; 2]);
    game.retune(tuned("paddle.height=600"));
    assert_eq!(hold(&mut game, STILL, 60), [Event::Hit { side: Side::Left, offset: -50 }]);
}

#[test]
fn a_ball_grown_onto_the_goal_scores_on_the_next_tick() {
    let mut game = rally(tuned(""), [10.0, 100.0, -450.0, 0.0], [500.0; 2]);
    game.retune(tuned("ball.size=60"));
    assert_eq!(hold(&mut game, STILL, 1), [Event::Point(Side::Right)]);
}

#[test]
fn a_countdown_cut_below_the_time_waited_serves_on_the_next_tick_at_the_new_speed() {
    let mut game = Game::new(tuned("serve.delay=5"), 1);
    hold(&mut game, STILL, 300);
    game.retune(tuned("serve.delay=1 ball.speed=800"));
    assert_eq!(velocity(&game), [0.0; 2]);
    assert_eq!(hold(&mut game, STILL, 1), [Event::Serve]);
    assert_near(speed(&game), 800.0);
}

#[test]
fn a_resumed_rally_with_no_speed_across_still_moves_across() {
    assert!(velocity(&rally(tuned(""), [400.0, 300.0, 0.0, 450.0], [300.0; 2]))[0] > 0.0);
}
