//! Keys, the mouse and time: the faults that games on egui tend to have.

use egui::{Event, Key, Modifiers, vec2};
use ponglab::launch::Launch;
use ponglab::params::{PlayerKind, Players};
use ponglab::sim::Input;

use crate::driver::*;

fn at_rate(home: &tempfile::TempDir, frames_a_second: usize) -> Window {
    Window::open_with(home.path(), play(TWO_PEOPLE, &[]), LARGE, 1.0 / frames_a_second as f32)
}

#[test]
fn every_tap_within_a_frame_moves_the_paddle() {
    for rate in [20, 60, 1000] {
        let home = folder();
        let mut window = at_rate(&home, rate);
        for _ in 0..5 {
            let before = window.state().paddles[0];
            window.send([key(Key::W, true), key(Key::W, false)]);
            window.frames(rate / 50 + 1);
            assert!(window.state().paddles[0] < before, "at {rate} frames a second");
        }
    }
}

#[test]
fn a_key_moves_the_paddle_in_the_next_frame_drawn() {
    for rate in [20, 60, 240, 1000] {
        let home = folder();
        let mut window = at_rate(&home, rate);
        window.send([key(Key::S, true)]);
        assert!(window.scene().paddles[0] > 300.0, "at {rate} frames a second");
    }
}

#[test]
fn several_keys_work_at_once_and_the_latest_wins() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    window.send([key(Key::W, true), key(Key::L, true)]);
    assert_eq!(window.scene().inputs, [Input::Up, Input::Down]);
    window.send([key(Key::S, true), key(Key::ArrowUp, true)]);
    window.frames(2);
    assert_eq!(window.scene().inputs, [Input::Down, Input::Up]);
    window.send([key(Key::S, false), key(Key::ArrowUp, false), key(Key::L, false)]);
    assert_eq!(window.scene().inputs, [Input::Up, Input::Stay]);
}

#[test]
fn in_play_game_keys_do_not_reach_a_slider_that_has_the_focus() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    window.node("ball.speed slider").focus();
    window.frames(2);
    for pressed in [Key::ArrowUp, Key::ArrowRight, Key::W] {
        window.press(pressed);
    }
    assert_eq!(window.value("ball.speed"), "450");
    assert!(window.scene().paddles.iter().all(|y| *y < 300.0));
}

#[test]
fn a_field_has_the_keys_until_enter_or_escape_hands_them_back() {
    for (leave, size) in [(Key::Enter, "20"), (Key::Escape, "14")] {
        let home = folder();
        let mut window = at_rate(&home, 60);
        window.serve();
        window.fill("ball.size", "20");
        [Key::W, Key::ArrowUp, Key::R, Key::Space]
            .into_iter()
            .for_each(|pressed| window.press(pressed));
        assert_eq!(window.scene().paddles, [300.0, 300.0]);
        window.press(leave);
        window.press(Key::W);
        assert!(window.scene().paddles[0] < 300.0);
        assert_eq!(window.value("ball.size"), size);
        assert_eq!(window.close().len(), 1);
    }
}

#[test]
fn drawing_and_visiting_controls_changes_nothing_and_records_nothing() {
    let home = folder();
    let mut window = Window::open(
        &home,
        play(TWO_PEOPLE, &["paddle.height=42.4321", "ball.speed=31.25", "paddle.speed=9000"]),
    );
    let params = window.app().params();
    window.click("paddle.height");
    window.press(Key::Enter);
    window.serve();
    assert_eq!(window.app().params(), params);
    assert_eq!(window.close()[0].tuning.edits(), []);
}

#[test]
fn movement_follows_the_physical_key_on_azerty() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    let azerty = |key, place| Event::Key {
        key,
        physical_key: Some(place),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.send([azerty(Key::W, Key::Z)]);
    assert_eq!(window.scene().inputs[0], Input::Stay);
    window.send([azerty(Key::Z, Key::W)]);
    assert_eq!(window.scene().inputs[0], Input::Up);
}

