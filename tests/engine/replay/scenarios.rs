//! Tests that a person writes, and those made from a contact.

use ponglab::replay::{NoContact, ParamTimeline, Replay, Scenario};
use ponglab::store::{Overwrite, read_watchable, write_scenario};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::damage::{alteration, altered};
use crate::support::arbitrary::{cases, script};
use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, record, sample};
use crate::support::{HOUR, tuned};

const EVERY_FIELD: &str = r#"(
    version: 2,
    name: "All",
    description: "Has every field.",
    seed: 3,
    params: (ball: (speedup: 10), score: (win_by: 2)),
    start: (ball: (x: 200, y: 300, vx: -450, vy: 0), left_y: 290, right_score: 6, returns: 2),
    edits: [(10, "paddle.height", 120)],
    left: [Down(0), Stay(2)],
    right: [To(5, 100)],
    ticks: 360,
    expect: [
        HitLeft(angle: (-1, 1), speed: (495, 495), offset: (0, 0)), // Flat.
        PointLeft,
        Serve(speed: (450, 450)),
    ],
)"#;

/// The verdict on a flat ball that the left paddle returns at tick 42, at 25 degrees.
fn verdict(ticks: u32, expect: &str) -> String {
    let text =
        format!("(start: (ball: (x: 200, y: 324, vx: -450)), ticks: {ticks}, expect: [{expect}])");
    Scenario::from_ron(&text).unwrap().play().1.to_string()
}

#[test]
fn a_scenario_with_every_field_passes_and_reads_back_from_its_own_text() {
    let scenario = Scenario::from_ron(EVERY_FIELD).unwrap();
    let (replay, verdict) = scenario.play();
    assert_eq!(verdict.to_string(), "passes: 3 events, as expected");
    assert_eq!((&replay.about.name[..], replay.end.score, replay.ticks()), ("All", [1, 6], 360));
    assert_sound(&replay);
    assert_eq!(Scenario::from_ron(&scenario.to_ron()), Ok(scenario));
}

#[test]
fn all_that_is_not_named_has_its_default() {
    let (replay, verdict) = Scenario::from_ron("(ticks: 120, expect: [Serve])").unwrap().play();
    assert!(verdict.passed && *replay.tuning.initial() == tuned(""));
    let text = "(start: (ball: ()), ticks: 100, expect: [HitRight(angle: (0, 0))])";
    assert!(Scenario::from_ron(text).unwrap().play().1.passed);
}

#[test]
fn a_failure_says_when_what_was_expected_and_what_came() {
    assert_eq!(verdict(48, "HitLeft(angle: (25, 25))"), "passes: 1 event, as expected");
    for (ticks, expect, message) in [
        (48, "PointRight", "42 (0:00.35): expected PointRight, but got HitLeft"),
        (48, "", "42 (0:00.35): expected nothing, but got HitLeft"),
        (40, "HitLeft", "40 (0:00.33): expected HitLeft, but the ticks ran out"),
        (
            48,
            "HitLeft, Serve",
            "48 (0:00.40): expected Serve (event 2 of 2), but the ticks ran out",
        ),
        (300, "HitLeft", "251 (0:02.09): expected nothing more, but got PointLeft"),
        (
            48,
            "HitLeft(angle: (10, 20))",
            "42 (0:00.35): HitLeft has the angle 25 degrees, but it must be between 10 and 20",
        ),
        (
            48,
            "HitLeft(speed: (480, 500))",
            "42 (0:00.35): HitLeft has the speed 472.5 px/s, but it must be between 480 and 500",
        ),
    ] {
        assert_eq!(verdict(ticks, expect), format!("fails at tick {message}"));
    }
}

#[test]
fn a_returns_angle_is_the_one_off_the_paddle_though_a_wall_turns_it_in_the_same_tick() {
    let text = "(start: (ball: (x: 46, y: 8, vx: -900), left_y: 48), ticks: 1, expect: [HitLeft(angle: (-43, -41))])";
    let (replay, verdict) = Scenario::from_ron(text).unwrap().play();
    assert!(verdict.passed && replay.end.ball.vy > 0, "{verdict}");
}

#[test]
fn a_slip_is_refused_with_its_line_column_and_cause() {
    for (right, wrong, refusal) in [
        ("version: 2", "version: 9", "2:14: this file has format version 9"),
        ("expect:", "expects:", "12:5: unknown field `expects`; did you mean `expect`?"),
        ("seed: 3", "paddle: (height: 9)", "5:5: parameters go in `params`"),
        ("seed: 3", "name: \"B\"", "5:5: `name` is given twice"),
        ("speedup: 10", "speedup: 99", "6:30: ball.speedup is 99, but must be between 0 and 50"),
        ("x: 200", "x: 900", "7:23: x is 900, but must be a number between 0 and 800"),
        ("x: 200", "x: NaN", "7:23: x is NaN, but must be a number"),
        ("vx: -450", "vx: 0", "7:40: vx must not be 0"),
        ("vy: 0", "vz: 0", "7:46: unknown field `vz`"),
        (
            "left_y: 290",
            "left_y: 610",
            "7:62: left_y is 610, but must be a number between 0 and 600",
        ),
        ("left_y", "lefty", "7:54: unknown field `lefty`; did you mean `left_y`?"),
        (
            "right_score: 6",
            "right_score: 1.5",
            "7:80: right_score is 1.5, but must be a whole number",
        ),
        ("returns: 2", "waited: 2", "7:91: `waited` and `loser` belong to a countdown"),
        ("(10, \"paddle", "(360, \"paddle", "8:12: the edit at tick 360 would never act"),
        ("Stay(2)", "Stay(400)", "9:11: the input at tick 400 would never act"),
        ("Stay(2)", "Stop(2)", "9:21: unknown name `Stop`"),
        (
            "ticks: 360",
            "ticks: 0",
            "11:12: ticks is 0, but must be a whole number between 1 and 432000",
        ),
        ("ticks: 360", "ticks: 432001", "11:12: ticks is 432001"),
        ("ticks: 360,", "", "17:2: `ticks` is missing"),
        ("angle: (-1, 1)", "angle: 5", "13:24: angle is `5`, but must be the least and the most"),
        ("angle: (-1, 1)", "angle: (1, -1)", "13:24: the least comes first: write `(-1, 1)`"),
        (
            "angle: (-1, 1)",
            "angle: (0, 170)",
            "13:24: the bounds on angle must be between -90 and 90",
        ),
        ("angle:", "angel:", "13:17: unknown bound `angel`; did you mean `angle`?"),
        ("PointLeft", "HitLeft(33)", "14:16: bounds have names"),
        ("PointLeft", "point_left", "14:9: unknown event `point_left`; did you mean `PointLeft`?"),
        ("PointLeft", "\"PointLeft\"", "14:9: expected one of Serve, HitLeft"),
        ("PointLeft", "Wall", "14:9: walls are not listed"),
        ("PointLeft", "PointLeft(speed: (1, 2))", "14:18: a point takes no bounds"),
    ] {
        let error = Scenario::from_ron(&EVERY_FIELD.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.to_string().starts_with(refusal), "{wrong}: {error}");
    }
}

