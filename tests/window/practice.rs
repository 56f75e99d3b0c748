//! Learning from a miss: the line that says why, retries, the drill and the game-over card.

use egui::Key;
use ponglab::launch::Launch;
use ponglab::params::Players;
use ponglab::sim::{Event, Side, State};

use crate::driver::*;

/// Every serve goes to the left, and past a paddle that stays in the middle.
const PAST_THE_LEFT: [&str; 3] = ["serve.angles=[160]", "serve.mirror=false", "serve.delay=0.5"];

fn missing(home: &tempfile::TempDir, more: &[&str]) -> Window {
    let mut window = Window::open(home, play(Players::default(), &[&PAST_THE_LEFT, more].concat()));
    window.until(|window| window.state().score[Side::Right] == 1);
    window
}

/// Holds Down for long enough to meet that serve, and lets the ball arrive.
fn return_the_ball(window: &mut Window) {
    let sent = window.tick();
    window.send([key(Key::S, true)]);
    window.until(|window| window.state().paddles[Side::Left] > 3_900_000);
    window.send([key(Key::S, false)]);
    window.until(|window| window.state().ball.vx > 0 && window.tick() > sent);
}

#[test]
fn a_lost_point_is_explained_for_a_while_unless_that_is_turned_off() {
    let home = folder();
    let mut window = missing(&home, &[]);
    window.expect("Late by 124 ms");
    window.expect("Backspace retries that ball");
    window.click("Settings");
    window.click("Say why a point was lost");
    window.press(Key::Escape);
    assert!(!window.shows("Late by"));
}

#[test]
fn the_computers_misses_are_not_explained() {
    let home = folder();
    let set = [&PAST_THE_LEFT[..], &["paddle.speed=0"]].concat();
    let mut window = Window::open(&home, play(Players::AI, &set));
    window.until(|window| window.state().score[Side::Right] == 1);
    let tick = window.tick();
    window.press(Key::Backspace);
    assert!(!window.shows("Out of reach") && window.tick() > tick);
}

#[test]
fn one_key_sends_the_missed_ball_again_and_again_and_failed_tries_leave_no_files() {
    let home = folder();
    let mut window = missing(&home, &[]);
    let mut tries: Vec<State> = Vec::new();
    for _ in 0..3 {
        window.press(Key::Backspace);
        window.expect("Get ready");
        tries.push(window.state());
        window.until(|window| window.state().score[Side::Right] == 1);
    }
    window.press(Key::Backspace);
    return_the_ball(&mut window);

    let replays = window.close();
    let [played, branch] = [None, Some(60)].map(|from| {
        replays.iter().find(|it| it.about.source.as_ref().map(|it| it.tick) == from).unwrap()
    });
    assert_eq!(tries, [played.checkpoints[0].state; 3]);
    assert_eq!((replays.len(), played.end.score, branch.returns()), (2, [0, 1], 1));
    assert!(
        home.path().join("replays").join(&branch.about.source.as_ref().unwrap().replay).is_file()
    );
}

#[test]
fn the_ball_that_lost_the_match_can_be_retried() {
    let home = folder();
    let mut window = missing(&home, &["score.to_win=1"]);
    window.expect("Being late cost you 1 point, by 124 ms.");
    for _ in 0..2 {
        window.press(Key::Backspace);
        assert_eq!(window.state().score, [0, 0]);
        window.until(|window| window.shows("The computer wins"));
    }
    window.press(Key::Space);
    assert!(window.tick() < 60, "Space is a rematch");
    assert_eq!(window.close().iter().filter(|it| it.about.source.is_some()).count(), 1);
}

#[test]
fn retries_of_several_balls_leave_the_match_and_one_branch_whose_card_counts_every_miss() {
    let home = folder();
    let mut window = missing(&home, &["score.to_win=3"]);
    for points in 2..=3 {
        window.press(Key::Backspace);
        window.until(|window| window.state().score[Side::Right] == points);
    }
    window.expect("Being late cost you 3 points");
    window.press(Key::R);
    assert!(window.tick() < 60, "R starts a new match");
    let scores: Vec<_> = window.close().iter().map(|it| it.end.score[Side::Right]).collect();
    assert!(scores == [1, 3] || scores == [3, 1], "{scores:?}");
}

#[test]
fn after_taking_over_r_goes_back_to_that_moment() {
    let home = folder();
    let source = ai_match(1);
    let mut window = Window::watching(&home, &source, 700);
    window.press(Key::Enter);
    window.press(Key::Space);
    window.frames(30);
    window.press(Key::R);
    assert_eq!(window.state(), *source.seek(700).state());
    window.until(|window| window.tick() > 710);
    let [branch] = &window.close()[..] else { panic!("only the last try is kept") };
    assert_eq!(branch.about.source.as_ref().unwrap().replay, "source.ron");
}

#[test]
fn a_win_offers_the_next_difficulty() {
    let home = folder();
    let set =
        ["serve.angles=[20]", "serve.mirror=false", "right.paddle_speed=10", "score.to_win=1"];
    let mut window = Window::open(&home, play(Players::default(), &set));
    window.until(|window| window.shows("You win"));
    window.click_on("Move up to Hard");
    assert_eq!((window.value("right.skill").as_str(), window.state().score), ("75", [0, 0]));
}

#[test]
fn a_drill_serves_the_latest_misses_counts_the_returns_and_saves_nothing() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.settle();
    assert!(window.is_disabled("Drill"));
    drop(window);

    let mut window = missing(&home, &["score.to_win=2"]);
    window.until(|window| window.shows("The computer wins"));
    window.click("Title screen");
    window.settle();
    window.click("Drill");
    window.expect("Ball 1 of 2");
    return_the_ball(&mut window);
    window.until(|window| window.shows("Ball 2 of 2"));
    window.until(|window| window.shows("You returned 1 of 2"));
    assert!(!window.shows("retries"));
    window.press(Key::Space);
    window.expect("Ball 1 of 2");
    window.press(Key::Escape);
    window.choose("Who plays left", "AI");
    window.choose("Who plays right", "Keys");
    window.press(Key::Escape);
    window.click("Drill");
    assert!(window.state().ball.vx > 0, "the ball comes to the side that they are on now");
    let [played] = &window.close()[..] else { panic!("a drill is no match") };
    assert!(!played.events().any(Event::is_hit));
}

#[test]
fn slow_motion_is_noted_in_the_replay() {
    for (key, is_slowed) in [(Key::OpenBracket, true), (Key::Space, false)] {
        let home = folder();
        let mut window = missing(&home, &[]);
        window.press(key);
        window.frames(10);
        assert_eq!(window.close()[0].about.slowed, is_slowed);
    }
}
