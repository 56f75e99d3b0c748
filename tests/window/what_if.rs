//! With a what-if showing, commands act on it.

use egui::{Key, Modifiers};
use ponglab::params::Param;

use crate::driver::*;
use crate::typed::Typed;

fn asking(home: &tempfile::TempDir) -> Window {
    let mut window = Window::watching(home, &ai_match(1), 130);
    window.enter("ball.speed", "900");
    window
}

#[test]
fn taking_over_goes_on_from_the_what_if() {
    let home = folder();
    let mut window = asking(&home);
    (0..20).for_each(|_| window.press(Key::ArrowRight));
    window.press(Key::Enter);
    window.press(Key::Space);
    window.frames(10);
    let [branch] = &window.close()[..] else { panic!("one branch was played") };
    for tick in [131, branch.ticks()] {
        assert_eq!(branch.tuning.at(tick).number(Param::BallSpeed), 900.0);
    }
}

#[test]
fn save_as_test_saves_the_what_if() {
    let (home, project) = (folder(), folder());
    let mut window = asking(&home);
    window.choose("Save…", "Save as test…");
    window.fill("Name field", "Faster");
    window.enter("Folder field", project.path().to_str().unwrap());
    assert_eq!(replays_in(project.path())[0].tuning.at(131).number(Param::BallSpeed), 900.0);
}

#[test]
fn undo_and_redo_step_through_a_what_if_and_bring_back_one_that_escape_dropped() {
    let home = folder();
    let mut window = asking(&home);
    window.enter("ball.size", "30");
    let values = |window: &Window| [window.value("ball.speed"), window.value("ball.size")];
    window.undo();
    assert_eq!(values(&window), ["900", "14"]);
    window.press_with(Modifiers::COMMAND, Key::Y);
    window.press(Key::Escape);
    window.expect("Dropped the what-if");
    assert_eq!(values(&window), ["450", "14"]);
    window.undo();
    assert_eq!(values(&window), ["900", "30"]);
}

#[test]
fn leaving_a_replay_offers_its_what_if_back() {
    let home = folder();
    let mut window = asking(&home);
    window.click("← All replays");
    window.click("Undo that");
    assert_eq!(window.value("ball.speed"), "900");
}

#[test]
fn a_what_if_that_was_dropped_comes_back_even_after_its_replay_was_left() {
    let home = folder();
    let mut window = asking(&home);
    window.press(Key::Escape);
    window.press(Key::Escape);
    window.click("Undo that");
    assert_eq!(window.value("ball.speed"), "900");
}

#[test]
fn taking_over_before_a_what_if_says_that_it_is_left_out() {
    let home = folder();
    let mut window = asking(&home);
    window.press(Key::ArrowLeft);
    window.press(Key::Enter);
    window.expect("goes on without it");
}
