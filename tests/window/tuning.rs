use egui::{Key, Modifiers, PointerButton, Vec2};
use ponglab::launch::Launch;
use ponglab::params::{Kind, Param, Players, Preset};

use crate::driver::*;
use crate::typed::Typed;

fn playing(home: &tempfile::TempDir) -> Window {
    Window::open(home, play(Players::AI, &[]))
}

#[test]
fn the_filter_finds_a_control_for_every_parameter() {
    let home = folder();
    let mut window = playing(&home);
    window.press(Key::Space);
    assert!(!window.shows("bounce.spin"));
    for &param in Param::ALL {
        window.fill("Find a parameter", param.name());
        window.frames(1);
        assert!(window.rect(param.name()).is_positive());
        assert_eq!(
            window.shows(&format!("{param} slider")),
            matches!(param.spec().kind, Kind::Number(_) | Kind::NumberOrAuto(_))
        );
    }
    window.fill("Find a parameter", "magnetism");
    window.expect("No parameter matches");
}

#[test]
fn typing_reaches_past_the_slider_and_a_bad_value_says_why_and_changes_nothing() {
    let home = folder();
    let mut window = playing(&home);
    window.enter("ball.speed", "5000");
    let params = window.app().params();
    assert_eq!(params.number(Param::BallSpeed), 5000.0);
    for (field, text, why) in [
        ("ball.speed", "90000", "ball.speed is 90000, but must be between 30 and 20000 px/s"),
        ("ball.speed", "NaN", "must be between"),
        ("ball.speed", "424,5", "did you mean `424.5`"),
        ("paddle.height", "700", "at most court.height"),
        ("serve.angles", "15, 88", "from vertical"),
        ("serve.angles", "", "a list of 1 to 64"),
    ] {
        window.enter(field, text);
        window.expect(why);
        assert_eq!(window.app().params(), params);
    }
}

#[test]
fn a_change_can_be_reset_alone_by_group_or_all_together() {
    let home = folder();
    let mut window = playing(&home);
    for (field, text) in [
        ("ball.speed", "600"),
        ("ball.size", "30"),
        ("paddle.height", "50"),
        ("paddle.speed", "900"),
        ("serve.angles", "5"),
    ] {
        window.enter(field, text);
    }
    window.expect("Default *");
    window.click("Reset ball.speed");
    assert_eq!([window.value("ball.speed"), window.value("ball.size")], ["450", "30"]);
    window.click("Reset Paddles");
    assert_eq!(window.app().params().changes_from(&Preset::standard().params).len(), 2);
    window.click("Reset all");
    assert_eq!(window.app().params(), Preset::standard().params);
    assert!(!window.shows("Reset ball") && !window.shows("Default *"));
}

#[test]
fn undo_and_redo_cover_drags_resets_and_presets_and_all_of_it_is_recorded() {
    let home = folder();
    let mut window = playing(&home);
    let mut steps = vec![window.app().params()];
    let changes: [&dyn Fn(&mut Window); 5] = [
        &|window| window.drag_along("ball.speed slider", 0.3, 0.7),
        &|window| window.drag_along("ball.speed slider", 0.7, 0.5),
        &|window| window.click("Reset all"),
        &|window| window.choose("Preset in hand", "Arcade-style"),
        &|window| window.choose("bounce.model", "Nudge"),
    ];
    for change in changes {
        change(&mut window);
        steps.push(window.app().params());
    }
    let mut seen = Vec::new();
    for step in steps.iter().rev().skip(1) {
        window.undo();
        assert_eq!(window.scene().game.params(), step);
        seen.push((window.tick(), step));
    }
    for step in &steps[1..] {
        window.click("Redo");
        assert_eq!(window.scene().game.params(), step);
        seen.push((window.tick(), step));
    }
    let replay = window.close().remove(0);
    seen.into_iter().for_each(|(tick, step)| assert_eq!(replay.tuning.at(tick), *step));
}

#[test]
fn a_drag_while_paused_is_one_edit_at_the_tick_of_the_pause() {
    let home = folder();
    let mut window = playing(&home);
    window.until(|window| window.state().in_rally());
    window.press(Key::Space);
    let tick = window.tick();
    window.drag_along("paddle.height slider", 0.3, 0.8);
    window.drag_along("ball.speed slider", 0.3, 0.8);
    window.press(Key::Period);
    assert_eq!(window.tick(), tick + 1);
    let replay = window.close().remove(0);
    let [edit] = replay.tuning.edits() else { panic!("{:?}", replay.tuning.edits()) };
    assert_eq!((edit.tick, edit.changes.len()), (tick, 2));
}

