//! The parameter table, its one checked setter, and the reference page that is made from it.

use std::fmt::Write;
use std::fs;

use ponglab::params::{BUILT_IN, Param, Params, Players, Preset, Value};
use proptest::prelude::*;

use crate::support::arbitrary::{cases, params};
use crate::support::exercise::exercise_preset;
use crate::support::tuned;
use crate::typed::Typed;

const PAGE: &str = "docs/parameters.md";
const REWRITE: &str = "REWRITE_DOCS=1 cargo test --test engine reference_page";

fn reference_page() -> String {
    let mut page = format!(
        "# Parameters\n\n\
         A preset writes `ball.speed` as `ball: (speed: 900)`, and a command as \
         `--set ball.speed=900`.\n\
         A value that is not allowed is refused, never clamped. The values must also fit together:\n\
         `paddle.height` is at most `court.height`, and `court.width` leaves the ball 10 px to fly in\n\
         between the paddles.\n\n\
         This page is made from the table in `src/params/table.rs`, by\n`{REWRITE}`.\n"
    );
    for group in Param::groups() {
        let heading = "| Name | Default | Allowed | Meaning |\n|---|---|---|---|";
        writeln!(page, "\n## {}\n\n{heading}", group[0].group()).unwrap();
        for &param in group {
            let (spec, default) = (param.spec(), Params::default().get(param).clone());
            let only = |(other, option)| format!(" Only when `{other}` is `{option}`.");
            let meaning = spec.help.to_owned() + &spec.only_with.map(only).unwrap_or_default();
            writeln!(page, "| `{param}` | `{default}` | {} | {meaning} |", spec.allowed()).unwrap();
        }
    }
    page
}

#[test]
fn the_reference_page_is_fresh() {
    if std::env::var_os("REWRITE_DOCS").is_some() {
        fs::write(PAGE, reference_page()).unwrap();
    }
    assert!(
        fs::read_to_string(PAGE).unwrap() == reference_page(),
        "{PAGE} is stale; run {REWRITE}"
    );
}

#[test]
fn a_number_is_taken_at_both_ends_of_its_range_and_refused_just_past_them() {
    let roomy = tuned("court.width=4000 court.height=3000 paddle.height=4 score.to_win=99");
    for (param, range) in
        Param::ALL.iter().filter_map(|&param| Some((param, param.spec().range()?)))
    {
        for end in [range.min, range.max] {
            assert_eq!(roomy.with_value(param, end).unwrap().number(param), end);
        }
        for past in [range.min.next_down(), range.max.next_up(), f64::NAN, f64::INFINITY] {
            assert!(roomy.with_value(param, past).is_err(), "{param} took {past}");
        }
        assert!(roomy.with_value(param, Value::Flag(true)).is_err());
    }
}

#[test]
fn a_list_holds_1_to_64_angles_that_are_not_within_5_degrees_of_vertical() {
    let takes =
        |angles: &[f64]| Params::default().with_value(Param::ServeAngles, angles.to_vec()).is_ok();
    assert!(takes(&[85.0, 95.0, -85.0, 265.0, 275.0, 360.0]) && takes(&[0.0; 64]));
    for refused in [&[][..], &[0.0; 65], &[85.1], &[-94.9], &[270.0], &[361.0], &[f64::NAN]] {
        assert!(!takes(refused), "{refused:?}");
    }
}

#[test]
fn values_that_only_fit_together_can_be_set_together_in_either_order() {
    assert!(Params::default().with_text(&["paddle.height=900"]).is_err());
    assert_eq!(
        tuned("paddle.height=900 court.height=900"),
        tuned("court.height=900 paddle.height=900")
    );
}

#[test]
fn a_typed_slip_gets_a_suggestion() {
    for (typed, advice) in [
        ("ball.sped=900", "did you mean `ball.speed`?"),
        ("Ball.Speed=900", "did you mean `ball.speed`?"),
        ("to_win=3", "did you mean `score.to_win`?"),
        ("wind=3", "`ponglab params` lists them all"),
        ("serve.delay=1,5", "did you mean `1.5`?"),
        ("ball.speed=1,200", "did you mean `1200`?"),
        ("ball.speed=900 px/s", "did you mean `900`?"),
        ("serve.angles=15,45", "did you mean `[15,45]`?"),
        ("serve.angles=[15;45]", "did you mean `[15,45]`?"),
        ("ball.speed", "ball.speed is empty, but must be between 30 and 20000 px/s"),
    ] {
        let message = Params::parse_change(typed).unwrap_err().to_string();
        assert!(message.ends_with(advice), "{typed}: {message}");
    }
}

#[test]
fn a_list_may_be_spaced_in_any_way_that_cannot_be_a_decimal_comma() {
    for text in
        ["[10,20,30]", "[ 10 , 20 , 30 , ]", "[10,20,30, ]", "[10,20,\n30,\n]", "[1e1, 20., 30]"]
    {
        assert_eq!(Param::ServeAngles.parse(text), Ok(vec![10.0, 20.0, 30.0].into()), "{text}");
    }
}

#[test]
fn every_file_in_the_presets_folder_is_built_in_and_described() {
    assert_eq!(fs::read_dir("presets").unwrap().count(), BUILT_IN.len());
    for (id, _) in BUILT_IN {
        let preset = Preset::built_in(id).unwrap();
        assert!(!preset.name.is_empty() && !preset.description.is_empty(), "{id}");
    }
    let changes = Preset::standard().params.changes_from(&Params::default());
    assert!(changes.iter().all(|(param, _)| !param.bears_on_play()), "{changes:?}");
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_preset_reads_back_the_same(params in params(), texts in any::<[Vec<char>; 2]>(), seated: bool) {
        let [name, description] = texts.map(String::from_iter);
        let players = seated.then_some(Players::AI);
        exercise_preset(&Preset { name, description, players, params });
    }
}
