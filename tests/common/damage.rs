//! Seeded damage to a file, for the tests of the core, the commands and the window.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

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
pub fn runs(text: &str, is_part: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let start = |run: &str| run.as_ptr().addr() - text.as_ptr().addr();
    let runs = text.split(|c| !is_part(c)).filter(|run| !run.is_empty());
    runs.map(|run| start(run)..start(run) + run.len()).collect()
}

#[derive(Clone, Debug)]
pub enum Alteration {
    Number(&'static str),
    Word(&'static str),
    Mark(&'static str),
    RepeatLine(usize),
}

pub fn alteration() -> impl Strategy<Value = (Index, Alteration)> {
    let kind = prop_oneof![
        8 => select(NUMBERS).prop_map(Alteration::Number),
        1 => select(WORDS).prop_map(Alteration::Word),
        1 => select(MARKS).prop_map(Alteration::Mark),
        2 => select(&[0, 2][..]).prop_map(Alteration::RepeatLine),
    ];
    (any::<Index>(), kind)
}

pub fn altered(text: &str, alterations: &[(Index, Alteration)]) -> String {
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

/// Endless copies of `text` with one to three alterations each, the same on every run.
pub fn damaged_copies(text: &str) -> impl Iterator<Item = String> {
    let (alterations, mut runner) = (vec(alteration(), 1..=3), TestRunner::deterministic());
    std::iter::repeat_with(move || {
        altered(text, &alterations.new_tree(&mut runner).unwrap().current())
    })
}
