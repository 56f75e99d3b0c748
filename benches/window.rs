//! The window's frames, update and tessellation, with no display: `cargo bench --bench window`.
//! It prints percentiles, which a mean would hide. With `-- library` it times the Replays tab alone,
//! with `-- library branches` half of its replays are branches, and `-- balance` times the Balance tab.

#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use ponglab::gui::{App, Platform};
use ponglab::launch::{ChosenTuning, Launch};
use ponglab::params::{Device, PlayerKind, Players, Preset, Profile};
use ponglab::replay::Origin;
use ponglab::store::{Home, read_replay};
use tempfile::TempDir;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

struct Window {
    app: App,
    ctx: Context,
    time: f64,
}

impl Window {
    fn open(home: &TempDir, launch: Launch) -> Self {
        let ctx = Context::default();
        let platform = Platform {
            home: Home::at(home.path()),
            rescue_folder: home.path().into(),
            export_folder: home.path().into(),
            seed: 1,
            speaker: None,
        };
        Self { app: App::new(&ctx, platform, launch), ctx, time: 0.0 }
    }

    fn input(&self, events: Vec<Event>) -> RawInput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() }
    }

    fn frame(&mut self, seconds: f64, events: Vec<Event>) -> Duration {
        self.time += seconds;
        let input = self.input(events);
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed()
    }

    fn send(&mut self, event: Event) -> Duration {
        self.frame(FRAME_SECONDS, vec![event])
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }

    fn hold_button(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.send(Event::PointerButton { pos, button, pressed, modifiers });
    }

    fn settle(&mut self) {
        while self.app.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.frame(0.0, Vec::new());
        }
    }

    /// Finds the widget as a screen reader does, which is off again for the frames that are timed.
    fn click(&mut self, label: &str) {
        self.ctx.enable_accesskit();
        let mut output = self.ctx.run_ui(self.input(Vec::new()), |ui| self.app.frame(ui));
        output.textures_delta.clear();
        self.ctx.disable_accesskit();
        let nodes = output.platform_output.accesskit_update.unwrap().nodes;
        let (_, node) = nodes.iter().find(|(_, node)| node.label() == Some(label)).expect(label);
        let corner = node.bounds().unwrap().origin();
        for pressed in [true, false] {
            self.hold_button(pos2(corner.x as f32 + 6.0, corner.y as f32 + 6.0), pressed);
        }
        self.send(Event::PointerGone);
    }

    fn enter(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.to_owned()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn time_view(&mut self, what: &str) {
        self.settle();
        self.report_frames(&format!("Balance: {what}"));
    }

    fn report_frames(&mut self, what: &str) {
        report(what, (0..3000).map(|_| self.frame(FRAME_SECONDS, Vec::new())));
    }
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let [median, p99] =
        [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
    println!("{what:<58} median {median:7.2} ms, 99th percentile {p99:7.2} ms");
}

/// Where the ball's speed slider is, on the `step`th frame of a drag to and fro.
fn on_slider(step: u16) -> Pos2 {
    pos2(120.0 + 5.0 * f32::from((step % 20).abs_diff(10)), 99.0)
}

fn long_match() {
    let (home, preset) = (TempDir::new().unwrap(), Preset::standard());
    let params = preset.params.with_text(&["score.to_win=0"]).unwrap();
    let tuning = Some(ChosenTuning { preset, file: None, params });
    let mut window = Window::open(&home, Launch::Play { tuning, players: Players::AI, seed: None });
    window.press(Modifiers::NONE, Key::T);
    // Every name has a dot in it, so this filter opens every row.
    window.press(Modifiers::COMMAND, Key::F);
    window.send(Event::Text(".".into()));
    window.press(Modifiers::NONE, Key::Enter);
    window.report_frames("playing, every row open and the path on");
    (0..4 * 3600).for_each(|_| _ = window.frame(0.25, Vec::new()));
    assert!(window.app.court_frame().unwrap().game.state().tick > 3600 * 120);
    window.report_frames("the same after an hour");

    window.press(Modifiers::NONE, Key::Home);
    window.press(Modifiers::NONE, Key::Space);
    window.report_frames("watching that hour, all of it in view");
    // In the viewer, a line above the sliders says whose values they are.
    let on_slider = |step| on_slider(step) + vec2(0.0, 18.0);
    window.hold_button(on_slider(0), true);
    let dragged = (1..300).map(|step| window.send(Event::PointerMoved(on_slider(step))));
    report("dragging a what-if near its start", dragged);
    assert!(
        window.app.params() != *window.app.court_frame().unwrap().game.params(),
        "it is a what-if"
    );
}

/// `set` is the tuning, and `what` names it.
fn lab(what: &str, set: &[&str], players: Players) {
    let (home, preset) = (TempDir::new().unwrap(), Preset::standard());
    let params = preset.params.with_text(set).unwrap();
    let tuning = Some(ChosenTuning { preset, file: None, params });
    let mut window = Window::open(&home, Launch::Play { tuning, players, seed: None });
    window.press(Modifiers::NONE, Key::T);
    window.report_frames(&format!("playing with the path on, {what}"));
    window.hold_button(on_slider(0), true);
    let follow = |step| {
        let (start, before) = (Instant::now(), window.app.params());
        window.send(Event::PointerMoved(on_slider(step)));
        window.settle();
        assert!(window.app.params() != before, "the slider has moved from its place");
        start.elapsed()
    };
    report(&format!("from a slider's move to its forecast, {what}"), (1..200).map(follow));
}

/// Each view of the Balance tab, with A and B in use, at its usual size and at its largest.
fn balance() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(&home, Launch::Title);
    window.press(Modifiers::COMMAND, Key::Num3);
    window.time_view("curves");
    window.click("Tuning B");
    window.enter("paddle.height", "140");
    window.time_view("curves of A and B");
    window.enter("The first values", "100..1500:60");
    window.time_view("the same with 60 values");
    window.enter("The first values", "100..1500:15");
    window.click("Add a second parameter");
    window.time_view("a heat map of 15 by 15");
    window.enter("The first values", "500..1500:60");
    window.enter("The second values", "20..100:60");
    window.click("Run");
    window.time_view("the same of 60 by 60");
    window.click("Is B better than A?");
    window.time_view("A beside B");
    window.enter("ball.speed", "100");
    window.time_view("the same with long rallies");
    window.click("What matters most?");
    window.time_view("the ranked chart");
    window.click("How do I get there?");
    window.click("Find it");
    window.time_view("Find");
    for button in [["Add a parameter"; 7].as_slice(), &["Add a target"; 4], &["Find it"]].concat() {
        window.click(button);
    }
    window.time_view("the same with 8 parameters and 5 targets");
    window.click("Parameter 1");
    window.time_view("the same with a picker open");
}

