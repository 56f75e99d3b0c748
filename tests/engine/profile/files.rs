use std::fs;

use ponglab::params::{Basis, Device, NamedProfile, Preset, Profile, READY_MADE, Trait};
use ponglab::replay::Replay;
use ponglab::store::{
    Home, MAX_PROFILE_BYTES, Overwrite, find_profile, read_profile, write_profile,
};
use proptest::prelude::*;

use super::support::with;
use crate::support::arbitrary::{cases, profile};
use crate::support::exercise::exercise_profile;
use crate::support::recording::sample;

#[test]
fn a_version_2_profile_opens_with_every_value() {
    let named = NamedProfile::from_ron(include_str!("../../formats/profile-2.ron")).unwrap();
    assert_eq!(named.name, "Zoë \"2\"");
    assert_eq!(named.rests_on, Basis::Play { seconds: 634, balls: 222 });
    let values: Vec<_> = named.profile.traits().map(|(_, value)| value).collect();
    assert_eq!((named.profile.device(), values), (Device::Keys, (21..44).collect()));
}

#[test]
fn a_typed_profile_needs_only_its_device() {
    let named = NamedProfile::from_ron("Profile(reaction_ms: 0x190, device: Mouse, blur_px: 9.0)");
    let profile =
        with(Profile::usual(Device::Mouse), &[(Trait::Reaction, 400.0), (Trait::Blur, 9.0)]);
    assert_eq!(named, Ok(NamedProfile { name: String::new(), rests_on: Basis::Modelled, profile }));
}

#[test]
fn every_ready_made_profile_is_marked_as_modelled() {
    let all: Vec<_> = NamedProfile::all_ready_made().collect();
    assert_eq!(all.len(), READY_MADE.len());
    assert!(all.iter().all(|named| named.rests_on == Basis::Modelled));
}

#[test]
fn a_refusal_gives_the_place_and_the_cause() {
    let replay = sample().to_ron();
    for (text, message) in [
        (
            "(device: Keys,\n reaction_ms: 9000)",
            "2:15: reaction_ms is 9000, but must be a whole number between 0 and 2000",
        ),
        ("(device: Keys, blur_px: 1.5)", "1:25: blur_px is 1.5, but must be a whole"),
        (
            "(device: Keys, reacton_ms: 1)",
            "1:16: unknown field `reacton_ms`; did you mean `reaction_ms`?",
        ),
        ("(devise: Keys, blur_px: 1)", "1:2: unknown field `devise`; did you mean `device`?"),
        (
            "(device: Keys, stroke_ms: 1)",
            "stroke_ms is no trait of someone who plays with the keys",
        ),
        ("(device: Keys, blur_px: 1, blur_px: 2)", "1:28: `blur_px` is given twice"),
        ("(device: Mose)", "did you mean `Mouse`?"),
        ("(blur_px: 1)", "`device` is missing; it is Keys or Mouse"),
        ("(wit: 1, version: 3)", "from a newer Pong Lab"),
        ("(ball: (speed: 900))", "this is not a profile"),
        (&replay, "this is a replay, not a profile"),
    ] {
        let error = NamedProfile::from_ron(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_profile_is_named_as_one_where_another_file_is_wanted() {
    let text = READY_MADE[0].1;
    assert!(Preset::from_ron(text).unwrap_err().message.contains("a profile, not a preset"));
    assert!(Replay::from_ron(text).unwrap_err().message.contains("a profile, not a replay"));
}

#[test]
fn a_saved_profile_is_found_by_its_name_or_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let (home, profile) = (Home::at(folder.path()), Profile::usual(Device::Mouse));
    let named = NamedProfile { name: "Ann Lee".into(), rests_on: Basis::Modelled, profile };
    let path = home.profiles().join("first.ron");
    write_profile(&path, &named, Overwrite::Refuse).unwrap();
    for wanted in ["first".as_ref(), "ann lee".as_ref(), path.as_path()] {
        assert_eq!(find_profile(&home, wanted).unwrap().as_ref(), Some(&named));
    }
    assert_eq!(find_profile(&home, "Sharp".as_ref()).unwrap().unwrap().name, "Sharp");
    assert_eq!(find_profile(&home, "nobody".as_ref()).unwrap(), None);
    assert!(find_profile(&home, "nobody.ron".as_ref()).is_err());
}

#[test]
fn a_profile_past_the_size_limit_is_neither_written_nor_read() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut named) =
        (folder.path().join("a.ron"), NamedProfile::ready_made("child").unwrap());
    named.name = "x".repeat(MAX_PROFILE_BYTES);
    assert!(write_profile(&path, &named, Overwrite::Refuse).is_err() && !path.exists());
    fs::write(&path, named.to_ron()).unwrap();
    assert!(read_profile(&path).unwrap_err().to_string().ends_with("limit of 1 MiB"));
}

#[test]
fn the_manual_explains_every_trait() {
    let manual = include_str!("../../../docs/profiles.md");
    for which in Trait::ALL {
        let row = format!("| `{}` | {} | {}", which.name(), which.usual(), which.meaning());
        assert!(manual.contains(&row), "docs/profiles.md lacks\n{row}");
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_profile_comes_back_from_its_file_and_from_a_replay(profile in profile(), name: String, balls: u32) {
        let named = NamedProfile { name, rests_on: Basis::Play { seconds: 1, balls }, profile };
        exercise_profile(&named);
    }
}
