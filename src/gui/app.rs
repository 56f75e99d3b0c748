//! One frame of the window: take the input, let time pass, draw, and do what was asked.

use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

use super::action::{Action, Actions};
use super::court::CourtView;
use super::input::{Clock, Command, Keyboard, Listener, Pressed};
use super::model::{Dialog, Kept, Model, Notices, Scene, Settings, Stage, Workbench};
use super::sound::Speaker;
use super::{dialogs, panels, theme};
use crate::launch::Launch;
use crate::params::{Params, PlayerKind, Side};
use crate::sim::{Input, Inputs};
use crate::store::{Home, TuningSlot};

/// What the app is handed rather than finds for itself, so that a test can drive all of it.
pub struct Surroundings {
    pub home: Home,
    /// The seed of the first match. Each later one takes the next number.
    pub seed: u64,
    pub speaker: Option<Speaker>,
}

/// The whole window.
pub struct App {
    model: Model,
    clock: Clock,
    speaker: Option<Speaker>,
    /// Where the court was last drawn, for the mouse player.
    court: Option<CourtView>,
    kept_settings: (Kept<Settings>, Settings),
    kept_tuning: Kept<Workbench>,
    _tuning_slot: TuningSlot,
}

impl App {
    pub fn new(ctx: &Context, surroundings: Surroundings, launch: Launch) -> Self {
        let Surroundings { home, seed, speaker } = surroundings;
        theme::install(ctx);
        ctx.add_plugin(Keyboard::default());

        let (mut notices, slot) = (Notices::default(), home.claim_tuning_slot());
        let (kept_settings, settings) =
            Kept::<Settings>::open(home.settings(), "settings", &mut notices);
        let (kept_tuning, bench) = Kept::open(slot.path.clone(), "tuning", &mut notices);
        let settings = settings.unwrap_or_default();
        let mut model =
            Model::new(ctx, home, seed, settings.clone(), bench.unwrap_or_default(), notices);
        model.launch(launch);
        let app = Self {
            model,
            clock: Clock::default(),
            speaker,
            court: None,
            kept_settings: (kept_settings, settings),
            kept_tuning,
            _tuning_slot: slot,
        };
        ctx.set_theme(app.model.settings.theme);
        app
    }

    pub(super) fn with_speaker(self, speaker: Speaker) -> Self {
        Self { speaker: Some(speaker), ..self }
    }

    pub(super) fn opening_size(&self) -> [f32; 2] {
        self.model.settings.opening_size()
    }

    /// What is on the court, if a court is showing.
    pub fn scene(&self) -> Option<Scene> {
        self.model.stage().map(Stage::scene)
    }

    /// The values that the tuning panel shows.
    pub fn params(&self) -> Params {
        self.model.shown_params().0
    }

    /// Whether other threads are still at work on something that will show.
    pub fn is_busy(&self) -> bool {
        let model = &self.model;
        !model.errands.is_empty()
            || model.library.is_scanning()
            || model.lab.is_busy()
            || model.forecaster.is_busy()
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        // egui may lay a frame out twice. Input and time belong to the first go.
        if ctx.current_pass_index() == 0 {
            self.model.poll(ctx.input(|input| input.time));
            self.take_input(&ctx);
            self.pass_time(&ctx);
        }

        let mut actions = Actions::default();
        self.court = panels::show(ui, &self.model, &mut actions);
        if let Some(mut dialog) = self.model.dialog.take() {
            dialogs::show(&ctx, &mut dialog, &self.model, &mut actions);
            self.model.dialog = Some(dialog);
        }
        if !actions.0.is_empty() {
            ctx.request_repaint();
        }
        actions.0.into_iter().for_each(|action| self.model.apply(action));
        self.end_frame(&ctx);
    }

