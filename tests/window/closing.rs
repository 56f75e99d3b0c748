//! Only the person's own word loses a match or a tuning when the window closes.

use egui::{Key, ViewportId};
use ponglab::launch::Launch;
use ponglab::params::Players;

use crate::disk::Disk;
use crate::driver::*;

fn playing_on_a_broken(disk: &Disk) -> Window {
    disk.set_broken(true);
    let mut window = Window::open_with(&disk.home(), play(Players::default(), &[]), LARGE, FRAME);
    window.serve();
    window
}

#[test]
fn every_close_tries_to_save_again() {
    let disk = Disk::new();
    let mut window = playing_on_a_broken(&disk);
    assert!(!window.ask_to_close());
    disk.set_broken(false);
    assert!(window.ask_to_close());
    assert_eq!(replays_in(&disk.home().join("replays")).len(), 1);
}

#[test]
fn a_minimised_window_comes_back_to_ask() {
    let disk = Disk::new();
    let mut window = playing_on_a_broken(&disk);
    let mut input = egui::RawInput::default();
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
    let ctx = window.harness.ctx.clone();
    let app = window.harness.state_mut().as_mut().unwrap();
    let output = ctx.run_ui(input, |ui| app.frame_while_hidden(ui.ctx()));
    let commands = &output.viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    assert!(commands.contains(&egui::ViewportCommand::Minimized(false)));
    output.drop_without_applying_deltas();
    window.frames(3);
    window.expect("Quit without it");
}

#[test]
fn a_close_that_cannot_be_put_off_leaves_the_match_in_the_rescue_folder() {
    let disk = Disk::new();
    let window = playing_on_a_broken(&disk);
    let end = window.state();
    drop(window.harness);
    assert_eq!(replays_in(window.rescue.path())[0].end, end);
}

#[test]
fn a_tuning_that_cannot_be_kept_is_asked_about_and_saved_elsewhere_as_a_preset() {
    let (disk, elsewhere) = (Disk::new(), folder());
    disk.set_broken(true);
    let mut window = Window::open_with(&disk.home(), Launch::Title, LARGE, FRAME);
    window.enter("ball.speed", "777");
    assert!(!window.ask_to_close());
    window.expect("Your tuning could not be written");
    window.enter("Folder field", elsewhere.path().to_str().unwrap());
    let saved = ponglab::store::read_preset(&elsewhere.path().join("default.ron")).unwrap();
    assert_eq!(saved.params, window.app().params());
    assert!(window.ask_to_close());
}

#[test]
fn a_match_is_journalled_again_once_the_disk_is_mended() {
    let disk = Disk::new();
    let mut window = playing_on_a_broken(&disk);
    window.press(Key::Space);
    window.expect("This match is not being saved");
    disk.set_broken(false);
    window.until(|window| !window.shows("This match is not being saved"));
    assert_eq!(std::fs::read_dir(disk.home().join("playing")).unwrap().count(), 1);
}

#[test]
fn a_match_goes_on_after_a_close_that_was_cancelled() {
    let disk = Disk::new();
    let mut window = playing_on_a_broken(&disk);
    assert!(!window.ask_to_close());
    window.click("Cancel");
    let tick = window.tick();
    disk.set_broken(false);
    window.click("Resume Space");
    window.frames(10);
    let end = window.state();
    assert!(end.tick > tick);
    assert!(window.close().iter().any(|replay| replay.end == end));
}
