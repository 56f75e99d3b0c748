use egui::{Event, Key, Modifiers, PointerButton, vec2};
use ponglab::balance::{Comparison, Ending, MatchBatch, Metric, Progress};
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
    window.choose("The first parameter", "Ball: Size");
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
    window.click("How do I get there?");
    window.enter("Target 1", "7,5");
    window.expect("is `7,5`, but must be a number");
}

#[test]
fn an_aim_gives_a_value_to_use_or_says_that_there_is_none() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How do I get there?");
    window.click("Find it");
    window.settle();
    window.click("Use it");
    let rally: f64 = mean_rally(&window.app().params()).parse().unwrap();
    assert!((rally - 12.0).abs() < 1.0, "{rally}");
    window.enter("ball.size", "20");
    window.expect("Before the tuning or the players changed");
    window.enter("Target 1", "0.01");
    window.settle();
    window.expect("Nothing in these ranges meets every target. The nearest:");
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
    window.choose("The first parameter", "Ball: Speed-up");
    window.settle();
    window.expect("ball.speedup has no effect unless ball.max_speed is above ball.speed");
}

/// B is showing, with taller paddles than A.
fn lab_with_b(home: &tempfile::TempDir) -> Window {
    let mut window = lab(home);
    window.click("Tuning B");
    window.enter("paddle.height", "140");
    window.settle();
    window
}

#[test]
fn the_forecast_shows_a_and_b_with_their_difference_or_says_that_there_is_none() {
    let home = folder();
    let mut window = lab_with_b(&home);
    let b = window.app().params();
    let stats = Comparison::new(Params::default(), b, MatchBatch::between(Players::AI)).forecast();
    for stats in [stats.a, stats.b] {
        assert!(
            window.texts().contains(&format!("{:.1}", Metric::MeanRally.of(&stats).unwrap().value))
        );
    }
    window.expect(&format!("{:+.1} ±0.", stats.difference(Metric::MeanRally).unwrap().value));
    assert!(!window.shows("cannot be told apart"));
    window.send([Event::PointerMoved(window.rect("mean rally").center())]);
    window.until(|window| window.shows("B less A"));

    window.enter("paddle.height", "96.01");
    window.settle();
    window.expect("A and B cannot be told apart");
    window.enter("paddle.height", "96");
    window.settle();
    assert!(!window.shows("±"));
}

#[test]
fn a_and_b_are_compared_on_the_same_seeds_with_their_spreads() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How does it play?");
    window.settle();
    window.expect("click B at the top");
    window.node("Rally lengths plot");

    window.click("Tuning B");
    window.enter("paddle.height", "140");
    window.settle();
    let batch = MatchBatch { matches: 100, ..MatchBatch::between(Players::AI) };
    let comparison = Comparison::new(Params::default(), window.app().params(), batch);
    let difference = comparison.forecast().difference(Metric::MeanRally);
    let spreads = comparison.spreads(&Progress::default()).unwrap();
    let [a, b] =
        spreads.map(|it| 100.0 * it.ended(Ending::Ace) as f32 / it.explained_points() as f32);
    // It is B less A, whichever is showing.
    for slot in ["Tuning B", "Tuning A"] {
        window.click(slot);
        window.settle();
        window.node("Is B better than A?");
        window.expect(&Metric::MeanRally.change_with_interval(difference));
        window.expect("cannot be told apart");
        window.expect(&format!("Ace {a:.0}% {b:.0}%"));
    }
}

#[test]
fn curves_show_both_tunings_and_where_each_lies() {
    let home = folder();
    let mut window = lab_with_b(&home);
    window.enter("ball.speed", "900");
    window.settle();
    let [a, b] = ["A", "B"].map(|slot| window.rect(&format!("{slot} on Mean rally curve")));
    assert!(a.right() < b.left(), "{a:?} {b:?}");
    window.enter("ball.speed", "460");
    window.settle();
    let [a, b] = ["A", "B"].map(|slot| window.rect(&format!("{slot} on Mean rally curve")));
    assert!(a.right() + 8.0 < b.left(), "{a:?} {b:?}");

    window.send([Event::PointerMoved(window.rect("Mean rally curve").center())]);
    window.until(|window| window.shows("ball.speed = 800"));
    let batch = MatchBatch { matches: 100, ..MatchBatch::between(Players::AI) };
    for height in ["paddle.height=96", "paddle.height=140"] {
        let params = Params::default().with_text(&["ball.speed=800", height]).unwrap();
        window.expect(&Metric::MeanRally.with_interval(&batch.forecast(&params)));
    }
}

#[test]
fn the_heat_map_marks_the_present_tuning_and_has_a_colour_bar() {
    let home = folder();
    let mut window = lab(&home);
    window.click("Add a second parameter");
    window.enter("The first values", "300, 400, 600, 700");
    window.enter("The second values", "96, 200");
    window.enter("ball.speed", "500");
    window.settle();
    let (map, mark) = (window.rect("Heat map"), window.rect("Now on Heat map"));
    assert!(mark.center().distance(map.lerp_inside(vec2(0.5, 0.75))) < 2.0, "{map:?} {mark:?}");
    window.click("Left wins");
    assert!(window.rect("Colour bar, from 0 to 100 %").left() > map.right());
    window.enter("ball.speed", "800");
    assert!(!window.shows("Now on Heat map"));
}

