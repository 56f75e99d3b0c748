use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use ponglab::launch::Launch;

use crate::driver::*;

fn library(home: &tempfile::TempDir) -> Window {
    let mut window = Window::open(home, Launch::Title);
    window.click("Replays");
    window.settle();
    window
}

fn names(window: &Window) -> Vec<String> {
    window
        .texts()
        .iter()
        .filter_map(|text| Some(text.strip_prefix("Rename ")?.to_owned()))
        .collect()
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_on(window: &mut Window, path: &Path) {
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
    window.settle();
}

#[test]
fn each_file_is_listed_with_its_figures_and_its_result_or_the_reason_it_cannot_be_read() {
    let (home, replay) = (folder(), ai_match(1));
    let (replays, text) = (home.path().join("replays"), replay.to_ron());
    save(&replays.join("good.ron"), &replay);
    fs::write(replays.join("changed.ron"), text.replace("speed: 450", "speed: 460")).unwrap();
    fs::write(replays.join("short.ron"), &text[..text.len() / 2]).unwrap();
    let mut window = library(&home);
    let [left, right] = replay.end.score;
    window.expect(&format!(
        "ai v ai, Default, {left} – {right}, {}, passes",
        ponglab::sim::units::whole_clock(replay.ticks())
    ));
    ["diverges at 0:01.00", "cut short", "1 passed", "1 diverged", "1 unreadable"]
        .into_iter()
        .for_each(|text| window.expect(text));

    fs::write(replays.join("short.ron"), &text).unwrap();
    window.click("Verify the folder");
    window.settle();
    window.expect("2 passed");
    window.click_on("changed, ");
    window.settle();
    assert_eq!(window.tick(), 120, "a diverging replay opens where it parts");
}

#[test]
fn the_list_sorts_searches_renames_and_deletes_with_a_way_back() {
    let home = folder();
    let mut matches: Vec<_> = (1..=3).map(ai_match).collect();
    matches.sort_by_key(|replay| replay.ticks());
    matches[1].about.description = "A Thriller".into();
    ["b", "c", "a"]
        .iter()
        .zip(&matches)
        .for_each(|(name, replay)| save(&home.path().join(format!("replays/{name}.ron")), replay));
    let mut window = library(&home);
    window.click("Sort by Length");
    assert_eq!(names(&window), ["a", "c", "b"]);
    window.click("Sort by Name");
    window.click("Sort by Name");
    assert_eq!(names(&window), ["c", "b", "a"]);
    window.enter("Search", "thrill");
    assert_eq!(names(&window), ["c"]);
    window.enter("Search", "");

    window.click("Rename c");
    window.enter("Name field", "a");
    window.expect("already exists");
    window.enter("Name field", "The final");
    window.settle();
    window.click("Delete a");
    window.settle();
    assert_eq!(names(&window), ["the-final", "b"]);
    window.click("Undo delete");
    window.settle();
    assert_eq!(window.close(), [2, 0, 1].map(|index| matches[index].clone()));
}

#[test]
fn a_dropped_or_typed_path_opens_as_a_folder_a_replay_or_a_preset() {
    let (home, elsewhere, replay) = (folder(), folder(), ai_match(1));
    let (match_file, preset_file) =
        (elsewhere.path().join("a match.ron"), elsewhere.path().join("p.ron"));
    save(&match_file, &replay);
    fs::write(&preset_file, "(ball: (size: 33))").unwrap();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, &preset_file);
    assert_eq!(window.value("ball.size"), "33");
    drop_on(&mut window, &match_file);
    assert_eq!(window.scene().game.seed(), replay.seed);
    drop_on(&mut window, elsewhere.path());
    window.expect("this is a preset, not a replay");

    window.click("Open…");
    window.enter("Path field", "no such file.ron");
    window.expect("no such file.ron: cannot read it");
    window.enter("Path field", match_file.to_str().unwrap());
    window.settle();
    window.press(Key::End);
    assert_eq!(window.state(), replay.end);
}

#[test]
fn a_long_list_lays_out_only_the_rows_in_view() {
    let (home, text) = (folder(), ai_match(1).to_ron());
    fs::create_dir(home.path().join("replays")).unwrap();
    (0..400).for_each(|number| {
        fs::write(home.path().join(format!("replays/{number}.ron")), &text).unwrap();
    });
    let window = library(&home);
    window.expect("400 passed");
    assert!((20..40).contains(&names(&window).len()));
}

#[test]
fn a_double_click_on_delete_takes_one_replay() {
    let home = folder();
    for name in ["a", "b", "c"] {
        save(&home.path().join(format!("replays/{name}.ron")), &ai_match(1));
    }
    let mut window = Window::open(&home, Launch::Title);
    window.click("Replays");
    window.settle();
    let place = window.rect("Delete b").center();
    window.click_at(place, egui::PointerButton::Primary);
    window.settle();
    window.click_at(place, egui::PointerButton::Primary);
    assert_eq!(window.close().len(), 2);
}
