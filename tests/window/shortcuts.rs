//! No key goes astray.

use egui::{Event, Key, Modifiers};
use ponglab::launch::Launch;
use ponglab::params::Players;
use ponglab::sim::Input;

use crate::driver::*;

/// The key at `place`, on a layout where it types `key`.
fn tap(window: &mut Window, place: Key, key: Key, modifiers: Modifiers) {
    for pressed in [true, false] {
        let physical_key = Some(place);
        window.send([Event::Key { key, physical_key, pressed, repeat: false, modifiers }]);
    }
    window.frames(2);
}

#[test]
fn space_pauses_and_resumes_after_tab() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    for keys in [&[Key::Tab, Key::Space, Key::Space][..], &[Key::Space, Key::Tab, Key::Space]] {
        keys.iter().for_each(|key| window.press(*key));
        let before = window.tick();
        window.frames(5);
        assert!(window.tick() > before, "after {keys:?}");
    }
}

#[test]
fn a_paddle_that_is_bound_to_ctrl_turns_no_other_key_into_a_shortcut() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Settings");
    window.click("Left up, key 1");
    window.press(Key::ControlLeft);
    window.press(Key::Escape);
    window.close();

    let mut window = Window::open(&home, play(TWO_PEOPLE, &[]));
    let modifiers = Modifiers::CTRL | Modifiers::COMMAND;
    let down =
        |key| Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers };
    window.send([Event::ModifiersChanged(modifiers), down(Key::ControlLeft), down(Key::ArrowDown)]);
    assert_eq!(window.scene().inputs, [Input::Up, Input::Down]);
    window.send([down(Key::O)]);
    let before = window.tick();
    window.frames(10);
    assert_eq!(window.scene().inputs, [Input::Up, Input::Up]);
    assert!((window.tick() - before).abs_diff(20) <= 1, "the game runs on at its speed");

    window.send([key(Key::Space, true)]);
    window.frames(2);
    window.send([down(Key::T)]);
    window.frames(3);
    window.expect("Save as a test");
}

#[test]
fn the_restart_key_that_is_shown_works_on_dvorak_and_colemak() {
    for place_of_r in [Key::O, Key::S] {
        let home = folder();
        let mut window = Window::open(&home, play(Players::default(), &[]));
        window.frames(60);
        tap(&mut window, place_of_r, Key::R, Modifiers::NONE);
        if window.shows("Shift+R") {
            tap(&mut window, place_of_r, Key::R, Modifiers::SHIFT);
        }
        assert!(window.tick() < 60, "with R at {place_of_r:?}");
    }
}

#[test]
fn the_help_lists_quit_and_zoom_and_the_zoom_is_remembered() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.press_with(Modifiers::COMMAND, Key::Plus);
    let zoom = window.harness.ctx.zoom_factor();
    assert!(zoom > 1.0);
    window.press(Key::F1);
    window.expect("+Q");
    window.expect("Larger interface");
    window.close();
    assert_eq!(Window::open(&home, Launch::Title).harness.ctx.zoom_factor(), zoom);
}

#[test]
fn space_resumes_with_a_list_open() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.press(Key::Space);
    window.click("bounce.model");
    let tick = window.tick();
    window.press(Key::Space);
    assert!(window.tick() > tick);
}
