//! Notes, in a saved replay and in the match in hand.

use std::fs;
use std::ops::ControlFlow;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use ponglab::export::{Export, Format, Options};
use ponglab::launch::Launch;
use ponglab::params::Players;
use ponglab::replay::Replay;
use ponglab::sim::Tick;
use ponglab::store::read_replay;

use crate::driver::*;
use crate::keeping::crash;
use crate::library::drop_on;

fn notes(replay: &Replay) -> Vec<(Tick, &str)> {
    replay.about.notes.iter().map(|note| (note.tick, note.text.as_str())).collect()
}

fn source(window: &Window) -> Replay {
    read_replay(&window.home.join("source.ron")).unwrap()
}

fn write_note(window: &mut Window, text: &str) {
    window.press(Key::N);
    window.enter("Note field", text);
}

fn double_click(window: &mut Window, pos: Pos2) {
    window.frames(60);
    window.send([Event::PointerMoved(pos)]);
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    for pressed in [true, false, true, false] {
        window.send([Event::PointerButton { pos, button, pressed, modifiers }]);
    }
    window.frames(3);
}

#[test]
fn keys_add_edit_visit_remove_and_restore_notes_in_the_file() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 300);
    write_note(&mut window, "first");
    window.press(Key::End);
    write_note(&mut window, "last \"one\" ]");
    window.press_with(Modifiers::SHIFT, Key::PageUp);
    window.press_with(Modifiers::SHIFT, Key::PageUp);
    assert_eq!(window.tick(), 300, "there is none before the first");
    write_note(&mut window, "edited");
    let both = [(300, "edited"), (replay.ticks(), "last \"one\" ]")];
    assert_eq!(notes(&source(&window)), both);

    window.press(Key::Delete);
    window.press_with(Modifiers::SHIFT, Key::PageDown);
    window.press(Key::Delete);
    assert_eq!(fs::read_to_string(home.path().join("source.ron")).unwrap(), replay.to_ron());
    window.click("Undo that");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::N);
    assert_eq!(notes(&source(&window)), both);
}

#[test]
fn the_mouse_adds_visits_and_removes_a_note_which_comes_back_only_to_its_own_replay() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 0);
    let middle = window.rect("Timeline").center();
    double_click(&mut window, middle);
    window.fill("Note field", "halfway");
    window.click("Save");
    let tick = window.tick();
    for label in ["Note: halfway", "halfway, at "] {
        window.press(Key::Home);
        if !window.shows(label) {
            window.click("Moments");
        }
        window.click_on(label);
        assert!(tick > 0 && window.tick() == tick, "{label}");
    }
    let mark = window.rect("Note: halfway").center();
    double_click(&mut window, mark);
    window.click("Remove the note");
    assert_eq!(notes(&source(&window)), []);

    let other = home.path().join("other.ron");
    save(&other, &ai_match(2));
    drop_on(&mut window, &other);
    window.click("Undo that");
    assert_eq!(notes(&read_replay(&other).unwrap()), []);
    drop_on(&mut window, &home.path().join("source.ron"));
    window.choose("Moments", "Restore a note");
    assert!(!window.shows("Removed the note \"halfway"));
    assert_eq!(notes(&source(&window)), [(tick, "halfway")]);
}

#[test]
fn a_note_that_cannot_be_written_stays_in_its_form_with_the_reason() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 300);
    write_note(&mut window, &"x".repeat(281));
    window.expect("the note has 281 characters, and the limit is 280");

    let (path, other) = (home.path().join("source.ron"), ai_match(2).to_ron());
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    window.enter("Note field", "worth keeping");
    window.expect("it is read-only");

    fs::remove_file(&path).unwrap();
    fs::write(&path, &other).unwrap();
    window.click("Save");
    window.expect("it has changed since it was opened");
    window.expect("worth keeping");
    assert_eq!(fs::read_to_string(&path).unwrap(), other);
}

#[test]
fn notes_made_in_play_and_on_looking_back_survive_a_crash() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.until(|window| window.tick() > 200);
    write_note(&mut window, "in play");
    let tick = window.tick();
    window.press(Key::Home);
    write_note(&mut window, "looking back");
    window.expect("Note: looking back");
    crash(window);
    let mut window = Window::open(&home, Launch::Title);
    window.settle();
    assert_eq!(notes(&window.close()[0]), [(0, "looking back"), (tick, "in play")]);
}

#[test]
fn a_note_on_a_finished_match_goes_into_its_one_file() {
    let home = folder();
    let mut window = Window::open(&home, play(TWO_PEOPLE, &["score.to_win=1"]));
    window.until(|window| window.state().is_over());
    write_note(&mut window, "won");
    let [replay] = &window.close()[..] else { panic!("one match was played") };
    assert_eq!(notes(replay), [(replay.ticks(), "won")]);
}

#[test]
fn a_note_keeps_a_match_that_has_had_no_serve() {
    let home = folder();
    let mut window = Window::open(&home, play(TWO_PEOPLE, &[]));
    write_note(&mut window, "too long a wait");
    assert_eq!(notes(&window.close()[0])[0].1, "too long a wait");
}

#[test]
fn a_note_made_after_a_what_if_began_follows_into_it_and_into_a_take_over() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 300);
    window.enter("ball.speed", "900");
    write_note(&mut window, "from here");
    window.click("Keep as a branch");
    window.press(Key::Enter);
    window.press(Key::Space);
    window.until(|window| window.tick() > 320);
    let branches = window.close();
    assert_eq!(branches.iter().map(notes).collect::<Vec<_>>(), [[(300, "from here")]; 2]);
}

#[test]
fn a_scenario_is_left_as_it_is_and_its_notes_go_into_one_replay_of_it() {
    let (home, text) = (folder(), "(ticks: 200, expect: [Serve])");
    let path = home.path().join("serve.ron");
    fs::write(&path, text).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, &path);
    for (key, text) in [(Key::Home, "a"), (Key::End, "b")] {
        window.press(key);
        write_note(&mut window, text);
    }
    window.expect("Saved a copy with the note in Replays as serve");
    let [replay] = &window.close()[..] else { panic!("one copy was made") };
    assert_eq!(notes(replay), [(0, "a"), (200, "b")]);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn a_picture_is_left_as_it_is_and_its_note_goes_into_a_replay_of_it() {
    let (home, replay) = (folder(), ai_match(1));
    let (path, mut picture) = (home.path().join("shot.png"), Vec::new());
    let export = Export::new(&replay, Options::new(Format::Png, 200, 200)).unwrap();
    export.write(&mut picture, &mut |_| ControlFlow::Continue(())).unwrap();
    fs::write(&path, &picture).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, &path);
    window.press(Key::Home);
    write_note(&mut window, "sent to me");
    window.expect("Saved a copy with the note in Replays as shot");
    assert_eq!(notes(&window.close()[0]), [(0, "sent to me")]);
    assert_eq!(fs::read(&path).unwrap(), picture);
}
