//! Export in the viewer, and pictures that are opened as replays.

use std::fs;

use egui::{Key, Modifiers, vec2};
use ponglab::export::{Export, Format, Options, rally_ticks};
use ponglab::launch::Launch;
use ponglab::params::Players;
use ponglab::replay::Replay;
use ponglab::sim::Tick;
use ponglab::sim::units::clock;

use crate::driver::*;
use crate::library::drop_on;

fn drawn(replay: &Replay, format: Format, (from, to): (Tick, Tick)) -> Vec<u8> {
    let (export, mut bytes) = (Export::new(replay, Options::new(format, from, to)), Vec::new());
    export.unwrap().write(&mut bytes, &mut |_| std::ops::ControlFlow::Continue(())).unwrap();
    bytes
}

/// Submits the open dialog, and gives the file.
fn export_as(window: &mut Window, file: &str) -> Vec<u8> {
    window.enter("Name field", file);
    window.settle();
    let path = window.home.join("pictures").join(file);
    window.expect(&format!("Exported {}", path.display()));
    fs::read(path).unwrap()
}

#[test]
fn the_rally_in_hand_the_selection_or_the_moment_is_exported_as_the_command_draws_it() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 200);
    window.choose("Save…", "Export…");
    let rally = drawn(&replay, Format::Gif, rally_ticks(&replay, 200));
    assert!(export_as(&mut window, "rally.gif") == rally);

    window.press(Key::A);
    (0..12).for_each(|_| window.press(Key::ArrowRight));
    window.press(Key::E);
    window.press_with(Modifiers::COMMAND, Key::E);
    assert!(export_as(&mut window, "part.gif") == drawn(&replay, Format::Gif, (200, 212)));

    window.press_with(Modifiers::COMMAND, Key::E);
    window.click("PNG");
    let moment = drawn(&replay, Format::Png, (0, window.tick()));
    assert!(export_as(&mut window, "moment.png") == moment);
}

#[test]
fn a_what_if_is_exported_as_a_ghost() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 130);
    window.enter("ball.size", "40");
    window.settle();
    window.press(Key::ArrowRight);
    window.press_with(Modifiers::COMMAND, Key::E);
    let png = export_as(&mut window, "ghost.png");
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels.as_chunks().0.contains(&[0xf2, 0xc9, 0x4c]));
}

#[test]
fn a_file_is_replaced_only_on_request_and_a_cancelled_export_leaves_it() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 200);
    let path = home.path().join("pictures/a.gif");
    fs::create_dir(home.path().join("pictures")).unwrap();
    fs::write(&path, "earlier").unwrap();
    window.press_with(Modifiers::COMMAND, Key::E);
    window.click_on("The whole match");
    window.choose("Size", "1920 px wide");
    window.enter("Name field", "a");
    window.expect("it already exists");
    window.click("Replace it");
    window.expect("Exporting a.gif");

    window.press(Key::ArrowRight);
    assert_eq!(window.tick(), 201, "the window goes on meanwhile");
    window.click("Cancel the export");
    window.settle();
    window.expect("The export was cancelled");
    assert_eq!(fs::read(&path).unwrap(), b"earlier");
    assert_eq!(home.path().join("pictures").read_dir().unwrap().count(), 1);
}

#[test]
fn a_match_in_play_is_paused_and_exported() {
    let home = folder();
    let mut window =
        Window::open_with(home.path(), play(Players::AI, &[]), vec2(900.0, 500.0), FRAME);
    window.serve();
    window.frames(10);
    window.press_with(Modifiers::COMMAND, Key::E);
    let tick = window.tick();
    export_as(&mut window, "live.gif");
    let clip = ponglab::store::read_replay(&home.path().join("pictures/live.gif")).unwrap();
    assert_eq!((clip.end, window.tick()), (window.state(), tick));
}

#[test]
fn a_dropped_picture_can_be_scrubbed_asked_what_if_and_taken_over_and_is_never_changed() {
    let (home, replay) = (folder(), ai_match(1));
    let (path, gif) = (home.path().join("sent.gif"), drawn(&replay, Format::Gif, (0, 240)));
    fs::write(&path, &gif).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, &path);
    window.press(Key::Home);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(window.state(), replay.checkpoints[1].state);

    window.enter("ball.size", "40");
    window.settle();
    window.press(Key::Enter);
    window.press(Key::Space);
    window.frames(10);
    assert_eq!(window.value("ball.size"), "40");
    assert_eq!((window.close().len(), fs::read(&path).unwrap()), (1, gif));
}

#[test]
fn a_dropped_picture_with_no_clip_says_so() {
    let home = folder();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, "docs/screenshot.png".as_ref());
    window.expect("this picture carries no clip");
}

#[test]
fn a_dropped_video_says_what_to_ask_for() {
    let home = folder();
    let path = home.path().join("sent.MP4");
    fs::write(&path, [0, 0, 0, 0x80, 0xff]).unwrap();
    let mut window = Window::open(&home, Launch::Title);
    drop_on(&mut window, &path);
    window.expect("ask for the original GIF or PNG");
}

#[test]
fn a_running_export_is_not_lost_to_a_close_or_to_a_second_export() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 200);
    window.press_with(Modifiers::COMMAND, Key::E);
    window.click_on("The whole match");
    window.choose("Size", "1920 px wide");
    window.enter("Name field", "a");
    window.press_with(Modifiers::COMMAND, Key::E);
    window.expect("An export is still running");
    assert!(!window.ask_to_close());
    window.click("Keep exporting");
    assert!(!window.ask_to_close());
    window.click("Quit without it");
    assert!(window.ask_to_close());
}

#[test]
fn a_name_with_another_extension_is_refused_and_a_what_if_is_spoken_of() {
    let home = folder();
    let mut window = Window::watching(&home, &ai_match(1), 130);
    window.enter("ball.size", "40");
    window.settle();
    window.press(Key::ArrowRight);
    window.press_with(Modifiers::COMMAND, Key::R);
    window.expect("Saved the what-if's rally in Replays");
    window.press_with(Modifiers::COMMAND, Key::E);
    window.expect("The ghost is drawn, but is not in the clip");
    window.enter("Name field", "My Rally.jpg");
    window.expect("The name ends in .jpg, and it must be gif, png, mp4 or webm");
}

#[test]
fn this_rally_goes_on_for_as_long_as_that_of_a_what_if() {
    let (home, replay) = (folder(), ai_match(1));
    let (from, to) = rally_ticks(&replay, 130);
    let mut window = Window::watching(&home, &replay, 130);
    // Neither side can miss with a paddle as high as the court.
    window.enter("paddle.height", "600");
    window.settle();
    window.press_with(Modifiers::COMMAND, Key::E);
    let start = format!("This rally, {} to ", clock(from));
    let texts = window.texts();
    let end = texts.iter().find_map(|text| text.strip_prefix(&start)).unwrap();
    assert!(*end > *clock(to), "{end}");
}
