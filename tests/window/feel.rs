//! How contacts look and sound.

use egui::epaint::{ClippedShape, Shape};
use egui::{Key, Rect};
use ponglab::gui::Tone;
use ponglab::params::{Params, Players};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::Tick;

use crate::driver::*;

const STILL: [&str; 2] = ["look.trail=0", "look.flash=0"];
const EFFECTS: [&str; 5] =
    ["look.trail=300", "look.flash=150", "look.sparks=20", "look.squash=50", "look.shake=20"];

fn recorded(set: &[&str]) -> Replay {
    let still = Params::default().with_text(&STILL).unwrap();
    let mut session = Session::recorded(still.with_text(set).unwrap(), 1, Players::AI);
    session.play_to(900);
    session.into_replay().unwrap()
}

fn first_return(replay: &Replay) -> Tick {
    replay.checkpoints.iter().find(|it| it.events[0].is_hit()).unwrap().state.tick
}

/// All that is painted inside the court.
fn picture(window: &Window) -> Vec<Shape> {
    let court: Rect = window.rect("Court, 0 to 0").shrink(1.0);
    let shapes = window.harness.output().shapes.iter();
    let inside = shapes.filter(|ClippedShape { clip_rect, .. }| court.contains_rect(*clip_rect));
    inside.map(|it| it.shape.clone()).filter(|it| !matches!(it, Shape::Text(_))).collect()
}

#[test]
fn each_effect_shows_after_a_return_and_looks_the_same_from_either_direction() {
    let plain = recorded(&[]);
    let tick = first_return(&plain) + 2;
    let without = picture(&Window::watching(&folder(), &plain, tick));
    for effect in EFFECTS {
        let (home, replay) = (folder(), recorded(&[effect]));
        assert_eq!(replay.checkpoints, plain.checkpoints, "{effect} changes no result");
        let mut window = Window::watching(&home, &replay, tick);
        let with = picture(&window);
        assert!(with != without, "{effect} shows");
        for keys in [[Key::ArrowLeft, Key::ArrowRight], [Key::ArrowRight, Key::ArrowLeft]] {
            keys.into_iter().for_each(|key| window.press(key));
            assert!(picture(&window) == with, "{effect} after {keys:?}");
        }
    }
}

#[test]
fn less_motion_overrides_every_effect() {
    let (home, plain) = (folder(), recorded(&[]));
    let tick = first_return(&plain) + 2;
    let mut window = Window::watching(&home, &recorded(&EFFECTS), tick);
    window.click("Settings");
    window.click("Less motion");
    window.press(Key::Escape);
    assert!(picture(&window) == picture(&Window::watching(&folder(), &plain, tick)));
}

/// The frames for which the picture holds at `tick`, as play goes past it.
fn frames_held_at(window: &mut Window, tick: Tick) -> usize {
    let mut held = 0;
    while window.tick() <= tick {
        window.frames(1);
        held += usize::from(window.tick() == tick);
    }
    held
}

#[test]
fn a_hit_stop_holds_the_picture_in_play_and_in_a_replay_and_changes_no_result() {
    let (home, set) = (folder(), ["look.hit_stop=200"]);
    let mut plain = Session::recorded(Params::default(), 7, Players::AI);
    plain.play_to(900);
    let (plain, mut window) =
        (plain.replay().unwrap(), Window::open(&home, play(Players::AI, &set)));
    let tick = first_return(plain);
    assert!(frames_held_at(&mut window, tick).abs_diff(13) <= 1);
    window.until(|window| window.tick() > 900);
    let replay = window.close().remove(0);
    assert_eq!(replay.checkpoints_to(900), plain.checkpoints);

    let mut window = Window::watching(&home, &replay, tick - 31);
    window.press(Key::Space);
    assert!(frames_held_at(&mut window, tick).abs_diff(13) <= 1);
    window.click("Settings");
    window.click("Less motion");
    window.press(Key::Escape);
    window.press(Key::Home);
    window.press(Key::Space);
    assert!(frames_held_at(&mut window, tick) <= 1);
}

#[test]
fn each_return_of_a_rally_sounds_higher_up_to_an_octave() {
    let home = folder();
    let set = ["look.pitch_rise=200", "paddle.height=600", "ball.speed=6000", "serve.delay=0"];
    let mut window = Window::open(&home, play(Players::AI, &set));
    window.frames(90);
    let returns = window.beeps.try_iter().filter(|beep| beep.tone == Tone::Return);
    let cents: Vec<_> = returns.map(|beep| beep.cents).take(8).collect();
    assert_eq!(cents, [0.0, 200.0, 400.0, 600.0, 800.0, 1000.0, 1200.0, 1200.0]);
}

#[test]
fn a_ball_with_spin_shows_it() {
    let replay = recorded(&["ball.curve=100", "left.skill=100", "right.skill=100"]);
    let spun = replay.checkpoints.iter().find(|it| it.state.ball.spin != 0).unwrap().state.tick;
    let lines_at = |tick| {
        let shapes = picture(&Window::watching(&folder(), &replay, tick));
        shapes.iter().filter(|shape| matches!(shape, Shape::Path(_))).count()
    };
    assert_eq!(lines_at(spun + 1), lines_at(replay.checkpoints[0].state.tick + 30) + 2);
}