#[test]
fn a_click_on_the_ranked_chart_goes_to_a_slider_that_was_folded_away() {
    let home = folder();
    let mut window = Window::open_with(home.path(), Launch::Title, vec2(900.0, 500.0), FRAME);
    window.click("Balance");
    window.choose("Matches", "100 matches each");
    window.click("What matters most?");
    window.settle();
    assert!(window.rect("Ball: Speed").top() < window.rect("Right player: Error").top());
    assert!(!window.shows("Bounce: Nudge") && !window.shows("right.error slider"));
    window.fill("Find a parameter", "net");
    window.click("Right player: Error");
    window.frames(30);
    let slider = window.rect("right.error slider");
    assert!(slider.top() > 60.0 && slider.bottom() < window.rect("Forecast").top(), "{slider:?}");
}

#[test]
fn a_picker_is_searched_by_the_words_of_the_panel() {
    let home = folder();
    let mut window = lab(&home);
    window.click("The first parameter");
    // The ball's speed-up mentions the speed, and comes first in the table.
    window.send([Event::Text("paddles speed".to_owned())]);
    window.frames(2);
    assert!(!window.shows("Ball: Size"));
    window.press(Key::Enter);
    window.settle();
    window.expect("by Paddles: Speed in px/s");
    window.click("The first parameter");
    window.node("Ball: Size");
    window.press(Key::Escape);
    assert!(window.shows("by Paddles: Speed") && !window.shows("Ball: Size"));
}

#[test]
fn find_takes_several_parameters_and_targets_and_is_one_step_to_undo() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("right.skill", "75");
    window.click("How do I get there?");
    window.click("Add a parameter");
    window.click("Parameter 1");
    window.enter("Search the parameters", "left height");
    window.click("Add a target");
    window.enter("Target 1", "10");
    window.settle();
    window.expect("meets 50.0%");
    window.click("Use it");
    let stats = MatchBatch::between(Players::AI).forecast(&window.app().params());
    let [wins, rally] =
        [Metric::LeftWinRate, Metric::MeanRally].map(|it| it.of(&stats).unwrap().value);
    assert!((wins - 0.5).abs() < 0.06 && (rally - 10.0).abs() < 0.6, "{wins} {rally}");
    window.undo();
    assert_eq!([window.value("left.paddle_height"), window.value("ball.speed")], ["100", "450"]);
}

#[test]
fn the_nearest_within_a_range_can_be_applied() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How do I get there?");
    window.fill("Range 1", "50..105");
    window.click("Find it");
    window.settle();
    window.expect("Nothing in these ranges meets every target. The nearest:");
    window.click("Use the nearest");
    assert_eq!(window.value("paddle.height"), "105");
    window.enter("Range 1", "50-105");
    window.click("Find it");
    window.expect("write the range like");
}

#[test]
fn a_slow_click_on_find_after_typing_a_target_searches() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How do I get there?");
    window.fill("Target 1", "10");
    let (pos, button) = (window.rect("Find it").center(), PointerButton::Primary);
    window.send([Event::PointerMoved(pos)]);
    for pressed in [true, false] {
        assert!(!window.shows("Searching"));
        window.send([Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        window.frames(4);
    }
    window.settle();
    window.expect("meets 10.0 returns");
}

#[test]
fn an_answer_outlasts_a_change_of_look_but_not_of_the_question() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How do I get there?");
    window.click("Find it");
    window.settle();
    window.fill("Find a parameter", "net");
    window.enter("look.net_width", "9");
    window.node("Use it");
    window.click("Add a target");
    assert!(!window.shows("Use it") && !window.shows("meets every target"));
}

#[test]
fn an_unasked_sweep_stops_while_its_view_is_hidden_and_runs_on_return() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("paddle.height", "600");
    window.choose("Matches", "10000 matches each");
    window.frames(30);
    window.node("Cancel");
    window.click("How do I get there?");
    window.settle();
    window.click("What if it varies?");
    window.node("Cancel");
}

#[test]
fn a_ranking_goes_when_another_figure_is_chosen_and_says_whose_it_is() {
    let home = folder();
    let mut window = lab_with_b(&home);
    window.click("What matters most?");
    window.settle();
    window.node("Of B:");
    window.expect("returns when a slider moves by a tenth of its range");
    window.choose("Matches", "10000 matches each");
    window.click("Match length");
    assert!(!window.shows("returns when a slider moves"));
}

#[test]
fn the_usual_values_take_in_a_tuned_value_beyond_the_slider() {
    let home = folder();
    let mut window = lab(&home);
    window.enter("paddle.height", "15");
    window.enter("The first values", "400, 500");
    window.click("Add a second parameter");
    window.settle();
    window.node("Now on Heat map");
    window.node("10 on the colour bar");
}

#[test]
fn the_last_bin_of_rallies_says_that_it_holds_the_longer_ones() {
    let home = folder();
    let mut window = lab(&home);
    window.click("How does it play?");
    window.settle();
    window.expect("+ on Rally lengths plot");
}
