//! Nothing is lost: not to a crash, a second window, a full disk or a damaged file.

use std::fs;
use std::path::Path;

use egui::{Key, vec2};
use ponglab::launch::Launch;
use ponglab::params::{Params, Players};
use ponglab::replay::journal;
use ponglab::session::Session;

use crate::driver::*;

fn files_in(folder: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn after_a_panic_the_next_start_recovers_the_match_short_of_under_a_second() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.send([key(Key::W, true)]);
    window.drag_along("ball.speed slider", 0.3, 0.6);
    window.until(|window| window.tick() > 500);
    let (tick, params) = (window.tick(), window.app().params());
    crash(window);
    assert!(replays_in(&home.path().join("replays")).is_empty());

    let mut window = Window::open(&home, Launch::Title);
    window.until(|window| window.shows("Recovered a match"));
    let [replay] = &window.close()[..] else { panic!("one match was recovered") };
    assert!(tick - replay.ticks() < 120);
    assert_eq!(*replay.tuning.latest(), params);
    assert!(files_in(&home.path().join("playing")).is_empty());
}

/// Drops `window` as a panic does, which leaves its journal behind.
pub fn crash(window: Window) {
    let crash = std::panic::AssertUnwindSafe(move || {
        let _open = window;
        std::panic::resume_unwind(Box::new("a crash"));
    });
    assert!(std::panic::catch_unwind(crash).is_err());
}

#[test]
fn a_match_that_ends_before_its_first_serve_is_not_kept() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.until(|window| window.tick() > 60);
    window.press(Key::R);
    window.serve();
    window.press(Key::R);
    window.until(|window| window.tick() > 60);
    let [served] = &window.close()[..] else { panic!("one of the three had a serve") };
    assert_eq!(served.checkpoints.len(), 1);

    // As an earlier release left one.
    let mut session = Session::recorded(Params::default(), 1, Players::AI);
    session.play_to(60);
    let journal = home.path().join("playing/early.journal");
    fs::write(&journal, journal::first_line(session.replay().unwrap())).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    window.settle();
    assert!(window.close().len() == 1 && !journal.exists());
}

#[test]
fn a_second_window_leaves_a_running_match_and_the_other_tuning_alone() {
    let home = folder();
    let mut first = Window::open(&home, play(Players::default(), &[]));
    first.enter("ball.speed", "500");
    first.serve();
    let mut second = Window::open(&home, play(Players::AI, &[]));
    second.enter("ball.speed", "600");
    second.settle();
    second.serve();
    assert_eq!(second.close().len(), 1);
    first.frames(60);
    let end = first.state();
    let replays = first.close();
    assert_eq!(replays.len(), 2);
    assert!(replays.iter().any(|replay| replay.end == end));
    assert_eq!(Window::open(&home, Launch::Title).value("ball.speed"), "500");
}

#[test]
fn the_tuning_of_a_second_window_is_offered_at_the_next_start() {
    let home = folder();
    let (first, mut second) =
        (Window::open(&home, Launch::Title), Window::open(&home, Launch::Title));
    second.enter("ball.speed", "600");
    first.close();
    second.close();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Use that");
    assert_eq!(window.value("ball.speed"), "600");
    window.close();
    assert!(!Window::open(&home, Launch::Title).shows("Use that"));
}

#[test]
fn a_window_writes_only_the_settings_that_it_changed() {
    let home = folder();
    let (mut first, mut second) =
        (Window::open(&home, Launch::Title), Window::open(&home, Launch::Title));
    second.press(Key::M);
    second.close();
    first.press(Key::T);
    first.close();
    let settings = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(settings.contains("muted: true") && settings.contains("path: true"), "{settings}");
}

/// A home in which no folder can be made, whoever runs the test.
fn unwritable(parent: &tempfile::TempDir) -> Window {
    fs::write(parent.path().join("file"), "").unwrap();
    Window::open_with(&parent.path().join("file/home"), play(Players::default(), &[]), LARGE, FRAME)
}

#[test]
fn where_nothing_can_be_written_play_goes_on_and_the_match_can_be_saved_elsewhere() {
    let (parent, elsewhere) = (folder(), folder());
    let mut window = unwritable(&parent);
    window.until(|window| window.tick() > 200);
    window.expect("This match is not being saved");
    window.press(Key::R);
    window.expect("A match is not saved");
    window.serve();
    window.click("Save elsewhere…");
    window.enter("Folder field", elsewhere.path().to_str().unwrap());
    let replays = replays_in(elsewhere.path());
    assert_eq!(replays.len(), 2);
    assert!(replays.iter().any(|replay| replay.ticks() > 200));
}

#[test]
fn closing_with_a_match_that_cannot_be_saved_asks_first() {
    let (parent, home) = (folder(), folder());
    let mut window = unwritable(&parent);
    window.serve();
    assert!(!window.ask_to_close());
    assert!(!window.ask_to_close());
    window.click("Quit without it");
    assert!(window.ask_to_close());
    assert!(Window::open(&home, play(Players::default(), &[])).ask_to_close());
}

#[test]
fn settings_and_the_size_of_the_window_are_remembered() {
    let home = folder();
    let mut window = Window::open_with(home.path(), Launch::Title, vec2(1100.0, 700.0), FRAME);
    window.click("Settings");
    window.click("Light");
    window.close();
    assert!(
        fs::read_to_string(home.path().join("settings.ron"))
            .unwrap()
            .contains("window_size: (1100, 700)")
    );
    assert_eq!(Window::open(&home, Launch::Title).harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn unreadable_settings_are_set_aside_whole_and_the_app_starts() {
    for damaged in [&b"(volume: 60, theme: Purple)"[..], b"(version: 99)", b"\xff\x00\x80", b""] {
        let home = folder();
        fs::write(home.path().join("settings.ron"), damaged).unwrap();
        let mut window = Window::open(&home, Launch::Title);
        window.expect("Your settings could not be read");
        window.press(Key::M);
        window.close();
        assert_eq!(fs::read(home.path().join("settings-unreadable.ron")).unwrap(), damaged);
        assert!(!Window::open(&home, Launch::Title).shows("could not be read"));
    }
}

#[test]
fn the_files_that_version_1_kept_still_open_whole() {
    let (home, formats) = (folder(), Path::new("tests/formats"));
    fs::create_dir(home.path().join("tuning")).unwrap();
    fs::copy(formats.join("settings-v1.ron"), home.path().join("settings.ron")).unwrap();
    fs::copy(formats.join("tuning-v1.ron"), home.path().join("tuning/window-1.ron")).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    assert!(!window.shows("could not be read"));
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.expect("Left: Q/A");
    assert_eq!([window.value("ball.speed"), window.value("court.width")], ["333.5", "400"]);
    window.press(Key::B);
    assert_eq!([window.value("ball.size"), window.value("serve.angles")], ["9", "[15, -45]"]);
}
