//! Seeded walks through the window's actions, on a disk that fails now and then.

use std::collections::BTreeMap;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ponglab::launch::Launch;
use ponglab::sim::{Phase, State};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::disk::Disk;
use crate::driver::*;

const STEPS: usize = 70;
const TUNED: [&str; 2] = ["ball.speed", "paddle.height"];
const KEYS: [Key; 8] =
    [Key::Space, Key::R, Key::Escape, Key::B, Key::Enter, Key::Home, Key::ArrowRight, Key::W];
const SHORTCUTS: [Key; 4] = [Key::Z, Key::Y, Key::Num1, Key::Num2];
const BUTTONS: [&str; 12] = [
    "Play",
    "Balance",
    "Tuning A",
    "Tuning B",
    "Beginner",
    "Two players",
    "One player",
    "Start",
    "Keep as a branch",
    "Try again",
    "Undo that",
    "Dismiss",
];

struct Walk {
    window: Window,
    disk: Disk,
    rng: Xoshiro256PlusPlus,
    /// Moments of matches as they were being played.
    played: Vec<State>,
    /// What was showing when each preset was saved.
    presets: BTreeMap<String, [String; 2]>,
}

impl Walk {
    fn new(seed: u64) -> Self {
        let disk = Disk::new();
        let window = Window::open_with(&disk.home(), Launch::Title, LARGE, FRAME);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { window, disk, rng, played: Vec::new(), presets: BTreeMap::new() }
    }

    fn has(&self, label: &str) -> bool {
        self.window.harness.query_all_by_label(label).next().is_some()
    }

    fn values(&self) -> [String; 2] {
        TUNED.map(|name| self.window.value(name))
    }

    fn step(&mut self) {
        let name = *TUNED.choose(&mut self.rng).unwrap();
        let number = self.rng.random_range(40..300).to_string();
        let button = *BUTTONS.choose(&mut self.rng).unwrap();
        match self.rng.random_range(0..20) {
            0..=4 => self.window.press(*KEYS.choose(&mut self.rng).unwrap()),
            5..=6 => {
                let key = *SHORTCUTS.choose(&mut self.rng).unwrap();
                self.window.press_with(Modifiers::COMMAND, key);
            }
            7..=9 if self.has(button) => self.window.click(button),
            10..=11 if self.has(name) => self.window.enter(name, &number),
            12 if self.has(name) => {
                self.window.drag_along(&format!("{name} slider"), 0.3, self.rng.random());
            }
            13 if self.has("Timeline") => self.window.drag_along("Timeline", 0.0, 0.01),
            14 if self.has("Preset in hand") => self.window.choose("Preset in hand", "Smooth"),
            15..=16 if self.has(name) => self.save_while_typing(name, number),
            17..=18 => self.disk.set_broken(self.rng.random_bool(0.5)),
            19 if self.window.shows("not being saved") => self.try_to_close(),
            _ => {}
        }
        self.watch_play();
    }

    fn save_while_typing(&mut self, name: &str, number: String) {
        let (mut shown, preset) = (self.values(), format!("Mine {}", self.presets.len()));
        self.window.fill(name, &number);
        shown[usize::from(name == TUNED[1])] = number;
        self.window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.window.enter("Name field", &preset);
        if self.has("Name field") {
            // The write failed, and the form says so.
            self.window.press(Key::Escape);
        } else {
            self.presets.insert(preset, shown);
        }
    }

    fn try_to_close(&mut self) {
        self.disk.set_broken(true);
        assert!(!self.window.ask_to_close());
        self.window.press(Key::Escape);
        assert!(!self.has("Quit without it"));
    }

    fn watch_play(&mut self) {
        let is_match = self.has("Who plays left") && !self.has("PONG LAB");
        let before = self.window.app().court_frame().map(|frame| frame.game.state().tick);
        self.window.frames(6);
        if is_match && before.is_some_and(|tick| tick < self.window.tick()) {
            // A match is kept from its first serve.
            if let Phase::Countdown { loser: None, .. } = self.window.state().phase {
                self.window.serve();
            }
            self.played.push(self.window.state());
        }
    }

    /// Undoes every step of tuning and then redoes them.
    fn undo_to_the_start(&mut self, start: &[String; 2]) {
        self.window.click("Balance");
        let is_enabled = |window: &Window| !window.is_disabled("Undo");
        let (end, mut steps) = (self.values(), 0);
        while is_enabled(&self.window) {
            self.window.undo();
            steps += 1;
        }
        assert_eq!(self.values(), *start);
        (0..steps).for_each(|_| self.window.press_with(Modifiers::COMMAND, Key::Y));
        assert_eq!(self.values(), end);
    }
}

#[test]
fn nothing_is_lost_what_is_saved_is_what_was_shown_and_undo_leads_back_to_the_start() {
    let (mut moments, mut presets) = (0, 0);
    for seed in 0..8 {
        println!("seed {seed}");
        let mut walk = Walk::new(seed);
        let start = walk.values();
        (0..STEPS).for_each(|_| walk.step());
        walk.disk.set_broken(false);
        walk.undo_to_the_start(&start);
        let tuning = walk.values();
        assert!(walk.window.ask_to_close());
        let replays = walk.window.close();

        for state in &walk.played {
            let moment = |state: &State| (state.tick, state.ball.x, state.ball.y, state.score);
            let is_kept =
                replays.iter().any(|it| moment(it.seek(state.tick).state()) == moment(state));
            assert!(is_kept, "no replay has {state:?}");
        }
        let window = Window::open_with(&walk.disk.home(), Launch::Title, LARGE, FRAME);
        assert_eq!(TUNED.map(|name| window.value(name)), tuning);
        for (preset, shown) in &walk.presets {
            assert_eq!(TUNED.map(|name| window.saved_value(preset, name)), *shown);
            assert_ne!(window.saved_value(preset, "right.skill"), "0", "Beginner is in {preset}");
        }
        (moments, presets) = (moments + walk.played.len(), presets + walk.presets.len());
    }
    assert!(moments > 50 && presets > 10, "only {moments} moments and {presets} presets");
}
