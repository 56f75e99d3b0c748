//! The library puts a branch under its parent.

use std::fs;

use ponglab::params::{PlayerKind, Side};
use ponglab::replay::{Origin, Replay};
use ponglab::session::Session;
use ponglab::sim::Tick;
use tempfile::TempDir;

use crate::driver::*;
use crate::library::{library, names};

/// Two people take over, and stand still.
fn branch(replay: &Replay, source: &str, tick: Tick) -> Replay {
    let mut session = Session::take_over(replay, source, tick, TWO_PEOPLE).unwrap();
    session.play_to(tick + 240);
    session.seat(Side::Left, PlayerKind::Ai);
    session.play_to(tick + 1200);
    session.into_replay().unwrap()
}

fn home_with(files: &[(&str, &Replay)]) -> TempDir {
    let home = folder();
    for (name, replay) in files {
        save(&home.path().join(format!("replays/{name}.ron")), replay);
    }
    home
}

/// The rows by name, a child as `child<parent`.
fn tree(home: &TempDir) -> Vec<String> {
    let mut window = library(home);
    window.click("Sort by Name");
    let texts = window.texts();
    let with_parent = |name: String| {
        let row = texts.iter().find(|text| text.starts_with(&format!("{name}, "))).unwrap();
        match row.split_once(", made from ") {
            Some((_, parent)) => format!("{name}<{parent}"),
            None => name,
        }
    };
    names(&window).into_iter().map(with_parent).collect()
}

#[test]
fn a_chain_holds_together_when_its_files_are_renamed_replaced_or_deleted() {
    let root = ai_match(1);
    let child = branch(&root, "m.ron", 300);
    let grandchild = branch(&child, "b.ron", 1100);
    let clip = root.cut("m", 900, 1000).unwrap();
    let other = ai_match(2);
    let home =
        home_with(&[("m", &root), ("b", &child), ("a", &grandchild), ("z", &clip), ("n", &other)]);
    assert_eq!(tree(&home), ["m", "b<m", "a<b", "z<m", "n"]);

    let path = |name: &str| home.path().join(format!("replays/{name}.ron"));
    for (from, to) in [("m", "x"), ("n", "m"), ("b", "c")] {
        fs::rename(path(from), path(to)).unwrap();
    }
    assert_eq!(tree(&home), ["m", "x", "c<x", "a<c", "z<x"]);
    fs::remove_file(path("x")).unwrap();
    assert_eq!(tree(&home), ["c", "a<c", "m", "z"]);
}

#[test]
fn files_that_name_each_other_or_themselves_are_each_listed_once() {
    let naming = |source: &str| {
        let mut replay = ai_match(1);
        replay.about.source = Some(Origin { replay: source.to_owned(), tick: 0 });
        replay
    };
    let [a, b, c, d] = ["b", "c", "a", "d"].map(naming);
    let home = home_with(&[("a", &a), ("b", &b), ("c", &c), ("d", &d)]);
    let mut rows = tree(&home);
    assert_eq!(rows.iter().filter(|row| row.contains('<')).count(), 2, "{rows:?}");
    rows.sort();
    assert_eq!(rows.iter().map(|row| &row[..1]).collect::<String>(), "abcd");
}

#[test]
fn a_new_branch_brings_its_old_parent_to_the_top_and_a_search_finds_it_alone() {
    let dated = |mut replay: Replay, day: i64| {
        replay.about.recorded = jiff::Timestamp::from_second(day * 86_400).ok();
        replay
    };
    let (old, newer) = (dated(ai_match(1), 1), dated(ai_match(2), 2));
    let newest = dated(branch(&old, "old.ron", 300), 3);
    let mut window = library(&home_with(&[("old", &old), ("newer", &newer), ("retry", &newest)]));
    assert_eq!(names(&window), ["old", "retry", "newer"]);
    window.enter("Search", "retry");
    assert_eq!(names(&window), ["retry"]);
}

#[test]
fn a_first_rally_stands_under_its_match_and_no_sibling_stands_in_for_a_parent() {
    let root = ai_match(1);
    let first = root.cut("this match", 0, root.whole_rallies(0, 0).1).unwrap();
    let opening = root.cut("m", 0, 2000).unwrap();
    let alike = root.what_if("m.ron", 10, &[]).unwrap();
    let child = branch(&root, "m.ron", 300);
    let home = home_with(&[("m", &root), ("f", &first), ("o", &opening), ("b", &child)]);
    assert_eq!(tree(&home), ["m", "b<m", "f<m", "o<m"]);
    fs::remove_file(home.path().join("replays/m.ron")).unwrap();
    assert_eq!(tree(&home), ["b", "f", "o"]);
    assert_eq!(tree(&home_with(&[("b", &child), ("w", &alike)])), ["b", "w"]);
}
