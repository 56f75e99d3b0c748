use std::path::PathBuf;

use egui::{Context, Key, ViewportCommand};

use super::Settings;
use super::file::SettingsChange;
use super::window::{SCALES, fit_to_screen};
use crate::gui::input::Control;
use crate::gui::outbox::{FeatureAction, Outbox};
use crate::gui::persisted::PersistedFile;
use crate::store::Home;

#[derive(Clone, Debug)]
pub enum SettingsAction {
    Change(Box<Settings>),
    ToggleMute,
    TogglePanels,
    ShowPanels,
    TogglePath,
    ToggleFullScreen,
    /// In percent.
    Scale(u16),
    ShowSettings,
    ShowHelp,
    CloseDialog,
    /// The next key goes in this slot of this control, or in none.
    AwaitKey(Option<KeySlot>),
    Bind(Key),
    LearnKey {
        place: Key,
        typed: Key,
    },
}

impl FeatureAction for SettingsAction {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySlot {
    pub control: Control,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenDialog {
    Help,
    Settings { awaited: Option<KeySlot> },
}

pub struct SettingsFeature {
    pub values: Settings,
    /// The values as they were when last handed to the file.
    written: Settings,
    file: PersistedFile<SettingsChange>,
    pub(super) dialog: Option<OpenDialog>,
    pub(super) home_folder: PathBuf,
    has_fitted_screen: bool,
}

impl SettingsFeature {
    pub fn open(ctx: &Context, home: &Home, out: &mut Outbox<SettingsAction>) -> Self {
        let (file, stored) = PersistedFile::open(ctx, home.settings(), "settings", out);
        let values = stored.map_or_else(Settings::default, Settings::migrated);
        ctx.set_theme(values.theme);
        let home_folder = home.folder().to_owned();
        Self {
            written: values.clone(),
            values,
            file,
            dialog: None,
            home_folder,
            has_fitted_screen: false,
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn awaits_a_key(&self) -> bool {
        matches!(self.dialog, Some(OpenDialog::Settings { awaited: Some(_) }))
    }

    pub fn apply(
        &mut self,
        action: SettingsAction,
        ctx: &Context,
        out: &mut Outbox<SettingsAction>,
    ) {
        let values = &mut self.values;
        match action {
            SettingsAction::Change(changed) => {
                *values = *changed;
                ctx.set_theme(values.theme);
            }
            SettingsAction::ToggleMute => {
                values.muted = !values.muted;
                out.tell(if values.muted { "Sound off" } else { "Sound on" });
            }
            SettingsAction::TogglePanels => values.panels_hidden = !values.panels_hidden,
            SettingsAction::ShowPanels => values.panels_hidden = false,
            SettingsAction::TogglePath => values.overlays.path = !values.overlays.path,
            SettingsAction::ToggleFullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            SettingsAction::Scale(percent) => {
                values.scale = percent.clamp(*SCALES.start(), *SCALES.end());
            }
            SettingsAction::ShowSettings => {
                self.dialog = Some(OpenDialog::Settings { awaited: None });
            }
            SettingsAction::ShowHelp => self.dialog = Some(OpenDialog::Help),
            SettingsAction::CloseDialog => self.dialog = None,
            SettingsAction::AwaitKey(awaited) => {
                self.dialog = Some(OpenDialog::Settings { awaited });
            }
            SettingsAction::Bind(key) => self.bind(key, out),
            SettingsAction::LearnKey { place, typed } => values.keys.learn(place, typed),
        }
    }

    fn bind(&mut self, key: Key, out: &mut Outbox<SettingsAction>) {
        let Some(OpenDialog::Settings { awaited }) = &mut self.dialog else { return };
        let Some(KeySlot { control, slot }) = awaited.take() else { return };
        match key {
            Key::Escape => {}
            Key::Space => out.tell("Space starts and pauses, so it cannot move a paddle."),
            _ => self.values.keys.bind(control, slot, key),
        }
    }

    /// Hands whatever this frame has changed to the thread that writes it.
    pub fn end_frame(&mut self, ctx: &Context, out: &mut Outbox<SettingsAction>) {
        if !self.has_fitted_screen {
            self.has_fitted_screen = fit_to_screen(ctx);
        }
        self.values.follow_window(ctx);
        if self.written != self.values {
            let before = std::mem::replace(&mut self.written, self.values.clone());
            self.file.write(SettingsChange { before, after: self.values.clone() });
        }
        self.file.report_failures(out);
    }
}