#[test]
fn a_scenario_that_is_cut_short_or_too_large_is_refused() {
    for (end, _) in EVERY_FIELD.char_indices() {
        assert!(Scenario::from_ron(&EVERY_FIELD[..end]).is_err(), "{end}");
    }
    let large = EVERY_FIELD.replace("All", &"a".repeat(1 << 20));
    assert!(Scenario::from_ron(&large).unwrap_err().message.contains("at most 1 MiB"));
}

#[test]
fn a_scenario_from_a_contact_is_saved_and_opens_with_its_verdict() {
    let (replay, folder) = (sample(), tempfile::tempdir().unwrap());
    let contact = replay.contacts().filter(|it| it.event.is_hit()).nth(5).unwrap();
    let mut scenario = Scenario::from_contact(&replay, contact.state.tick + 3).unwrap();
    scenario.description = "A \"quoted\" one.".to_owned();
    let path = folder.path().join("a.ron");
    write_scenario(&path, &scenario, Overwrite::Refuse).unwrap();
    assert!(write_scenario(&path, &scenario, Overwrite::Refuse).is_err());

    let opened = read_watchable(&path).unwrap();
    let verdict = opened.verdict.unwrap();
    assert_eq!((verdict.passed, verdict.event), (true, Some(contact.event)));
    assert_eq!(opened.replay.seek(verdict.tick).state().ball, contact.state.ball);
    assert_eq!(opened.replay.about.description, scenario.description);
}

#[test]
fn a_scenario_from_a_contact_outlives_a_small_change_and_fails_a_large_one() {
    let replay = ai_match(tuned("left.skill=70 look.net_width=9"), 3, HOUR);
    let steep = replay
        .contacts()
        .find(|it| it.event.is_hit() && it.departure.unwrap().degrees.abs() > 20.0);
    let text = Scenario::from_contact(&replay, steep.unwrap().state.tick).unwrap().to_ron();
    assert!(!text.contains("params"), "{text}");
    let passes_with = |angle: &str| {
        let text =
            text.replace("ticks:", &format!("params: (bounce: (max_angle: {angle})), ticks:"));
        Scenario::from_ron(&text).unwrap().play().1.passed
    };
    assert!(passes_with("50.9") && !passes_with("60"));
}

#[test]
fn no_scenario_is_made_where_nothing_happens() {
    assert_eq!(Scenario::from_contact(&ai_match(tuned(""), 1, 50), 20), Err(NoContact::InReplay));
    let tuning = ParamTimeline::new(tuned("serve.delay=5"));
    let late = Replay { tuning, ..ai_match(tuned(""), 1, 150) };
    assert_eq!(Scenario::from_contact(&late, 120), Err(NoContact::UnderTodaysRules(120)));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_scenario_from_any_contact_of_any_match_holds_it_and_passes_from_its_file(script in script(), index in any::<Index>()) {
        let replay = record(&script);
        prop_assume!(!replay.checkpoints.is_empty());
        let checkpoint = index.get(&replay.checkpoints);
        let scenario = Scenario::from_contact(&replay, checkpoint.state.tick).unwrap();
        let (played, verdict) = Scenario::from_ron(&scenario.to_ron()).unwrap().play();
        prop_assert!(verdict.passed, "{verdict}");
        prop_assert_eq!(&played.checkpoints[0].events, &checkpoint.events);
        prop_assert_eq!(played.checkpoints[0].state.ball, checkpoint.state.ball);
    }

    #[test]
    fn an_altered_scenario_is_refused_at_a_place_in_it_or_plays_soundly(alterations in vec(alteration(), 1..3)) {
        let text = altered(EVERY_FIELD, &alterations);
        match Scenario::from_ron(&text) {
            Ok(scenario) => {
                assert_sound(&scenario.play().0);
                prop_assert_eq!(Scenario::from_ron(&scenario.to_ron()), Ok(scenario));
            }
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line), "{error}"),
        }
    }
}

#[test]
fn a_start_against_a_wall_stays_readable_when_the_pieces_grow() {
    let text = "(params: (ball: (size: 20), paddle: (height: 100)),
        start: (ball: (x: 200, y: 593, vx: -450, vy: 0), left_y: 552), ticks: 48, expect: [HitLeft])";
    assert!(Scenario::from_ron(text).unwrap().play().1.passed);
}