#[test]
fn losing_the_focus_pauses_and_releases_the_keys() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    window.send([Event::WindowFocused(true), key(Key::W, true)]);
    window.send([Event::WindowFocused(false)]);
    let left_at = window.state();
    window.frames(10);
    assert_eq!(window.state(), left_at);
    window.send([Event::WindowFocused(true)]);
    window.press(Key::Space);
    assert!(window.tick() > left_at.tick);
    assert_eq!(window.state().paddles, left_at.paddles);
}

#[test]
fn a_window_that_opens_before_it_gets_the_focus_plays_on() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    window.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    let before = window.tick();
    window.frames(10);
    assert!(window.tick() > before);
}

#[test]
fn no_time_passes_while_the_window_is_hidden() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    let before = window.tick();
    window.harness.input_mut().time = Some(window.harness.ctx.input(|input| input.time) + 60.0);
    window.frames(1);
    assert!(window.harness.ctx.input(|input| input.time) > 60.0);
    assert_eq!(window.tick(), before);
}

#[test]
fn the_game_has_one_speed_at_any_frame_rate_and_with_two_passes_a_frame() {
    for (rate, passes) in [(20, 1), (60, 1), (144, 1), (240, 1), (60, 2)] {
        let home = folder();
        let mut window = at_rate(&home, rate);
        if passes == 2 {
            window
                .harness
                .ctx
                .on_end_pass("again", std::sync::Arc::new(|ui| ui.ctx().request_discard("a test")));
        }
        let (before, start) = (window.tick(), window.harness.ctx.input(|input| input.time));
        for frame in 1..=rate {
            window.harness.input_mut().time = Some(start + frame as f64 / rate as f64);
            window.frames(1);
        }
        assert_eq!(window.harness.output().platform_output.num_completed_passes, passes);
        assert!(
            (window.tick() - before).abs_diff(120) <= 1,
            "{} ticks at {rate}",
            window.tick() - before
        );
    }
}

#[test]
fn a_paused_window_asks_for_no_repaints() {
    let home = folder();
    let mut window = at_rate(&home, 60);
    let delay = |window: &Window| {
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    assert!(delay(&window).is_zero());
    window.press(Key::Space);
    window.settle();
    window.frames(30);
    assert_eq!(delay(&window), std::time::Duration::MAX);
}

#[test]
fn the_mouse_leads_its_paddle_no_faster_than_the_limit_and_a_click_pauses() {
    let home = folder();
    let mut window =
        Window::open(&home, play(Players { left: PlayerKind::MOUSE, right: PlayerKind::Ai }, &[]));
    let court = window.rect("Court, 0 to 0");
    window.send([Event::PointerMoved(court.center_bottom() - vec2(0.0, 2.0))]);
    window.frames(5);
    assert!((window.scene().paddles[0] - 360.0).abs() < 1.0, "600 px/s for a tenth of a second");
    window.send([Event::PointerMoved(window.rect("ball.speed").center())]);
    window.frames(40);
    assert_eq!(window.scene().paddles[0], 552.0, "a visit to the panel gives no new order");
    window.click_at(court.center(), egui::PointerButton::Primary);
    window.expect("Paused");
}

#[test]
fn a_key_can_be_rebound_and_stays_so() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Settings");
    window.click("Left up, key 1");
    window.press(Key::R);
    window.click("Right down, key 1");
    window.press(Key::S);
    window.press(Key::Escape);
    window.close();

    let mut window = Window::open(&home, play(TWO_PEOPLE, &[]));
    window.send([key(Key::R, true), key(Key::S, true), key(Key::W, true)]);
    assert_eq!(window.scene().inputs, [Input::Up, Input::Down]);
    window.send([key(Key::ArrowDown, true)]);
    assert_eq!(
        window.scene().inputs[0],
        Input::Down,
        "the left paddle got the key that S replaced"
    );
    window.serve();
    window.press(Key::R);
    assert!(window.state().in_rally(), "R no longer restarts");
    assert_eq!(window.close().len(), 1);
}