/// With `has_branches`, every other file is a branch of one that is not there. Its parent then has to
/// be looked for among all of them, as they share a seed.
fn library(has_branches: bool) {
    let (home, source) = (TempDir::new().unwrap(), "replays/preset-default.ron".as_ref());
    let (folder, mut replay) = (home.path().join("replays"), read_replay(source).unwrap());
    let text = replay.to_ron();
    replay.about.source = has_branches.then(|| Origin { replay: "gone.ron".into(), tick: 600 });
    let texts = [text, replay.to_ron()];
    std::fs::create_dir(&folder).unwrap();
    for (number, text) in (0..10_000).zip(texts.iter().cycle()) {
        std::fs::write(folder.join(format!("{number}.ron")), text).unwrap();
    }
    let start = Instant::now();
    let mut window = Window::open(&home, Launch::Title);
    window.press(Modifiers::COMMAND, Key::Num2);
    report("10,000 replays: from the start to the Replays tab", [start.elapsed()].into_iter());
    window.send(Event::PointerMoved(pos2(900.0, 500.0)));
    let scroll = std::iter::from_fn(|| {
        std::thread::sleep(Duration::from_millis(4));
        let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
        let wheel = Event::MouseWheel {
            unit,
            source: egui::MouseWheelSource::Wheel,
            delta: vec2(0.0, -60.0),
            phase,
            modifiers: Modifiers::NONE,
        };
        window.app.is_busy().then(|| window.send(wheel))
    });
    report("10,000 replays: scrolling while they are read", scroll);
    report("10,000 replays: until all are read and verified", [start.elapsed()].into_iter());
}

fn main() {
    if std::env::args().any(|argument| argument == "library") {
        return library(std::env::args().any(|argument| argument == "branches"));
    }
    if std::env::args().any(|argument| argument == "balance") {
        return balance();
    }
    long_match();
    lab("by default", &[], Players::AI);
    let casual = PlayerKind::Profile(Profile::usual(Device::Keys));
    lab("with a profile", &[], Players { left: casual, ..Players::AI });
    let bent =
        ["ball.gravity=600", "ball.curve=60", "paddle.accel_time=150", "paddle.stop_time=150"];
    lab("all bent", &bent, Players::AI);
    balance();
    library(false);
}
