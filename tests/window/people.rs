//! What the window learns of the people who play in it.

use std::collections::BTreeSet;

use egui::Key;
use ponglab::analysis::MatchStats;
use ponglab::balance::{MatchBatch, Metric, Progress};
use ponglab::launch::Launch;
use ponglab::params::{NamedProfile, Params, PlayerKind, Players, Side};
use ponglab::replay::{PersonNumber, Replay};
use ponglab::session::Session;
use ponglab::sim::Tick;
use ponglab::store::{self, Home};
use tempfile::TempDir;

use crate::driver::*;

/// Saves matches at the keys against the AI, as the window would, with a ready-made profile as the
/// hands of `person`.
fn having_played(home: &TempDir, person: u32, like: &str, skill: f64, matches: u64) -> Vec<Replay> {
    let hands = PlayerKind::Profile(NamedProfile::ready_made(like).unwrap().profile);
    let params = Params::default().with_text(&[&format!("right.skill={skill}")]).unwrap();
    let play = |seed| {
        let mut session =
            Session::recorded(params.clone(), seed, Players::AI.with(Side::Left, hands));
        session.play_to(Tick::MAX);
        let mut replay = session.into_replay().unwrap();
        replay.about.players = Players::default().into();
        replay.about.preset = "Default".into();
        replay.about.persons = [person, 1 - person].map(PersonNumber);
        save(&home.path().join(format!("replays/{person}-{like}-{seed}.ron")), &replay);
        replay
    };
    (0..matches).map(play).collect()
}

fn at_title(home: &TempDir) -> Window {
    let mut window = Window::open(home, Launch::Title);
    window.settle();
    window.settle();
    window
}

fn saved_profile(home: &TempDir, name: &str) -> Option<PlayerKind> {
    let found = store::find_profile(&Home::at(home.path()), name.as_ref()).unwrap();
    found.map(|it| PlayerKind::Profile(it.profile))
}

fn left_wins(params: &Params, left: PlayerKind, right: PlayerKind) -> f64 {
    let stats = MatchBatch::between(Players { left, right }).run(params, &Progress::default());
    Metric::LeftWinRate.of(&stats.unwrap()).unwrap().value
}

#[test]
fn the_forecast_is_of_the_ai_until_a_person_has_played_and_then_of_them() {
    let home = folder();
    let window = at_title(&home);
    window.expect("AI 50 against AI 50");
    window.expect("Your own forecast comes after 20 more balls");
    assert!(window.is_disabled("Even match"));
    drop(window);

    having_played(&home, 0, "child", 50.0, 6);
    let mut window = at_title(&home);
    window.expect("You against Normal: you win 0%");
    window.expect("% predicted");
    window.click("Mouse");
    window.settle();
    window.expect("AI 50 against AI 50");
}

#[test]
fn the_title_shows_the_records_of_this_person_and_preset_alone() {
    let home = folder();
    let mut played = having_played(&home, 0, "casual", 0.0, 1);
    played.extend(having_played(&home, 0, "child", 100.0, 1));
    having_played(&home, 1, "casual", 25.0, 3);
    let longest = played.iter().map(|it| MatchStats::of(it).longest_rally).max().unwrap();
    let mut window = at_title(&home);
    window.expect(&format!("Best win: Beginner  ·  Longest rally: {longest} returns"));
    window.choose("Name on the left", "Guest");
    window.expect("Best win: Easy");
    window.choose("Preset to play", "Lob");
    assert!(!window.shows("Longest rally"));
}

#[test]
fn a_person_can_be_named_and_forgotten() {
    let home = folder();
    having_played(&home, 0, "casual", 50.0, 2);
    let mut window = at_title(&home);
    let profile = saved_profile(&home, "you");
    window.choose("Name on the left", "Rename…");
    window.enter("Name field", "guest");
    window.expect("There is a player called Guest already.");
    window.enter("Name field", "Ada");
    window.settle();
    window.expect("Ada against Normal: Ada wins");
    assert!(profile.is_some());
    assert_eq!((saved_profile(&home, "Ada"), saved_profile(&home, "you")), (profile, None));

    drop(window);

    let mut window = at_title(&home);
    window.choose("Name on the left", "Forget…");
    window.click("Cancel");
    window.expect("Ada against Normal");
    window.choose("Name on the left", "Forget…");
    window.click("Forget them");
    window.settle();
    assert_eq!((saved_profile(&home, "Ada"), saved_profile(&home, "you")), (None, None));
    assert!(window.shows("Your own forecast comes after 20") && !window.shows("Longest rally"));
    assert_eq!(window.close().len(), 2);
}

