//! What is being typed counts before any click or shortcut acts.

use egui::{Event, Key, Modifiers};
use ponglab::launch::Launch;
use ponglab::params::Players;

use crate::driver::*;

#[test]
fn a_number_that_is_being_typed_is_saved_by_the_button_and_by_the_shortcut() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.save_as("700", "Mine");
    window.enter("ball.size", "20");
    window.fill("ball.speed", "800");
    window.click("Save preset");
    assert_eq!(window.saved_value("Mine", "ball.speed"), "800");
    window.fill("ball.speed", "900");
    window.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(window.saved_value("Mine", "ball.speed"), "900");
}

#[test]
fn a_number_typed_in_a_stays_in_a() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Tuning B");
    window.click("Tuning A");
    window.fill("ball.speed", "800");
    window.click("Tuning B");
    assert_eq!(window.value("ball.speed"), "450");
    window.click("Tuning A");
    assert_eq!(window.value("ball.speed"), "800");
}

#[test]
fn a_number_that_is_being_typed_survives_a_change_of_tab_and_a_close() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.fill("ball.speed", "800");
    window.click("Replays");
    window.click("Play");
    assert_eq!(window.value("ball.speed"), "800");
    window.fill("ball.size", "30");
    assert!(window.ask_to_close());
    window.close();
    assert_eq!(Window::open(&home, Launch::Title).value("ball.size"), "30");
}

#[test]
fn a_digit_in_the_same_frame_as_a_shortcut_counts() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.save_as("700", "Mine");
    window.fill("ball.speed", "120");
    let (key, modifiers) = (Key::S, Modifiers::COMMAND);
    let save = Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers };
    window.send([Event::Text("0".into()), save]);
    window.frames(3);
    assert_eq!(window.saved_value("Mine", "ball.speed"), "1200");
}

#[test]
fn a_match_waits_while_a_field_has_the_paddles_keys() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.fill("ball.speed", "500");
    let tick = window.tick();
    window.frames(10);
    assert_eq!(window.tick(), tick);
    window.press(Key::Enter);
    assert!(window.tick() > tick);
}
