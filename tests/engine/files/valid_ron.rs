//! Whichever way RON lets a value be spelt, it is the same value.

use ponglab::params::{Param, Preset, Value};
use ponglab::replay::Replay;
use proptest::prelude::*;

use super::{PRESET, REPLAY};
use crate::support::arbitrary::cases;

/// Checks that each replacement leaves `text` reading the same, and names all that do not.
#[track_caller]
fn assert_same<T: PartialEq, E: ToString>(
    read: fn(&str) -> Result<T, E>,
    text: &str,
    replacements: &[(&str, &str)],
) {
    let plain = read(text).ok().unwrap();
    let mut failures = Vec::new();
    for (from, to) in replacements {
        assert!(text.contains(from), "{from}");
        match read(&text.replacen(from, to, 1)) {
            Ok(value) if value == plain => {}
            Ok(_) => failures.push(format!("{to}: misread")),
            Err(error) => failures.push(format!("{to}: {}", error.to_string())),
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// These apply to a preset and to a replay.
const NAMES_AND_HEADERS: &[(&str, &str)] = &[
    ("(\n    version", "Anything /* here */ (\n    version"),
    ("ball: (", "ball: Ball("),
    ("court: (", "court: r#court ("),
    ("players: (", "players: Players("),
    ("players: (", "players: Lineup("),
    ("//", "#![enable(implicit_some)]\n//"),
    ("//", "#![enable(unwrap_newtypes, unwrap_variant_newtypes)]\n//"),
    ("//", "#![enable(explicit_struct_names)]\n#![type = \"pong\"]\n//"),
    ("version: 1", "version: 0x1"),
    ("Format 1", "\\u{46}ormat\\x201"),
];

#[test]
fn a_preset_may_name_its_structs_and_have_a_header() {
    assert_same(Preset::from_ron, PRESET, NAMES_AND_HEADERS);
    let players = "(left: Follower, right: Mouse)";
    assert_same(Preset::from_ron, PRESET, &[(players, &format!("Some(Seats{players})"))]);
    assert_eq!(Preset::from_ron("Preset(ball: Ball())"), Ok(Preset::default()));
}

#[test]
fn a_replay_may_name_its_structs_and_have_a_header() {
    assert_same(Replay::from_ron, REPLAY, NAMES_AND_HEADERS);
    let earlier = "earlier_players: [(until: 9, players: (left: Ai))], seed:";
    let replacements = [
        ("params: (", "params: Params("),
        ("source: (", "source: Source("),
        ("(until: 9, players: (", "Earlier(until: 9, players: Seats("),
        ("\"paddle.height\", 130", "r\"paddle.height\", 0x82"),
    ];
    assert_same(Replay::from_ron, &REPLAY.replacen("seed:", earlier, 1), &replacements);
}

#[test]
fn a_file_with_a_named_struct_is_still_known_for_what_it_is() {
    let error = Replay::from_ron("Preset(ball: Ball(speed: 900))").unwrap_err();
    assert!(error.message.contains("this is a preset"), "{error}");
    let named = REPLAY.replacen("(\n", "Replay(\n", 1);
    assert!(Preset::from_ron(&named).unwrap_err().message.contains("this is a replay"));
    let results = |text: &str| text[Replay::results_in(text).unwrap()].to_owned();
    assert_eq!(results(&named), results(REPLAY));
}

#[test]
fn a_value_may_be_spelt_in_any_way_that_ron_allows() {
    let replacements = [
        ("\"#ff8800\"", "r\"#ff8800\""),
        ("\"#ff8800\"", "r##\"#ff8800\"##"),
        ("\"#ff8800\"", "\"\\u{23}ff\\x38800\""),
        ("to_win: 11", "to_win: 0x0b"),
        ("to_win: 11", "to_win: 0b1011"),
        ("to_win: 11", "to_win: +0o13"),
        ("to_win: 11", "to_win: 11u8"),
        ("2e3", "2_000"),
        ("2e3", "2_000.0f64"),
        ("delay: 0.5", "delay: .5"),
        ("speed: 600", "speed: /* was 1,5 */ 600 // px/s\n"),
        ("[-15, 170.5]", "[-0xf, /* 1,5 */ 170.5, // steep\n]"),
        ("Nudge", "r#Nudge"),
        ("Nudge", "/* or Aim */ Nudge /* \" */"),
    ];
    assert_same(Preset::from_ron, PRESET, &replacements);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_number_is_read_exactly_in_any_base(whole in 30..20_000_u32, real in 30.0..20_000.0_f64) {
        for text in [format!("{whole:#x}"), format!("{whole:#o}"), format!("{whole:#b}")] {
            prop_assert_eq!(Param::BallSpeed.parse(&text), Ok(Value::Number(whole.into())));
        }
        prop_assert_eq!(Param::BallSpeed.parse(&real.to_string()), Ok(Value::Number(real)));
    }
}