#[test]
fn people_whom_two_windows_add_stay_two() {
    let home = folder();
    let windows = ["Ada", "Bob"].map(|name| (at_title(&home), name));
    let persons = windows.map(|(mut window, name)| {
        window.choose("Name on the left", "New player…");
        window.enter("Name field", name);
        window.press(Key::Space);
        window.frames(90);
        window.close().iter().map(|it| it.about.persons[0]).collect::<BTreeSet<_>>()
    });
    assert_eq!(persons[1].len(), 2);
    let mut window = at_title(&home);
    window.click("Name on the left");
    window.expect("Ada");
    window.expect("Bob");
}

#[test]
fn a_seat_cannot_pass_to_another_person_during_a_match() {
    let home = folder();
    let mut window = at_title(&home);
    window.press(Key::Space);
    window.click("Name on the left");
    assert!(window.is_disabled("Guest") && !window.is_disabled("Rename…"));
}

#[test]
fn two_people_play_under_their_own_names_and_no_name_enters_the_replay() {
    let home = folder();
    let mut window = at_title(&home);
    window.click("Two players");
    for (side, name) in [("left", "Ada"), ("right", "Grace")] {
        window.choose(&format!("Name on the {side}"), "New player…");
        window.enter("Name field", name);
    }
    window.press(Key::Space);
    window.until(|window| window.state().is_over());
    let winner = ["Ada wins", "Grace wins"][window.state().winner().unwrap()];
    window.expect(winner);
    let [replay] = &window.close()[..] else { panic!("one match was played") };
    let [left, right] = replay.about.persons;
    assert!(left != right && left.0 > 1 && right.0 > 1);
    assert!(!replay.to_ron().contains("Ada"));
}

#[test]
fn even_match_picks_the_difficulty_that_gives_half_of_the_wins() {
    let home = folder();
    having_played(&home, 0, "casual", 100.0, 4);
    let mut window = at_title(&home);
    window.click("Beginner");
    window.click("Even match");
    window.press(Key::Space);
    window.settle();
    window.until(|window| window.tick() > 130 && !window.shows("PONG LAB"));
    let share =
        left_wins(&window.app().params(), saved_profile(&home, "you").unwrap(), PlayerKind::Ai);
    assert!((share - 0.5).abs() < 0.06, "{share}");
    assert_eq!(window.value("left.paddle_height"), "100");
    assert!(
        window.close().iter().all(|it| it.tuning.edits().is_empty()),
        "the match waited for it"
    );
}

#[test]
fn even_match_gives_the_weaker_of_two_people_a_handicap_until_they_swap() {
    let home = folder();
    having_played(&home, 0, "casual", 50.0, 3);
    having_played(&home, 1, "child", 0.0, 6);
    let mut window = at_title(&home);
    window.click("Two players");
    window.click("Even match");
    window.settle();
    let [left, right] = ["you", "guest"].map(|name| saved_profile(&home, name).unwrap());
    let share = left_wins(&window.app().params(), left, right);
    assert!((share - 0.5).abs() < 0.06, "{share}");
    assert!(window.value("right.paddle_height").parse::<f64>().unwrap() > 120.0);
    assert!(window.is_disabled("Reset all"), "it is no part of the tuning");
    window.choose("Name on the left", "Guest");
    assert_eq!(window.value("right.paddle_height"), "100");
}

#[test]
fn your_double_or_a_modelled_player_can_take_a_seat_in_a_match_and_in_the_balance_tab() {
    let home = folder();
    having_played(&home, 0, "casual", 50.0, 2);
    let mut window = at_title(&home);
    window.choose("Who plays right", "Your double (keys)");
    window.press(Key::Space);
    window.frames(90);
    window.choose("Who plays right", "Child (modelled)");
    window.click("Balance");
    window.click("How does it play?");
    window.settle();
    window.expect("You against Child (modelled): you win");
    window.expect("100.0% (");
    window.choose("Computer right", "Sharp (modelled)");
    window.settle();
    assert!(!window.shows("100.0% (") && window.shows("Your double (keys)"));
    let double = saved_profile(&home, "you").unwrap();
    assert!(window.close().iter().any(|it| it.about.players_at(0).stand_ins().right == double));
}

#[test]
fn a_what_if_of_a_persons_match_is_played_on_by_their_profile() {
    let home = folder();
    let played = having_played(&home, 0, "casual", 50.0, 1);
    let mut window = Window::watching(&home, &played[0], 130);
    window.enter("ball.speed", "500");
    window.settle();
    window.expect("s sooner");
    window.expect("% with the change");
    window.click("Keep as a branch");
    let replays = window.close();
    let branch = replays.iter().find(|it| it.about.source.is_some()).unwrap();
    let fit = ponglab::analysis::fit_profile(&[(&played[0], Side::Left)]).unwrap();
    assert_eq!(branch.about.players.stand_ins().left, PlayerKind::Profile(fit.profile));
}
