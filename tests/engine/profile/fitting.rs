//! What a fit counts, and what it finds.

use ponglab::analysis::{LEAST_BALLS, ReturnCheck, fit_any_player, fit_profile};
use ponglab::params::{Device, Param, Params, PlayerKind, Players, Profile, Side, Trait};
use ponglab::replay::Replay;
use ponglab::session::Session;
use proptest::prelude::*;

use super::people::{Person, TUNED_TO};
use super::support::{fit_left, left_sides, with};
use crate::support::arbitrary::{cases, script};
use crate::support::recording::{ai_match, record};
use crate::support::{HOUR, changed, tuned};

const KEYS: Person = TUNED_TO[1];
const MOUSE: Person = TUNED_TO[6];

/// Two minutes of one endless match.
fn long_match(person: Person) -> Replay {
    person.play(&tuned("score.to_win=0"), 2, 1).remove(0)
}

/// The balls that count. The fit is cheap when there are too few.
fn balls(replays: &[Replay]) -> u32 {
    fit_left(replays).map_or_else(|too_little| too_little.balls, |fit| fit.balls)
}

#[test]
fn a_profile_is_found_again_from_its_own_play_under_several_tunings() {
    let traits = [
        (Trait::Reaction, 380.0, 25),
        (Trait::Misjudging, 30.0, 14),
        (Trait::Pause, 250.0, 30),
        (Trait::ShortestPress, 80.0, 15),
        (Trait::Recentring, 0.0, 10),
    ];
    let profile =
        with(Profile::usual(Device::Keys), &traits.map(|(which, value, _)| (which, value)));
    let players = Players::AI.with(Side::Right, PlayerKind::Profile(profile));
    let replays = ["paddle.speed=900", "ball.gravity=200", "paddle.accel_time=80"].map(|words| {
        let mut session = Session::recorded(changed(&tuned(words), "score.to_win=0"), 3, players);
        session.play_to(HOUR / 12);
        session.into_replay().unwrap()
    });
    let found = fit_any_player(&replays.each_ref().map(|it| (it, Side::Right))).unwrap().profile;
    for (which, _, within) in traits {
        assert!((found.get(which) - profile.get(which)).abs() <= within, "{which:?} of {found:?}");
    }
}

#[test]
fn a_fit_tells_a_tapper_and_a_chaser_from_the_rest() {
    let [plain, tapper, chaser] = [0, 3, 4]
        .map(|index| fit_left(&TUNED_TO[index].play(&Params::default(), 5, 1)).unwrap().profile);
    assert!(tapper.get(Trait::LongestPress) < 200 && plain.get(Trait::LongestPress) == 2000);
    assert!(chaser.get(Trait::Chasing) > 60 && plain.get(Trait::Chasing) < 30);
    assert!(chaser.get(Trait::Shadowing) > 60 && plain.get(Trait::Shadowing) == 0);
}

#[test]
fn too_little_play_says_how_much_there_is_and_how_much_it_takes() {
    let whole = long_match(KEYS);
    let error = fit_left(&[whole.cut("whole", 0, 2400).unwrap()]).unwrap_err();
    assert!((4..LEAST_BALLS).contains(&error.balls) && (18..=22).contains(&error.seconds));
    let text = error.to_string();
    assert!(
        text.contains(&format!("only {} balls in 0:", error.balls)) && text.contains("20 balls")
    );
    let fit = fit_left(&[whole]).unwrap();
    assert!((115..=120).contains(&fit.seconds) && fit.balls > 30, "{fit:?}");
}

