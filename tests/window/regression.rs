//! Scenarios, and two replays side by side.

use std::fs;

use egui::{Key, Modifiers};
use ponglab::launch::Launch;
use ponglab::store::read_watchable;

use crate::driver::*;

const MISSED: &str = "(
    start: (ball: (x: 100, y: 100, vx: -450, vy: 0)),
    ticks: 60,
    expect: [HitLeft],
)";

#[test]
fn a_contact_is_saved_as_a_scenario_that_opens_and_passes() {
    let (home, project, replay) = (folder(), folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 0);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    let contact = replay.checkpoints_to(window.tick()).last().unwrap().clone();
    window.choose("Save…", "Save as test…");
    window.click_on("A scenario of the return");
    window.fill("Name field", "Second return");
    window.enter("Folder field", project.path().to_str().unwrap());

    let saved = read_watchable(&project.path().join("second-return.ron")).unwrap();
    assert!(saved.verdict.unwrap().passed);
    let [played] = &saved.replay.checkpoints[..] else { panic!("it has one contact") };
    assert_eq!((&played.events, played.state.ball), (&contact.events, contact.state.ball));
    window.click("Verify the folder that");
    window.settle();
    window.expect("1 passed");
    window.click_on("second-return, ");
    window.settle();
    window.expect("This scenario passes");
}

#[test]
fn a_scenario_that_fails_opens_where_it_goes_wrong_and_says_why() {
    let home = folder();
    fs::create_dir(home.path().join("replays")).unwrap();
    let path = home.path().join("replays/missed.ron");
    fs::write(&path, MISSED).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    window.click("Replays");
    window.settle();
    window.click_on("fails at");
    window.settle();
    window.expect("expected HitLeft, but got PointRight");
    assert_eq!(window.tick(), read_watchable(&path).unwrap().verdict.unwrap().tick);
}

#[test]
fn comparing_goes_to_where_two_replays_part_and_a_bad_file_leaves_the_form_up() {
    let (home, replay) = (folder(), ai_match(1));
    let changes = [ponglab::params::Params::parse_change("ball.speed=500").unwrap()];
    let other = home.path().join("other.ron");
    save(&other, &replay.what_if("source.ron", 400, &changes).unwrap());
    let mut window = Window::watching(&home, &replay, 0);
    window.click("Compare…");
    window.enter("Replay field", home.path().join("absent.ron").to_str().unwrap());
    window.settle();
    window.expect("absent.ron");
    window.enter("Replay field", other.to_str().unwrap());
    window.settle();
    assert_eq!(window.tick(), 400);
    window.expect("ball.speed is 450 against 500");
    window.click_on("The results differ");
    assert!(window.tick() > 400);
    window.click("Stop comparing");
    assert!(!window.shows("Compared with"));
}

#[test]
fn a_branch_is_compared_with_its_source_in_one_key_more() {
    let (home, replay) = (folder(), ai_match(1));
    let changes = [ponglab::params::Params::parse_change("ball.size=30").unwrap()];
    save(&home.path().join("parent.ron"), &replay);
    let mut window =
        Window::watching(&home, &replay.what_if("parent.ron", 250, &changes).unwrap(), 0);
    window.press_with(Modifiers::COMMAND, Key::D);
    window.press(Key::Enter);
    window.settle();
    window.expect("Compared with parent");
    assert_eq!(window.tick(), 250);
}

#[test]
fn a_neighbour_is_picked_from_a_list_and_another_size_of_court_is_named() {
    let home = folder();
    fs::copy("replays/preset-blocks.ron", home.path().join("blocks.ron")).unwrap();
    let mut window = Window::watching(&home, &ai_match(1), 0);
    window.click("Compare…");
    window.click("blocks.ron");
    window.settle();
    window.expect("Its court has another size");
}
