use egui::{Key, PointerButton, vec2};
use ponglab::balance::{MatchBatch, Metric};
use ponglab::launch::Launch;
use ponglab::params::{Params, Players};

use crate::driver::*;

fn lab(home: &tempfile::TempDir) -> Window {
    let mut window = Window::open(home, Launch::Title);
    window.click("Balance");
    window.choose("Matches", "100 matches each");
    window.settle();
    window
}

fn click_within(window: &mut Window, plot: &str, x: f32, y: f32) {
    window.click_at(window.rect(plot).lerp_inside(vec2(x, y)), PointerButton::Primary);
}

fn mean_rally(params: &Params) -> String {
    let stats = MatchBatch::between(Players::AI).forecast(params);
    format!("{:.1}", Metric::MeanRally.of(&stats).unwrap().value)
}

#[test]
fn the_forecast_follows_a_slider_and_says_who_plays() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &["right.skill=75"]));
    window.press(Key::Space);
    window.settle();
    window.expect("AI 50 against AI 75");
    let before = mean_rally(&window.app().params());
    assert!(window.texts().contains(&before));
    window.drag_along("paddle.height slider", 0.3, 0.6);
    window.settle();
    let after = mean_rally(&window.app().params());
    assert!(after != before && window.texts().contains(&after));
}

#[test]
fn the_forecast_warns_of_one_sided_serves_and_of_matches_that_never_end() {
    for (set, warning) in [
        (&["serve.mirror=false"][..], "100% of serves go to the right"),
        (&["paddle.height=600", "ball.speed=20000"], "2 of 2 matches did not finish"),
    ] {
        let home = folder();
        let mut window = Window::open(&home, play(Players::default(), set));
        window.press(Key::Space);
        window.settle();
        window.expect(warning);
    }
}

#[test]
fn a_point_on_a_curve_can_be_applied_and_undone() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("The first values", "300..900:3");
    window.settle();
    click_within(&mut window, "Mean rally curve", 0.95, 0.5);
    window.click("Apply");
    assert_eq!(window.value("ball.speed"), "900");
    window.undo();
    assert_eq!(window.value("ball.speed"), "450");
}

#[test]
fn a_cell_of_the_heat_map_opens_its_matches_and_escape_leads_back() {
    let home = folder();
    let mut window = lab(&home);
    window.click("Add a second parameter");
    window.enter("The first values", "400, 800");
    window.enter("The second values", "50, 70, 90");
    window.settle();
    click_within(&mut window, "Heat map", 0.75, 0.9);
    window.expect("ball.speed = 800, paddle.height = 50");
    let lengths = ["shortest", "typical", "longest"].map(|pick| {
        window.click(pick);
        window.settle();
        assert_eq!([window.value("ball.speed"), window.value("paddle.height")], ["800", "50"]);
        window.press(Key::End);
        let end = window.state();
        assert!(end.is_over());
        window.press(Key::Escape);
        end.tick
    });
    assert!(lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
}

#[test]
fn the_export_is_what_the_command_prints_for_the_tuning_as_it_is_now() {
    let home = folder();
    let mut window = lab(&home);
    window.choose("The first parameter", "ball.size");
    window.enter("The first values", "8, 20");
    window.enter("paddle.height", "70");
    window.settle();
    let path = home.path().join("out.csv");
    window.click("Export CSV…");
    window.enter("File field", path.to_str().unwrap());

    let command = std::process::Command::new(env!("CARGO_BIN_EXE_ponglab"))
        .args("sweep --vary ball.size=8,20 --set paddle.height=70 --matches 100 --csv".split(' '))
        .env("PONGLAB_HOME", home.path())
        .output();
    let printed = String::from_utf8(command.unwrap().stdout).unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), printed);
}

#[test]
fn a_large_sweep_waits_to_be_run_and_can_be_cancelled() {
    let home = folder();
    let mut window = lab(&home);
    window.choose("Matches", "1000000 matches each");
    window.expect("waits for Run");
    assert!(!window.app().is_busy());
    window.click("Run");
    assert!(window.app().is_busy());
    window.click("Cancel");
    assert!(!window.app().is_busy());
    window.node("Run");
}

#[test]
fn bad_values_are_refused_with_the_reason() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("The first values", "300..90000:4");
    window.expect("ball.speed is 90000, but must be between 30 and 20000");
    window.enter("The first values", "300..900:500");
    window.expect("more than 60 values");
    window.enter("The target", "7,5");
    window.expect("is `7,5`, but must be a number");
}

#[test]
fn an_aim_gives_a_value_to_use_or_says_that_there_is_none() {
    let home = folder();
    let mut window = lab(&home);
    window.click("Find it");
    window.settle();
    window.click("Use it");
    let rally: f64 = mean_rally(&window.app().params()).parse().unwrap();
    assert!((rally - 12.0).abs() < 1.0, "{rally}");
    window.enter("ball.size", "20");
    window.expect("Before the tuning changed");
    window.enter("The target", "0.01");
    window.settle();
    window.expect("No paddle.height from 4 to 3000 gives mean rally");
}

#[test]
fn run_takes_the_values_that_are_still_being_typed() {
    let home = folder();
    let mut window = lab(&home);
    window.choose("Matches", "1000000 matches each");
    window.fill("The first values", "300, 400");
    window.click("Run");
    assert!(window.app().is_busy() && !window.shows("waits for Run"));
}

#[test]
fn a_sweep_of_a_parameter_that_has_no_effect_says_why() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("ball.speed", "2000");
    window.choose("The first parameter", "ball.speedup");
    window.settle();
    window.expect("ball.speedup has no effect unless ball.max_speed is above ball.speed");
}