#[test]
fn only_what_a_person_played_counts() {
    let whole = long_match(KEYS);
    let mut slowed = whole.clone();
    slowed.about.slowed = true;
    let mut taken_over = Session::take_over(&whole, "whole", 7200, Players::AI).unwrap();
    taken_over.play_to(14_400);
    let what_if = whole.what_if("whole", 600, &[(Param::BallSpeed, 500.0.into())]).unwrap();
    let mut left_running = Session::recorded(tuned("score.to_win=0"), 1, Players::default());
    left_running.play_to(14_400);
    for (name, replay) in [
        ("computers", ai_match(Params::default(), 1, HOUR)),
        ("slowed", slowed),
        ("copied start", taken_over.into_replay().unwrap()),
        ("what-if", what_if),
        ("left running", left_running.into_replay().unwrap()),
    ] {
        assert_eq!(balls(&[replay]), 0, "{name}");
    }
}

#[test]
fn play_that_is_given_twice_counts_once() {
    let whole = long_match(MOUSE);
    let clip = whole.cut("whole", 3000, 9000).unwrap();
    assert!(balls(std::slice::from_ref(&clip)) > 10);
    assert_eq!(fit_left(&[whole.clone(), clip, whole.clone()]), fit_left(&[whole]));
}

#[test]
fn a_ball_during_which_the_rules_change_is_left_out() {
    let balls_with = |edits: [&str; 2]| {
        let params = tuned("score.to_win=0");
        let mut session = Session::recorded(params.clone(), 1, Players::AI);
        KEYS.sit(&mut session, Side::Left);
        for step in 0..200 {
            session.retune(changed(&params, edits[step as usize % 2]));
            session.play_to(30 * step + 30);
        }
        let mut replay = session.into_replay().unwrap();
        replay.about.players.left = PlayerKind::KEYS.into();
        balls(&[replay])
    };
    assert_eq!(balls_with(["ball.speed=440", "ball.speed=460"]), 0);
    assert!(balls_with(["look.net_width=1", "look.net_width=2"]) > 10);
}

#[test]
fn of_two_devices_the_one_with_more_balls_counts() {
    let (keys, mouse) = (long_match(KEYS).cut("keys", 0, 2400).unwrap(), long_match(MOUSE));
    let both = fit_left(&[keys.clone(), mouse.clone()]).unwrap();
    assert_eq!(both.profile, fit_left(&[mouse]).unwrap().profile);
    assert_eq!((both.profile.device(), both.other_device_balls), (Device::Mouse, balls(&[keys])));
}

#[test]
fn the_check_agrees_with_a_fitted_profile_and_shows_up_a_wrong_one() {
    let replays = KEYS.play(&Params::default(), 10, 1);
    let plays = left_sides(&replays);
    let held_out = ReturnCheck::held_out(&plays).unwrap();
    let returns = replays.iter().flat_map(Replay::events).filter(|it| it.name() == "hit_left");
    let overall = &held_out.overall;
    assert_eq!((overall.actual * f64::from(overall.balls)).round(), returns.count() as f64);
    assert_eq!(held_out.by_speed.iter().map(|band| band.balls).sum::<u32>(), overall.balls);
    assert!((overall.predicted - overall.actual).abs() < 0.04, "{overall:?}");
    for band in &held_out.by_speed {
        assert!((band.predicted - band.actual).abs() < 0.08, "{band:?}");
    }

    let slow = with(Profile::usual(Device::Keys), &[(Trait::Reaction, 1200.0)]);
    assert!(ReturnCheck::of(&slow, &plays).unwrap().overall.predicted < overall.actual - 0.2);
    assert_eq!(ReturnCheck::of(&Profile::usual(Device::Mouse), &plays), None);
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn play_under_any_rules_gives_a_profile_or_too_little_play(scripts in prop::collection::vec(script(), 30)) {
        let replays: Vec<_> = scripts.iter().map(record).collect();
        match fit_profile(&left_sides(&replays)) {
            Ok(fit) => {
                let check = ReturnCheck::of(&fit.profile, &left_sides(&replays));
                prop_assert!(check.is_none_or(|it| (0.0..=1.0).contains(&it.overall.predicted)));
            }
            Err(too_little) => prop_assert!(too_little.balls < LEAST_BALLS),
        }
    }
}