#[test]
fn the_dial_adds_drags_and_removes_angles_and_keeps_out_of_the_refused_zone() {
    let home = folder();
    let mut window = playing(&home);
    let dial = window.rect("serve.angles dial");
    let at = |degrees: f32| {
        dial.center() + Vec2::angled(degrees.to_radians()) * (dial.width() / 2.0 - 8.0)
    };
    window.click_at(at(-45.0), PointerButton::Primary);
    assert_eq!(window.value("serve.angles"), "[-45, 10, 20, 30]");
    window.drag(at(30.0), at(88.0), Modifiers::NONE);
    assert_eq!(window.value("serve.angles"), "[-45, 10, 20, 85]");
    window.click_at(at(10.0), PointerButton::Secondary);
    assert_eq!(window.value("serve.angles"), "[-45, 20, 85]");
    window.choose("Ready-made serve.angles", "Diagonal");
    window.click_at(at(45.0), PointerButton::Secondary);
    assert_eq!(window.value("serve.angles"), "[45]", "the last angle stays");

    assert!(!window.shows("Favours"));
    window.click("More of Serve");
    window.frames(20);
    window.click("serve.mirror");
    window.expect("1 of 1 serves go to the right");
}

#[test]
fn the_fan_comes_into_view_with_segments_and_edits_them() {
    let home = folder();
    let mut window = playing(&home);
    assert!(!window.shows("bounce.angles fan"));
    window.choose("bounce.model", "Segments");
    window.choose("Ready-made bounce.angles", "Three ways");
    let fan = window.rect("bounce.angles fan");
    window.click_at(fan.left_center() + Vec2::new(22.0 + 30.0, 52.0), PointerButton::Primary);
    assert_eq!(window.value("bounce.angles"), "[-35, 0, 60, 35]");
    window.expect("Favours downward");
}

#[test]
fn one_key_flips_between_two_tunings_in_mid_rally_and_their_differences_are_listed() {
    let home = folder();
    let mut window = playing(&home);
    window.until(|window| window.state().in_rally());
    window.press(Key::B);
    window.enter("ball.speed", "225");
    window.press(Key::B);
    assert!((window.state().ball.px_per_second() - 450.0).abs() < 0.1);
    window.press(Key::B);
    assert!((window.state().ball.px_per_second() - 225.0).abs() < 0.1);
    window.click("1 difference");
    window.expect("450 px/s");
    window.expect("225 px/s");
    assert_eq!(window.close()[0].tuning.edits().len(), 3);
}

#[test]
fn reaction_can_be_set_apart_from_the_skill() {
    let home = folder();
    let mut window = playing(&home);
    window.fill("Find a parameter", "right.reaction");
    window.drag_along("right.reaction slider", 0.4, 0.9);
    assert!(window.value("right.reaction").parse::<f64>().unwrap() > 500.0);
    window.enter("right.reaction", "auto");
    assert_eq!(window.value("right.reaction"), "Auto");
}

#[test]
fn slow_motion_slows_the_match() {
    let home = folder();
    let mut window = playing(&home);
    window.choose("Playback speed", "0.25×");
    let before = window.tick();
    window.frames(60);
    assert!((window.tick() - before).abs_diff(30) <= 1);
}

#[test]
fn unsaved_tuning_survives_a_crash_and_a_run_with_other_arguments() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.enter("ball.speed", "777");
    let file = home.path().join("tuning/window-1.ron");
    window.until(|_| std::fs::read_to_string(&file).is_ok_and(|text| text.contains("777")));
    let crashed = folder();
    std::fs::create_dir(crashed.path().join("tuning")).unwrap();
    std::fs::copy(&file, crashed.path().join("tuning/window-1.ron")).unwrap();

    let other = Window::open(&crashed, play(Players::AI, &["ball.speed=100"]));
    assert_eq!(other.value("ball.speed"), "100");
    other.close();
    let mut window = Window::open(&crashed, Launch::Title);
    assert_eq!(window.value("ball.speed"), "777");
    window.undo();
    assert_eq!(window.value("ball.speed"), "450");
}

#[test]
fn a_search_finds_the_mechanics_and_a_preset_that_uses_one_has_it_in_view() {
    let home = folder();
    let mut window = playing(&home);
    assert!(!window.shows("ball.gravity"));
    window.choose("Preset in hand", "Lob");
    window.expect("ball.gravity slider");
    for (word, name) in
        [("accel", "paddle.accel_time"), ("curve", "ball.curve"), ("shake", "look.shake")]
    {
        window.fill("Find a parameter", word);
        window.frames(2);
        window.expect(name);
    }
}
