//! One choice never overwrites another.

use egui::{Key, Modifiers};
use ponglab::launch::Launch;
use ponglab::params::{PlayerKind, Players};

use crate::driver::*;

#[test]
fn a_difficulty_never_edits_a_preset() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.enter("right.skill", "60");
    window.save_as("500", "Mine");
    window.choose("Preset to play", "Default");
    window.click("Beginner");
    window.choose("Preset to play", "Mine");
    assert_eq!(window.value("right.skill"), "0");
    window.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(window.saved_value("Mine", "right.skill"), "60");
}

#[test]
fn the_mode_the_device_and_the_difficulty_stay_whichever_preset_is_picked() {
    for (preset, computer) in [("Arcade-style", "right"), ("Smooth", "left"), ("Pocket", "left")] {
        let home = folder();
        let mut window = Window::open(&home, Launch::Title);
        ["One player", "Mouse", "Easy"].into_iter().for_each(|choice| window.click(choice));
        window.choose("Preset to play", preset);
        window.click("Start");
        assert_eq!(window.value(&format!("{computer}.skill")), "25", "{preset}");
        window.serve();
        let players = window.close().remove(0).about.players.stand_ins();
        let people: Vec<_> = players.people().map(|side| players.of(side)).collect();
        assert_eq!(people, [PlayerKind::MOUSE], "{preset}");
    }
}

#[test]
fn two_people_get_equal_paddles_unless_they_ask_otherwise() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.choose("Preset to play", "Pocket");
    assert_eq!(window.value("left.paddle_speed"), "50");
    window.click("Two players");
    assert_eq!(window.value("left.paddle_speed"), window.value("right.paddle_speed"));
    window.fill("Find a parameter", "left.paddle_speed");
    window.enter("left.paddle_speed", "50");
    assert_eq!(window.value("left.paddle_speed"), "50");
}

#[test]
fn it_is_plain_whose_values_are_shown() {
    let home = folder();
    let set = ["score.to_win=1", "paddle.height=4", "serve.delay=0"];
    let mut window = Window::open(&home, play(Players::default(), &set));
    window.until(|window| window.state().is_over());
    window.click("Watch the replay");
    window.expect("These are the replay's values");
    window.click("Balance");
    window.enter("ball.speed", "600");
    window.click("Play");
    assert_eq!(window.value("ball.speed"), "600");
    assert!(!window.shows("These are the replay's values"));
    window.press_with(Modifiers::COMMAND, Key::S);
    window.enter("Name field", "Mine");
    assert_eq!(window.saved_value("Mine", "ball.speed"), "600");
}

#[test]
fn the_difficulty_of_a_match_that_was_taken_over_lasts_for_that_match_alone() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Beginner");
    window.choose("Preset to play", "Versus");
    window.close();
    let mut window = Window::watching(&home, &ai_match(1), 300);
    window.press(Key::Enter);
    assert_eq!(window.value("right.skill"), "50");
    window.expect("have taken the place of Versus");
    window.press(Key::Escape);
    assert_eq!(window.value("right.skill"), "0");
}

#[test]
fn a_skill_set_by_hand_counts_until_it_is_undone_or_a_difficulty_is_chosen() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Beginner");
    window.enter("right.skill", "30");
    window.undo();
    assert_eq!(window.value("right.skill"), "0");
    window.enter("right.skill", "30");
    window.save_as("500", "Mine");
    window.close();
    let mut window = Window::open(&home, Launch::Title);
    assert_eq!(window.value("right.skill"), "30");
    window.click("Hard");
    assert_eq!(window.value("right.skill"), "75");
}

#[test]
fn what_a_preset_meant_for_a_computer_stays_off_a_person_after_a_handicap_elsewhere() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Two players");
    window.fill("Find a parameter", "left.paddle_height");
    window.enter("left.paddle_height", "120");
    window.choose("Preset to play", "Pocket");
    assert_eq!([window.value("left.paddle_speed"), window.value("left.skill")], ["100", "50"]);
}
