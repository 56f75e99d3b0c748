//! Notes in the format, in clips and branches, and written into a file.

use std::fs;
use std::path::PathBuf;

use ponglab::params::{Params, Players};
use ponglab::replay::limits::{MAX_NOTE_CHARS, MAX_NOTES};
use ponglab::replay::{Note, NoteChange, NoteError, Notes, Replay};
use ponglab::session::Session;
use ponglab::sim::Tick;
use ponglab::store::{Cause, change_notes, read_replay};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::support::recording::{ai_match, note, noted};
use crate::support::tuned;

fn short_match() -> Replay {
    ai_match(tuned("score.to_win=3"), 1, Tick::MAX)
}

fn adding(note: Note) -> NoteChange {
    NoteChange { old: None, new: Some(note) }
}

fn removing(note: Note) -> NoteChange {
    NoteChange { old: Some(note), new: None }
}

fn file_with(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("match.ron");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

proptest! {
    #![proptest_config(crate::support::arbitrary::cases(48))]

    #[test]
    fn any_notes_go_into_a_text_and_out_again_and_leave_it_as_it_was(
        texts in prop::collection::vec((0..=300_u32, any::<Vec<char>>()), 1..5),
        line_end in prop::sample::select(&["\n", "\r\n"][..]),
    ) {
        let plain = ai_match(tuned(""), 1, 300);
        let original = plain.to_ron().replace("seed:", "/* notes: [ */ r#seed:").replace('\n', line_end);
        let (mut replay, mut text) = (plain.clone(), original.clone());
        for (tick, chars) in texts {
            let old = replay.clone();
            replay.about.notes.add(note(tick, &String::from_iter(chars))).unwrap();
            text = replay.rewrite(&old, &text).unwrap();
            prop_assert_eq!(&Replay::from_ron(&text).unwrap(), &replay);
        }
        prop_assert_eq!(&Replay::from_ron(&replay.to_ron()).unwrap(), &replay);
        prop_assert!(replay.verify().is_ok() && replay.parting(&plain).is_none());
        prop_assert_eq!(plain.rewrite(&replay, &text).unwrap(), original);
    }
}

#[test]
fn notes_past_a_limit_are_refused_by_the_list_and_by_the_reader() {
    let mut notes = Notes::default();
    let (longest, too_long) = ("é".repeat(MAX_NOTE_CHARS), "é".repeat(MAX_NOTE_CHARS + 1));
    assert_eq!(notes.add(note(0, &too_long)), Err(NoteError::TooLong(MAX_NOTE_CHARS + 1)));
    for _ in 0..MAX_NOTES {
        notes.add(note(0, &longest)).unwrap();
    }
    assert_eq!(notes.add(note(0, "")), Err(NoteError::TooMany));

    let read = |rows: &str| {
        Replay::from_ron(
            &short_match().to_ron().replace("seed:", &format!("notes: [{rows}], seed:")),
        )
    };
    let row = "(tick: 1, text: \"a\"),";
    assert_eq!(read(&row.repeat(MAX_NOTES)).unwrap().about.notes.len(), MAX_NOTES);
    assert!(read(&row.repeat(MAX_NOTES + 1)).unwrap_err().message.contains("at most 1000 notes"));
    assert!(read(&row.replace('a', &too_long)).unwrap_err().message.contains("the limit is 280"));
    let past_the_end = read("(tick: 9999999, text: \"a\")").unwrap();
    assert_eq!(past_the_end.about.notes[..], [note(past_the_end.ticks(), "a")]);
}

#[test]
fn a_clip_has_the_notes_of_its_part_at_the_same_moments() {
    let replay = short_match();
    let replay = noted(replay.clone(), (0..replay.ticks()).step_by(50));
    let (from, to) = (replay.ticks() / 2, replay.ticks() / 2 + 100);
    for clip in [replay.clip("a", from, to).unwrap(), replay.cut("a", from, to).unwrap()] {
        let start = clip.about.source.as_ref().unwrap().tick;
        let within = (start..=start + clip.ticks()).filter(|tick| tick % 50 == 0);
        let expected: Vec<_> = within.map(|tick| note(tick - start, &tick.to_string())).collect();
        assert!(start > 0 && expected.len() >= 2);
        assert_eq!(clip.about.notes[..], expected);
    }
}

#[test]
fn a_branch_has_the_notes_up_to_where_it_parts() {
    let replay = noted(short_match(), [100, 400, 401]);
    let changes = [Params::parse_change("ball.speed=900").unwrap()];
    let mut session = Session::take_over(&replay, "a", 400, Players::AI).unwrap();
    session.play_to(900);
    for branch in [session.into_replay().unwrap(), replay.what_if("a", 400, &changes).unwrap()] {
        assert_eq!(branch.about.notes[..], replay.about.notes[..2]);
    }
}

#[test]
fn a_note_is_added_to_what_the_file_holds_now_and_comments_stay() {
    let known = short_match();
    let theirs = "notes: [ // why\n (tick: 9, text: \"theirs\") /* and */ ],\n    seed:";
    let (_folder, path) = file_with(known.to_ron().replace("seed:", theirs) + "// the end\n");
    let notes = change_notes(&path, &known, &adding(note(5, "mine"))).unwrap();
    assert_eq!(notes[..], [note(5, "mine"), note(9, "theirs")]);
    assert_eq!(read_replay(&path).unwrap().about.notes, notes);
    for note in notes.iter() {
        change_notes(&path, &known, &removing(note.clone())).unwrap();
    }
    assert_eq!(read_replay(&path).unwrap(), known);
    let text = fs::read_to_string(&path).unwrap();
    assert!(["// why", "/* and */", "// the end"].iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn a_version_1_file_becomes_version_2_with_its_first_note() {
    let original = fs::read_to_string("tests/formats/replay-1.ron").unwrap();
    let (_folder, path) = file_with(&original);
    let known = read_replay(&path).unwrap();
    change_notes(&path, &known, &adding(note(5, "a"))).unwrap();
    change_notes(&path, &known, &removing(note(5, "a"))).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), original.replace("version: 1", "version: 2"));
}

#[test]
fn another_match_a_picture_and_a_read_only_file_are_left_as_they_are() {
    let known = short_match();
    let refusal = |contents: &[u8], is_read_only| {
        let (_folder, path) = file_with(contents);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&path, permissions).unwrap();
        let error = change_notes(&path, &known, &adding(note(5, "a"))).unwrap_err();
        assert_eq!(fs::read(&path).unwrap(), contents);
        error.cause
    };
    let other = ai_match(tuned("score.to_win=3"), 2, Tick::MAX).to_ron();
    assert!(matches!(refusal(other.as_bytes(), false), Cause::Changed));
    assert!(matches!(refusal(known.to_ron().as_bytes(), true), Cause::ReadOnly));
    let picture = [b"\x89PNG\r\n\x1a\n", known.to_ron().as_bytes()].concat();
    assert!(matches!(refusal(&picture, false), Cause::Picture));
}
