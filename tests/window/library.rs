use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use egui::accesskit::Toggled;
use egui_kittest::kittest::NodeT;
use ponglab::analysis::MatchStats;
use ponglab::launch::Launch;
use ponglab::params::{Params, Players};
use ponglab::session::Session;
use ponglab::store::read_replay;

use crate::driver::*;

pub fn library(home: &tempfile::TempDir) -> Window {
    let mut window = Window::open(home, Launch::Title);
    window.click("Replays");
    window.settle();
    window
}

pub fn names(window: &Window) -> Vec<String> {
    window
        .texts()
        .iter()
        .filter_map(|text| Some(text.strip_prefix("Menu of ")?.to_owned()))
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

pub fn drop_on(window: &mut Window, path: &Path) {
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
        "Normal AI v Normal AI, Default, {left} – {right}, {}, {}, passes",
        ponglab::sim::units::whole_clock(replay.ticks()),
        MatchStats::of(&replay).longest_rally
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

    window.choose("Menu of c", "Rename…");
    window.enter("Name field", "a");
    window.expect("already exists");
    window.enter("Name field", "The final");
    window.settle();
    window.choose("Menu of a", "Delete");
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
    window.click("Menu of b");
    let place = window.rect("Delete").center();
    window.click_at(place, egui::PointerButton::Primary);
    window.settle();
    window.click_at(place, egui::PointerButton::Primary);
    assert_eq!(window.close().len(), 2);
}

#[test]
fn the_list_shows_sorts_and_finds_the_difficulty_and_the_longest_rally() {
    let home = folder();
    for (name, skill) in [("a", "right.skill=75"), ("b", "right.skill=0"), ("c", "right.skill=100")]
    {
        let params = Params::default().with_text(&[skill, "left.paddle_height=400"]).unwrap();
        let mut session = Session::recorded(params, 1, Players::default());
        session.play_to(6000);
        save(&home.path().join(format!("replays/{name}.ron")), &session.into_replay().unwrap());
    }
    let mut window = library(&home);
    window.expect("Keys v Hard AI");
    window.click("Sort by Players");
    assert_eq!(names(&window), ["b", "a", "c"]);
    window.click("Sort by the longest rally");
    let longest = |name: &String| {
        let replay = read_replay(&home.path().join(format!("replays/{name}.ron"))).unwrap();
        MatchStats::of(&replay).longest_rally
    };
    let rallies: Vec<_> = names(&window).iter().map(longest).collect();
    assert!(rallies.is_sorted_by(|a, b| a >= b) && rallies[0] > rallies[2], "{rallies:?}");
    window.enter("Search", "expert");
    assert_eq!(names(&window), ["c"]);
}

/// The names of the rows with a star.
fn favourites(window: &Window) -> Vec<String> {
    let is_starred = |name: &String| {
        window.node(&format!("Favourite {name}")).accesskit_node().toggled() == Some(Toggled::True)
    };
    names(window).into_iter().filter(is_starred).collect()
}

#[test]
fn a_star_lasts_through_a_rename_a_delete_and_a_second_window_and_changes_no_file() {
    let (home, replay) = (folder(), ai_match(1));
    for name in ["a", "b", "c", "d"] {
        save(&home.path().join(format!("replays/{name}.ron")), &replay);
    }
    let (mut window, mut second) = (library(&home), library(&home));
    second.click("Favourite d");
    second.close();
    window.click("Sort by Name");
    let row = window.rect("Favourite b").center() + egui::vec2(200.0, 0.0);
    window.click_at(row, egui::PointerButton::Secondary);
    window.click("Add to favourites");
    window.click("Sort by favourites");
    assert_eq!(names(&window)[0], "b");
    window.choose("Menu of b", "Rename…");
    window.enter("Name field", "best");
    window.settle();
    window.choose("Menu of best", "Delete");
    window.settle();
    window.choose("Menu of a", "Rename…");
    window.enter("Name field", "best");
    window.settle();
    assert_eq!(favourites(&window), [""; 0]);
    window.click("Undo delete");
    window.settle();
    assert_eq!(window.close(), vec![replay; 4]);

    let mut window = library(&home);
    window.click("Sort by Name");
    assert_eq!(favourites(&window), ["best-2", "d"]);
    window.choose("Menu of d", "Remove from favourites");
    assert_eq!(favourites(&window), ["best-2"]);
}

#[test]
fn the_empty_library_offers_a_sample_and_a_match() {
    let home = folder();
    let mut window = library(&home);
    window.click("Play a match");
    window.until(|window| window.tick() > 20);
    window.expect("Timeline");
    window.click("Replays");
    window.settle();
    window.click("Watch a sample");
    window.settle();
    window.expect("Note: Press N");
    window.click("Moments");
    window.expect("Turning point");
    let [sample] = &window.close()[..] else { panic!("only the sample is kept") };
    assert!(sample.returns() > 20 && sample.about.notes.len() == 2);
}
