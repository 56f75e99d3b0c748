//! Files that have been cut or altered give no panic, no hang and no false pass.

use ponglab::params::{BUILT_IN, Preset};
use ponglab::replay::Replay;
use ponglab::replay::journal::recover;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::damage::{alteration, altered, runs};
use crate::files::REPLAY;
use crate::support::arbitrary::cases;
use crate::support::exercise::{exercise_preset, exercise_replay};

fn cuts(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().char_indices().map(|(end, _)| &text[..end])
}

#[test]
fn a_replay_cut_at_any_byte_is_refused() {
    for text in cuts(REPLAY) {
        let error = Replay::from_ron(text).unwrap_err();
        assert!(error.message.contains("cut short") || error.message.contains("empty"), "{error}");
    }
}

#[test]
fn a_preset_cut_at_any_byte_is_refused() {
    for text in BUILT_IN.iter().flat_map(|(_, text)| cuts(text)) {
        let error = Preset::from_ron(text).unwrap_err();
        assert!(error.message.contains("cut short") || error.message.contains("empty"), "{error}");
    }
}

#[test]
fn a_replay_with_any_number_of_its_results_altered_does_not_pass() {
    // Today's results, so that this holds whatever becomes of the physics.
    let text = Replay::from_ron(REPLAY).unwrap().rerun().unwrap().to_ron();
    let results = Replay::results_in(&text).unwrap();
    let numbers = runs(&text, |c| c.is_ascii_digit() || c == '.');
    for place in numbers.into_iter().filter(|place| results.contains(&place.start)) {
        let mut text = text.clone();
        let number: f64 = text[place.clone()].parse().unwrap();
        text.replace_range(place, &(number + 1.0).to_string());
        assert!(!Replay::from_ron(&text).is_ok_and(|replay| replay.verify().is_ok()), "{text}");
    }
}

#[test]
fn a_clip_may_start_with_any_count_at_its_highest_but_that_of_returns() {
    let start = REPLAY.lines().find(|line| line.contains("start:")).unwrap();
    let read = |phase: &str| {
        let row = format!(
            "start: (0, [], (400,300,900,0), (300,300), (4294967295,4294967295), {phase}),"
        );
        Replay::from_ron(&REPLAY.replace(start, &row))
    };
    for phase in ["Opening(4294967295)", "Rally(999999999)"] {
        exercise_replay(&read(phase).expect(phase));
    }
    for phase in ["Rally(1000000000)", "Rally(4294967295)"] {
        let error = read(phase).unwrap_err();
        assert!(error.message.contains("fewer than 1000000000 returns"), "{error}");
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn an_altered_replay_is_refused_or_can_be_verified_sought_and_branched(
        alterations in vec(alteration(), 1..4),
    ) {
        let text = altered(REPLAY, &alterations);
        match Replay::from_ron(&text) {
            Ok(replay) => exercise_replay(&replay),
            Err(error) => prop_assert!(error.line <= text.lines().count() + 1),
        }
        prop_assert!(recover(&text).is_err() && Preset::from_ron(&text).is_err());
    }

    #[test]
    fn an_altered_preset_is_refused_or_can_be_played_and_saved(
        (_, text) in select(&BUILT_IN[1..]),
        alterations in vec(alteration(), 1..4),
    ) {
        let text = altered(text, &alterations);
        match Preset::from_ron(&text) {
            Ok(preset) => exercise_preset(&preset),
            Err(error) => prop_assert!(error.line <= text.lines().count() + 1),
        }
        prop_assert!(Replay::from_ron(&text).is_err());
    }
}
