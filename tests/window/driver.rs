//! Drives a window that has no display.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui::{ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use ponglab::gui::{App, Beep, CourtFrame, Platform, Speaker};
use ponglab::launch::{ChosenTuning, Launch};
use ponglab::params::{Param, Params, PlayerKind, Players, Preset};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::{State, Tick};
use ponglab::store::{self, Home, Overwrite};
use tempfile::TempDir;

pub const FRAME: f32 = 1.0 / 60.0;
pub const LARGE: Vec2 = vec2(1400.0, 900.0);
pub const TWO_PEOPLE: Players = Players { left: PlayerKind::KEYS, right: PlayerKind::KEYS };

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub home: PathBuf,
    pub beeps: Receiver<Beep>,
    /// Where matches go that the window could not save as it was dropped.
    pub rescue: TempDir,
}

pub fn folder() -> TempDir {
    TempDir::new().unwrap()
}

pub fn play(players: Players, set: &[&str]) -> Launch {
    let preset = Preset::standard();
    let params = preset.params.with_text(set).unwrap();
    let tuning = (!set.is_empty()).then_some(ChosenTuning { preset, file: None, params });
    Launch::Play { tuning, players, seed: Some(7) }
}

/// A whole match between two AIs, with one live edit at tick 600.
pub fn ai_match(seed: u64) -> Replay {
    let params = Params::default().with_text(&["score.to_win=3"]).unwrap();
    let mut session = Session::recorded(params.clone(), seed, Players::AI);
    session.about_mut().unwrap().preset = "Default".into();
    session.play_to(600);
    session.retune(params.with_text(&["paddle.height=80"]).unwrap());
    session.play_to(Tick::MAX);
    session.into_replay().unwrap()
}

pub fn save(path: &Path, replay: &Replay) {
    store::write_replay(path, replay, Overwrite::Refuse).unwrap();
}

/// Every replay in `folder`, each of which must verify.
pub fn replays_in(folder: &Path) -> Vec<Replay> {
    let files = if folder.is_dir() { store::find_replays(folder) } else { Vec::new() };
    let replays: Vec<_> =
        files.into_iter().map(|file| store::read_replay(&file.unwrap()).unwrap()).collect();
    replays.iter().for_each(|replay| replay.verify().unwrap());
    replays
}

impl Window {
    pub fn open(home: &TempDir, launch: Launch) -> Self {
        Self::open_with(home.path(), launch, LARGE, FRAME)
    }

    pub fn watching(home: &TempDir, replay: &Replay, tick: Tick) -> Self {
        let path = home.path().join("source.ron");
        save(&path, replay);
        let (replay, tick) = (Box::new(replay.clone()), Some(tick));
        Self::open(home, Launch::Watch { path, replay, verdict: None, ghost: None, tick })
    }

