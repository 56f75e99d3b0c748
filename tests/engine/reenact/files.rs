//! Blessing rewrites the lists that change, and nothing else in the file.

use ponglab::params::{PlayerKind, Players, Side};
use ponglab::reenact::reenact;
use ponglab::replay::Replay;

use super::matches::{MINUTE, play_with};
use crate::support::{changed, tuned};

fn text() -> String {
    let replay = play_with(tuned("serve.delay=1"), 1, Players::AI, MINUTE / 2, |session, tick| {
        if tick == 2000 {
            session.retune(changed(session.game().params(), "ball.size=20"));
            session.seat(Side::Left, PlayerKind::KEYS);
        }
    });
    replay.to_ron()
}

fn bless(text: &str) -> String {
    let old = Replay::from_ron(text).unwrap();
    let new = reenact(&old).unwrap().replay;
    let rewritten = new.rewrite(&old, text).unwrap();
    assert!(Replay::from_ron(&rewritten).unwrap() == new);
    rewritten
}

#[test]
fn brackets_and_field_names_in_strings_and_comments_are_left_alone() {
    let slower = text().replace("speed: 450", "speed: 441");
    let plain = bless(&slower);
    let changes = [
        ("version: 2,", r##"version: 2, name: "\" left: [ \\", description: r#"") right: [\"#,"##),
        ("(\n    version", "#![enable(implicit_some)]\n// edits: [ \" '\n(\n    version"),
        ("    edits: [", "    /* ] /* left: [ */ ) */ edits /* right */ : // it's (\n ["),
        ("    checkpoints:", "    r#checkpoints:"),
    ];
    let odd = |text: &str| {
        changes.iter().fold(text.to_owned(), |text, (from, to)| {
            assert!(text.contains(from), "{from}");
            text.replace(from, to)
        })
    };
    assert_eq!(bless(&odd(&slower)), odd(&plain));
    assert_eq!(bless(&slower.replace('\n', "\r\n")), plain.replace('\n', "\r\n"));
    assert!(!plain.contains("until: 2000") && !plain.contains("(2000, \"ball.size\""));
}

#[test]
fn a_list_that_does_not_change_stays_byte_for_byte() {
    let text = text()
        .replace("version: 2", "version: 1")
        .replace("    right: [", "    right: [ /* mine */")
        .replace("    edits: [", "    edits: [ // mine");
    let results = Replay::results_in(&text).unwrap();
    let blessed = bless(&text.replace("(120, [Serve], (400,", "(120, [Serve], (401,"));
    assert_eq!(blessed, text);
    assert!(text[results].contains("(120, [Serve], (400,"));
}
