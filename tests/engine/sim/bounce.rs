//! How the ball leaves a paddle.

use ponglab::sim::{Event, Game, Input, Side};

use crate::support::{STILL, assert_near, degrees_down, next_event, rally, speed, tuned, velocity};

/// The game just after the left paddle, holding `input`, returns a ball that already touches it at
/// `offset`, from -1 at its top to 1 at its bottom. There is no speed-up unless `words` set one.
#[track_caller]
fn returned(words: &str, [vx, vy]: [f64; 2], offset: f64, input: Input) -> Game {
    let params = tuned(&format!("ball.speedup=0 {words}"));
    let mut game = rally(params, [45.0, 300.0 + 48.0 * offset, -vx, vy], [300.0; 2]);
    let offset = (offset.clamp(-1.0, 1.0) * 100.0).round() as i8;
    assert_eq!(next_event(&mut game, [input; 2]), Event::Hit { side: Side::Left, offset });
    game
}

#[track_caller]
fn assert_velocity(game: &Game, [vx, vy]: [f64; 2]) {
    assert_near(velocity(game)[0], vx);
    assert_near(velocity(game)[1], vy);
}

#[test]
fn mirror_reverses_x_only_wherever_it_hits() {
    for offset in [-1.0, 0.0, 0.4] {
        let game = returned("bounce.model=Mirror", [360.0, 270.0], offset, Input::Down);
        assert_eq!(velocity(&game), [360.0, 270.0]);
    }
}

#[test]
fn aim_sets_the_angle_by_the_offset_and_keeps_the_speed() {
    for (offset, degrees) in [(-1.1, -60.0), (-0.5, -30.0), (0.0, 0.0), (0.25, 15.0), (1.0, 60.0)] {
        let game = returned("bounce.max_angle=60", [360.0, 270.0], offset, Input::Stay);
        assert_near(degrees_down(&game), degrees);
        assert_near(speed(&game), 450.0);
    }
}

#[test]
fn nudge_adds_vertical_speed_by_the_offset() {
    for (offset, vy) in [(-1.0, 70.0), (0.0, 270.0), (0.5, 370.0)] {
        let words = "bounce.model=Nudge bounce.nudge=200";
        assert_velocity(&returned(words, [360.0, 270.0], offset, Input::Stay), [360.0, vy]);
    }
}

#[test]
fn a_nudge_stops_at_the_vertical_cap() {
    let words = "bounce.model=Nudge bounce.max_vertical=300";
    assert_velocity(&returned(words, [360.0, 270.0], 1.0, Input::Stay), [360.0, 300.0]);
    assert_velocity(&returned(words, [360.0, -270.0], -1.0, Input::Stay), [360.0, -300.0]);
}

#[test]
fn a_nudge_steepens_the_ball_to_75_degrees_at_most_and_keeps_to_the_top_speed() {
    let words = "bounce.model=Nudge bounce.nudge=20000 ball.max_speed=600";
    let game = returned(words, [360.0, 270.0], -1.0, Input::Stay);
    assert_near(degrees_down(&game), -75.0);
    assert_near(speed(&game), 600.0);
}

#[test]
fn a_nudge_leaves_a_ball_that_is_already_steeper_as_it_is() {
    let game = returned("bounce.model=Nudge", [60.0, 480.0], 1.0, Input::Stay);
    assert_velocity(&game, [60.0, 480.0]);
}

#[test]
fn a_nudge_leaves_the_ball_at_least_half_of_the_serves_speed() {
    let game = returned("bounce.model=Nudge bounce.nudge=420", [150.0, 420.0], -1.0, Input::Stay);
    assert_velocity(&game, [225.0, 0.0]);
}

#[test]
fn segments_share_the_paddle_evenly_from_top_to_bottom() {
    let words = "bounce.model=Segments bounce.angles=[-40,-10,5,20,70]";
    let cases = [(-1.1, -40), (-0.61, -40), (-0.59, -10), (-0.19, 5), (0.0, 5), (0.19, 5)];
    for (offset, degrees) in cases.into_iter().chain([(0.21, 20), (0.61, 70), (1.1, 70)]) {
        let game = returned(words, [360.0, 270.0], offset, Input::Stay);
        assert_near(degrees_down(&game), degrees.into());
        assert_near(speed(&game), 450.0);
    }
}

#[test]
fn a_hit_between_two_segments_falls_inward_and_on_the_centre_goes_the_balls_way() {
    let words = "bounce.model=Segments bounce.angles=[-40,-10,20,70]";
    let cases = [(-0.5, 270, -10), (0.5, -270, 20), (0.0, -270, -10), (0.0, 270, 20), (0.0, 0, 20)];
    for (offset, vy, degrees) in cases {
        let game = returned(words, [360.0, vy.into()], offset, Input::Stay);
        assert_near(degrees_down(&game), degrees.into());
    }
}

#[test]
fn spin_turns_the_ball_by_its_share_of_the_paddles_motion_and_keeps_its_speed() {
    // Half of the paddle's 600 px/s, on 400 px/s across, is a 3-4-5 triangle.
    let words = "bounce.model=Mirror bounce.spin=50";
    assert_velocity(&returned(words, [400.0, 0.0], 0.0, Input::Down), [320.0, 240.0]);
    assert_velocity(&returned(words, [400.0, 0.0], 0.0, Input::Up), [320.0, -240.0]);
    assert_velocity(&returned(words, [400.0, 0.0], 0.0, Input::Stay), [400.0, 0.0]);
}

#[test]
fn spin_steepens_the_ball_to_75_degrees_at_most() {
    let game = returned("bounce.spin=100 paddle.speed=20000", [400.0, 0.0], 0.0, Input::Down);
    assert_near(degrees_down(&game), 75.0);
}

#[test]
fn steer_sends_the_ball_the_way_of_a_moving_paddle_only() {
    let cases = [(270.0, Input::Up, -270.0), (-270.0, Input::Down, 270.0)];
    for (before, input, after) in cases.into_iter().chain([(-270.0, Input::Stay, -270.0)]) {
        let game = returned("bounce.model=Mirror bounce.steer=true", [360.0, before], 0.0, input);
        assert_velocity(&game, [360.0, after]);
    }
}

/// The ball's speed after the serve and after each return, between paddles that cannot miss.
#[track_caller]
fn assert_rally_speeds(words: &str, speeds: &[f64]) {
    let walls = "paddle.height=600 bounce.model=Mirror ball.speed=400 ball.speedup=50";
    let mut game = Game::new(tuned(&format!("{walls} {words}")), 1);
    for expected in speeds {
        next_event(&mut game, STILL);
        assert_near(speed(&game), *expected);
    }
}

#[test]
fn each_return_speeds_the_ball_up_as_far_as_the_top_speed() {
    assert_rally_speeds("ball.max_speed=1000", &[400.0, 600.0, 900.0, 1000.0, 1000.0]);
}

#[test]
fn a_top_speed_below_the_serves_never_slows_the_ball() {
    assert_rally_speeds("ball.max_speed=100", &[400.0, 400.0, 400.0]);
}

#[test]
fn only_the_listed_returns_speed_the_ball_up() {
    let words = "ball.speedup_when=ListedReturns ball.speedup_returns=[3,1]";
    assert_rally_speeds(words, &[400.0, 600.0, 600.0, 900.0, 900.0]);
}

#[test]
fn speed_ups_by_points_leave_returns_alone() {
    assert_rally_speeds("ball.speedup_when=Points ball.speedup_points=1", &[400.0; 3]);
}
