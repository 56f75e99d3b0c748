//! Files that have been cut or altered give no panic, no hang and no false pass.

use std::ops::Range;

use ponglab::params::{BUILT_IN, Preset};
use ponglab::replay::Replay;
use ponglab::replay::journal::recover;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::files::REPLAY;
use crate::support::arbitrary::cases;
use crate::support::exercise::{exercise_preset, exercise_replay};

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "85",
    "100",
    "101",
    "599",
    "3000",
    "4000",
    "20000",
    "20001",
    "65535",
    "0.0001",
    "1e-300",
    "1e300",
    "NaN",
    "inf",
    "-1",
    "-0.0",
    "4294967295",
    "1000000000000000000",
];
const WORDS: &[&str] = &[
    "",
    "End",
    "Over",
    "Serve",
    "PointLeft",
    "HitRight",
    "Rally",
    "Opening",
    "Lost",
    "Left",
    "Up",
    "Stay",
    "Track",
    "Nudge",
    "Segments",
    "Points",
    "Auto",
    "true",
    "None",
    "start",
    "seed",
    "é",
];
const MARKS: &[&str] =
    &["", "(", ")", "[", "]", ",", ":", "\"", "/*", "//", "\n", "-", ".", "#", "\\"];

/// Where each run of characters of one kind is.
fn runs(text: &str, is_part: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let start = |run: &str| run.as_ptr().addr() - text.as_ptr().addr();
    let runs = text.split(|c| !is_part(c)).filter(|run| !run.is_empty());
    runs.map(|run| start(run)..start(run) + run.len()).collect()
}

#[derive(Clone, Debug)]
enum Alteration {
    Number(&'static str),
    Word(&'static str),
    Mark(&'static str),
    RepeatLine(usize),
}

fn alteration() -> impl Strategy<Value = (Index, Alteration)> {
    let kind = prop_oneof![
        8 => select(NUMBERS).prop_map(Alteration::Number),
        1 => select(WORDS).prop_map(Alteration::Word),
        1 => select(MARKS).prop_map(Alteration::Mark),
        2 => select(&[0, 2][..]).prop_map(Alteration::RepeatLine),
    ];
    (any::<Index>(), kind)
}

fn altered(text: &str, alterations: &[(Index, Alteration)]) -> String {
    let mut text = text.to_owned();
    for (index, alteration) in alterations {
        let places = runs(&text, |c| match alteration {
            Alteration::Number(_) => c.is_ascii_digit() || c == '.',
            Alteration::Word(_) => c.is_alphabetic(),
            Alteration::Mark(_) => c.is_ascii_punctuation(),
            Alteration::RepeatLine(_) => c != '\n',
        });
        let place = index.get(&places).clone();
        let new = match alteration {
            Alteration::Number(new) | Alteration::Word(new) | Alteration::Mark(new) => {
                (*new).to_owned()
            }
            Alteration::RepeatLine(times) => text[place.clone()].repeat(*times),
        };
        text.replace_range(place, &new);
    }
    text
}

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
fn a_clip_that_starts_with_any_count_at_its_highest_is_refused_or_sound() {
    let start = REPLAY.lines().find(|line| line.contains("start:")).unwrap();
    for phase in ["Rally(4294967295)", "Opening(4294967295)", "Rally(999999999)"] {
        let row = format!(
            "start: (0, [], (400,300,900,0), (300,300), (4294967295,4294967295), {phase}),"
        );
        let text = REPLAY.replace(start, &row);
        Replay::from_ron(&text).iter().for_each(exercise_replay);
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