    pub fn open_with(home: &Path, launch: Launch, size: Vec2, frame: f32) -> Self {
        let frame_of = |ui: &mut egui::Ui, app: &mut Option<App>| {
            // The harness puts a margin round its contents, which a real window has not.
            let mut whole = ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect()));
            whole.set_clip_rect(ui.ctx().content_rect());
            app.iter_mut().for_each(|app| app.frame(&mut whole));
        };
        let mut harness =
            Harness::builder().with_size(size).with_step_dt(frame).build_ui_state(frame_of, None);
        let (speaker, beeps) = Speaker::unplugged();
        let rescue = folder();
        let rescue_folder = rescue.path().to_owned();
        let platform = Platform {
            home: Home::at(home),
            rescue_folder,
            export_folder: home.join("pictures"),
            seed: 1,
            speaker: Some(speaker),
        };
        *harness.state_mut() = Some(App::new(&harness.ctx, platform, launch));
        harness.run_steps(3);
        Self { harness, home: home.to_owned(), beeps, rescue }
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn scene(&self) -> CourtFrame {
        self.app().court_frame().expect("a court is showing")
    }

    pub fn state(&self) -> State {
        *self.scene().game.state()
    }

    pub fn tick(&self) -> Tick {
        self.state().tick
    }

    pub fn value(&self, name: &str) -> String {
        self.app().params().get(name.parse::<Param>().unwrap()).to_string()
    }

    pub fn frames(&mut self, count: usize) {
        self.harness.run_steps(count);
    }

    /// Draws frames until `is_met`, giving other threads time between them.
    #[track_caller]
    pub fn until(&mut self, is_met: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            self.frames(1);
            if is_met(self) {
                return self.frames(2);
            }
            if self.app().court_frame().is_none() || !self.harness.ctx.has_requested_repaint() {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        panic!("it never came about; the window shows {:?}", self.texts());
    }

    #[track_caller]
    pub fn settle(&mut self) {
        self.until(|window| !window.app().is_busy());
    }

    /// Plays on until the ball is served, since a match is kept only from then.
    #[track_caller]
    pub fn serve(&mut self) {
        self.until(|window| window.state().in_rally());
    }

    /// Gives all of `events` in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.frames(1);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        };
        self.send([Event::ModifiersChanged(modifiers), event(true)]);
        self.send([event(false), Event::ModifiersChanged(Modifiers::NONE)]);
        self.frames(2);
    }

    pub fn undo(&mut self) {
        self.press_with(Modifiers::COMMAND, Key::Z);
    }

    #[track_caller]
    pub fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(label).last();
        found.unwrap_or_else(|| panic!("no `{label}` among {:?}", self.texts()))
    }

    #[track_caller]
    pub fn rect(&self, label: &str) -> Rect {
        self.node(label).rect()
    }

    #[track_caller]
    pub fn is_disabled(&self, label: &str) -> bool {
        self.node(label).accesskit_node().is_disabled()
    }

    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        let texts =
            nodes.flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()]);
        let mut texts: Vec<_> = texts.flatten().collect();
        texts.dedup();
        texts
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no `{text}` among {:?}", self.texts());
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at(self.rect(label).center(), PointerButton::Primary);
    }

    /// Clicks the widget whose label has `text` in it.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        self.expect(text);
        let at =
            self.harness.query_all_by_label_contains(text).last().unwrap().rect().left_center();
        self.click_at(at + vec2(8.0, 0.0), PointerButton::Primary);
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.send([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.send([Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
        self.send([Event::PointerGone]);
        self.frames(3);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2, modifiers: Modifiers) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers,
        };
        self.send([Event::ModifiersChanged(modifiers), Event::PointerMoved(from)]);
        self.send([button(from, true)]);
        (1..=6).for_each(|step| self.send([Event::PointerMoved(from.lerp(to, step as f32 / 6.0))]));
        self.send([button(to, false)]);
        self.send([Event::ModifiersChanged(Modifiers::NONE), Event::PointerGone]);
        self.frames(2);
    }

    /// Drags across a widget, between two shares of its width.
    #[track_caller]
    pub fn drag_along(&mut self, label: &str, from: f32, to: f32) {
        let rect = self.rect(label);
        self.drag(
            rect.lerp_inside(vec2(from, 0.5)),
            rect.lerp_inside(vec2(to, 0.5)),
            Modifiers::NONE,
        );
    }

    /// Replaces a field's text, and leaves the cursor in it.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press_with(Modifiers::COMMAND, Key::A);
        self.press(Key::Backspace);
        self.send([Event::Text(text.to_owned())]);
    }

    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.fill(label, text);
        self.press(Key::Enter);
    }

    #[track_caller]
    pub fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// Sets the ball's speed, and saves the tuning as a preset.
    #[track_caller]
    pub fn save_as(&mut self, speed: &str, name: &str) {
        self.enter("ball.speed", speed);
        self.choose("Presets", "Save as…");
        self.enter("Name field", name);
    }

    /// A value in the file of one of the user's presets.
    #[track_caller]
    pub fn saved_value(&self, preset: &str, name: &str) -> String {
        let files = Home::at(&self.home).preset_files();
        let mut presets = files.iter().map(|path| store::read_preset(path).unwrap());
        let preset = presets.find(|it| it.name == preset).expect("the preset is on disk");
        preset.params.get(name.parse::<Param>().unwrap()).to_string()
    }

    /// As the window's close button does. Tells whether it would close.
    pub fn ask_to_close(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.frames(1);
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        let stays = commands.contains(&ViewportCommand::CancelClose);
        self.frames(3);
        !stays
    }

    /// Closes the window, and gives the recordings that are then in its folder.
    pub fn close(self) -> Vec<Replay> {
        drop(self.harness);
        replays_in(&self.home.join("replays"))
    }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}
