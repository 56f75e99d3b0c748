use std::fs;

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;
use ponglab::launch::Launch;
use ponglab::params::{Param, Players, Preset};
use ponglab::store::{Home, read_preset};

use crate::driver::*;
use crate::typed::Typed;

fn user_presets(window: &Window) -> Vec<(String, f64)> {
    let presets =
        Home::at(&window.home).preset_files().into_iter().map(|path| read_preset(&path).unwrap());
    presets.map(|preset| (preset.name, preset.params.number(Param::BallSpeed))).collect()
}

fn one(name: &str, speed: f64) -> (String, f64) {
    (name.to_owned(), speed)
}

#[test]
fn a_preset_is_saved_duplicated_renamed_deleted_and_brought_back() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.save_as("700", "Quick");
    window.enter("ball.speed", "750");
    window.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(user_presets(&window), [one("Quick", 750.0)]);

    window.choose("Presets", "Duplicate");
    window.enter("ball.speed", "800");
    window.choose("Presets", "Rename…");
    window.enter("Name field", "Brisk");
    assert_eq!(user_presets(&window), [one("Brisk", 750.0), one("Quick", 750.0)]);
    window.expect("Brisk *");

    window.choose("Presets", "Delete");
    assert_eq!(user_presets(&window), [one("Quick", 750.0)]);
    assert_eq!(window.value("ball.speed"), "800");
    window.choose("Presets", "Undo delete");
    assert_eq!(user_presets(&window).len(), 2);
    window.choose("Preset in hand", "Quick");
    assert_eq!(window.value("ball.speed"), "750");
}

#[test]
fn typing_replaces_the_name_that_is_suggested() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.press_with(Modifiers::COMMAND, Key::S);
    window.send([egui::Event::Text("Slow".into())]);
    window.press(Key::Enter);
    assert_eq!(user_presets(&window), [one("Slow", 450.0)]);
}

#[test]
fn nothing_overwrites_another_preset_unasked() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.save_as("700", "Mine");
    window.save_as("710", "mine!");
    assert_eq!(user_presets(&window), [one("mine!", 710.0), one("Mine", 700.0)]);

    window.save_as("720", "arcade");
    window.expect("built-in");
    window.enter("Name field", "MINE");
    window.expect("already have");
    assert!(user_presets(&window).contains(&one("Mine", 700.0)));
    window.click("Replace it");
    assert_eq!(user_presets(&window), [one("mine!", 710.0), one("MINE", 720.0)]);
}

#[test]
fn any_name_is_safe_as_a_file_name_and_comes_back_as_typed() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    let long = "é".repeat(300);
    let names = ["../../up", "CON", "a/b\\c: \"d\"?", "Быстрый мяч", "...", &long];
    for name in names {
        window.save_as("500", name);
    }
    let saved = user_presets(&window);
    assert!(names.iter().all(|name| saved.contains(&one(name, 500.0))), "{saved:?}");
}

#[test]
fn a_file_edited_elsewhere_reloads_keeps_unsaved_edits_and_survives_a_broken_save() {
    let (home, elsewhere) = (folder(), folder());
    let file = elsewhere.path().join("my tuning.ron");
    fs::write(&file, "(ball: (speed: 500))").unwrap();
    let mut window = Window::open(&home, play(Players::AI, &["score.to_win=0"]));
    window.choose("Presets", "Open…");
    window.enter("Path field", &format!("\"{}\"", file.display()));
    assert_eq!(window.value("ball.speed"), "500");
    window.enter("ball.size", "40");

    fs::write(&file, "// faster\n(ball: (speed: 650, size: 10))").unwrap();
    window.until(|window| window.value("ball.speed") == "650");
    assert_eq!(window.value("ball.size"), "40");

    fs::write(&file, "(\n  ball: (sped: 900),\n)").unwrap();
    window.until(|window| window.shows("my tuning.ron:2:10"));
    window.expect("did you mean `speed`");
    assert_eq!(window.value("ball.speed"), "650");

    fs::write(&file, "// mended\n(ball: (speed: 900))").unwrap();
    window.until(|window| window.value("ball.speed") == "900");
    window.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(read_preset(&file).unwrap().params, window.app().params());
    let kept = fs::read_to_string(home.path().join("trash/my-tuning.ron")).unwrap();
    assert!(kept.contains("// mended"), "the comments are not lost");
    window.press(Key::Space);
    window.frames(3);
    window.serve();
    assert_eq!(window.close()[0].tuning.latest().number(Param::BallSpeed), 900.0);
}

#[test]
fn copy_as_ron_gives_a_preset_that_loads() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.enter("ball.speed", "640");
    window.click("Presets");
    window.harness.get_by_label("Copy as RON").click_accesskit();
    window.frames(1);
    let [OutputCommand::CopyText(text)] = &window.harness.output().platform_output.commands[..]
    else {
        panic!("nothing was copied")
    };
    assert_eq!(Preset::from_ron(text).unwrap().params, window.app().params());
}

#[test]
fn each_undo_of_a_delete_brings_back_its_own_file() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.save_as("700", "First");
    window.save_as("800", "Second");
    for name in ["First", "Second"] {
        window.choose("Preset in hand", name);
        window.choose("Presets", "Delete");
    }
    let row = window.rect("Deleted first").y_range();
    let undo = window.harness.get_all_by_label("Undo that").map(|node| node.rect().center());
    let undo = undo.into_iter().find(|centre| row.contains(centre.y)).unwrap();
    window.click_at(undo, egui::PointerButton::Primary);
    assert_eq!(user_presets(&window), [one("First", 700.0)]);
}

#[test]
fn the_tuning_of_a_preset_with_a_huge_description_is_there_at_the_next_start() {
    let home = folder();
    fs::create_dir(home.path().join("presets")).unwrap();
    let text = format!("(name: \"Wordy\", description: \"{}\")", "word ".repeat(180_000));
    fs::write(home.path().join("presets/wordy.ron"), text).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    window.choose("Preset in hand", "Wordy");
    (0..22).for_each(|drag| window.drag_along("ball.speed slider", 0.3, 0.4 + drag as f32 / 50.0));
    let speed = window.value("ball.speed");
    window.close();
    let window = Window::open(&home, Launch::Title);
    assert!(!window.shows("could not be read"));
    assert_eq!(window.value("ball.speed"), speed);
}

#[test]
fn saving_with_no_change_leaves_a_file_as_it_was_written() {
    let (home, text) = (folder(), "// My notes\n(name: \"Hand\")");
    let file = home.path().join("presets/hand.ron");
    fs::create_dir(home.path().join("presets")).unwrap();
    fs::write(&file, text).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    window.choose("Preset in hand", "Hand");
    window.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
}