    fn take_input(&mut self, ctx: &Context) {
        for pressed in ctx.with_plugin(Keyboard::take_pressed).unwrap_or_default() {
            match pressed {
                Pressed::Command(Command::TakeOver)
                    if matches!(self.model.stage(), Some(Stage::Title(_))) =>
                {
                    self.model.apply(Command::PlayPause.into());
                }
                Pressed::Command(command) => self.model.apply(command.into()),
                Pressed::ToBind(key) => self.model.bind(key),
                Pressed::FocusLost => self.model.lose_focus(),
            }
        }
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.model.apply(Action::Open(file.path().to_owned()));
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.model.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    fn pass_time(&mut self, ctx: &Context) {
        let seconds = self.clock.seconds_to(ctx.input(|input| input.time));
        let (players, held) = match self.model.stage() {
            Some(Stage::Live(live)) => (live.players(), live.inputs()),
            _ => (self.model.players, Inputs::default()),
        };
        let pointer = self.court.and_then(|court| court.pointer_height(ctx));
        let inputs = Side::BOTH.map(|side| match (players.of(side), held[side]) {
            // While the pointer is away at a slider, the paddle keeps its last order.
            (PlayerKind::MOUSE, held) => pointer.map_or(held, Input::To),
            _ => {
                ctx.with_plugin(|keys: &mut Keyboard| keys.input(players, side)).unwrap_or_default()
            }
        });
        let passed = self.model.pass_time(seconds, inputs);
        if passed.took_inputs {
            ctx.with_plugin(|keys: &mut Keyboard| keys.inputs_were_used(players));
        }
        if let (Some(speaker), Some(tone), Some(volume)) =
            (&self.speaker, passed.tone, self.model.settings.loudness())
        {
            speaker.play(tone, volume);
        }
    }

    fn end_frame(&mut self, ctx: &Context) {
        let model = &mut self.model;
        model.follow_tuning();
        if !ctx.input(|input| input.pointer.any_down()) {
            model.bench.end_step();
        }
        let is_moving = model.stage().is_some_and(|stage| stage.transport().is_moving());
        if is_moving {
            ctx.request_repaint();
        } else {
            self.clock.stop();
        }
        if let Some(seconds) = model.notices.expire(ctx.input(|input| input.time)) {
            ctx.request_repaint_after(Duration::from_secs_f64(seconds));
        }

        let in_play = matches!(model.stage(), Some(Stage::Live(_)));
        let listener = match &model.dialog {
            Some(Dialog::Settings(Some(_))) => Listener::Rebinding,
            Some(_) => Listener::Field,
            None if ctx.text_edit_focused() => Listener::Field,
            None if in_play && is_moving => Listener::Game,
            None if egui::Popup::is_any_open(ctx) || ctx.egui_wants_keyboard_input() => {
                Listener::Widget
            }
            None if in_play => Listener::Game,
            None => Listener::Commands,
        };
        ctx.with_plugin(|keys: &mut Keyboard| {
            keys.listener = listener;
            keys.bindings.clone_from(&model.settings.keys);
            if !(in_play && is_moving) {
                keys.forget_taps();
            }
        });
        self.keep(ctx);
    }

    /// Hands whatever has changed to the threads that write it.
    fn keep(&mut self, ctx: &Context) {
        let model = &mut self.model;
        let fills_screen = ctx.input(|i| {
            i.viewport().fullscreen == Some(true) || i.viewport().maximized == Some(true)
        });
        if !fills_screen {
            let size = ctx.viewport_rect().size() * ctx.zoom_factor();
            model.settings.window_size = (size.x.round() as u16, size.y.round() as u16);
        }
        let (file, written) = &mut self.kept_settings;
        if *written != model.settings {
            written.clone_from(&model.settings);
            file.write(written.clone());
        }
        if let Some(bench) = model.bench.take_unwritten() {
            self.kept_tuning.write(bench);
        }
        file.report_failures(&mut model.notices);
        self.kept_tuning.report_failures(&mut model.notices);
    }
}

impl Drop for Model {
    /// However the window goes, its match is saved. After a panic nothing here can be trusted, and
    /// the journal is left for the next start.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.end_match();
        }
    }
}
