use egui::{Key, vec2};
use ponglab::gui::Tone;
use ponglab::launch::Launch;
use ponglab::params::{Param, PlayerKind, Players};

use crate::driver::*;
use crate::typed::Typed;

#[test]
fn a_match_is_played_tuned_and_on_disk_when_the_window_closes() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.press(Key::Space);
    window.until(|window| window.state().in_rally());
    window.send([key(Key::W, true)]);
    let speed = window.state().ball.px_per_second();
    window.drag_along("ball.speed slider", 0.3, 0.1);
    assert!(window.state().ball.px_per_second() < speed * 0.7, "the ball in flight slows at once");
    assert!(window.scene().paddles[0] < 250.0, "the key went on working through the drag");
    window.drag_along("paddle.height slider", 0.3, 0.9);
    window.enter("serve.angles", "15, 45");
    window.choose("Difficulty right", "Hard");
    let (params, end) = (window.app().params(), window.state());

    let [replay] = &window.close()[..] else { panic!("one match was played") };
    assert_eq!((replay.tuning.latest(), replay.end), (&params, end));
    assert_eq!(params.list(Param::ServeAngles), [15.0, 45.0]);
    assert_eq!(params.number(Param::RightSkill), 75.0);
    let watching = Window::watching(&folder(), replay, end.tick);
    assert_eq!((watching.state(), watching.app().params()), (end, params));
}

#[test]
fn the_match_behind_the_title_runs_but_is_not_recorded() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.until(|window| window.tick() > 300);
    window.expect("Left: W/S");
    assert!(window.beeps.try_recv().is_err());
    assert!(window.close().is_empty());
}

#[test]
fn the_title_sets_mode_difficulty_and_preset_by_pointer_alone() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Mouse");
    window.click("Expert");
    window.choose("Preset to play", "Default");
    assert_eq!(window.value("right.skill"), "100");
    window.choose("Preset to play", "Pocket");
    window.click("Start");
    window.frames(10);
    let replay = window.close().remove(0);
    assert_eq!(
        replay.about.players,
        Players { left: PlayerKind::Follower, right: PlayerKind::MOUSE }.into()
    );
    assert_eq!(
        (&*replay.about.preset, replay.tuning.initial().number(Param::CourtWidth)),
        ("Pocket", 400.0)
    );
}

#[test]
fn game_over_shows_the_figures_saves_the_match_and_offers_replay_and_rematch() {
    let home = folder();
    let mut window = Window::open(
        &home,
        play(Players::default(), &["score.to_win=1", "paddle.height=4", "serve.delay=0"]),
    );
    window.until(|window| window.state().is_over());
    window.expect("longest rally");
    assert_eq!(replays_in(&home.path().join("replays"))[0].end, window.state());

    window.click("Watch the replay");
    assert!((1..30).contains(&window.tick()));
    window.press(Key::Escape);
    window.click("Rematch");
    assert_eq!(window.state().score, [0, 0]);
    let replays = window.close();
    assert_eq!(replays.len(), 2);
    assert_ne!(replays[0].seed, replays[1].seed);
}

#[test]
fn space_pauses_r_restarts_and_escape_leads_to_the_title() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.serve();
    window.press(Key::Space);
    let paused_at = window.tick();
    window.frames(10);
    assert_eq!(window.tick(), paused_at);
    window.press(Key::R);
    assert!((1..paused_at).contains(&window.tick()));
    window.serve();
    window.press(Key::Escape);
    window.expect("Paused");
    window.press(Key::Escape);
    window.expect("PONG LAB");
    assert_eq!(window.close().len(), 2);
}

#[test]
fn returns_walls_and_points_sound_unless_muted() {
    let home = folder();
    let set = [
        "serve.angles=[60]",
        "ball.speed=1500",
        "serve.delay=0",
        "score.to_win=0",
        "left.skill=100",
    ];
    let mut window = Window::open(&home, play(Players::AI, &set));
    let mut heard = std::collections::BTreeSet::new();
    for _ in 0..600 {
        window.frames(1);
        heard.extend(
            window
                .beeps
                .try_iter()
                .inspect(|beep| assert_eq!(beep.volume, 0.6))
                .map(|beep| beep.tone),
        );
    }
    assert_eq!(Vec::from_iter(heard), [Tone::Wall, Tone::Return, Tone::Point]);
    window.press(Key::M);
    window.frames(120);
    assert_eq!(window.beeps.try_iter().count(), 0);
}

#[test]
fn a_key_hides_the_panels_and_gives_the_court_the_window() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.press(Key::H);
    assert!(!window.shows("ball.speed"));
    assert_eq!(window.rect("Court, 0 to 0").size(), LARGE);
    window.press(Key::H);
    assert_ne!(window.rect("Court, 0 to 0").size(), vec2(LARGE.x, LARGE.y));
}
