//! The one place where actions change the model.

mod errands;
mod files;
mod forms;
mod lab;
mod matches;
mod presets;
mod startup;
mod time;
mod timeline;
mod tuning;

use egui::{Key, ViewportCommand};

use super::action::Action;
use super::input::{Command, Section};
use super::model::{Dialog, Form, Model, Motion, Purpose, Stage, Tab};
use super::widgets::filter_id;

impl Model {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) if self.can(command) => self.run(command),
            Action::Command(_) => {}
            Action::Tune(changes) => self.tune(&changes),
            Action::LoadPreset(place) => self.load_preset(&place),
            Action::CopyToSpare => self.change_desk(|desk| desk.spare = Some(desk.active.clone())),
            Action::Seat(players) => self.seat(players),
            Action::ChangeSettings(settings) => {
                self.ctx.set_theme(settings.theme);
                self.settings = *settings;
            }
            Action::ToTitle => _ = self.end_match(),
            Action::WatchAgain => self.watch_again(),
            Action::Timeline(action) => self.move_on_timeline(action),
            Action::TakeOver(players) => self.take_over(players),
            Action::KeepWhatIf => self.keep_what_if(),
            Action::DropWhatIf => {
                self.shown_viewer_mut().into_iter().for_each(|viewer| viewer.what_if = None);
            }
            Action::Open(path) => {
                let opened = self.open(&path);
                self.notices.or_warn(opened);
            }
            Action::OpenAt(path, tick) => self.open_replay(path, Some(tick)),
            Action::Search(text) => self.library.set_search(text),
            Action::Sort(column) => self.library.sort_by(column),
            Action::VerifyFolder => self.library.rescan(&self.ctx, true),
            Action::Delete(path) => self.delete(&path),
            Action::SaveAgain => {
                let saved = self.save_unsaved(&self.home.replays());
                self.notices.or_warn(saved);
            }
            Action::Lab(action) => self.work_in_lab(action),
            Action::Show(dialog) => self.show(dialog),
            Action::Browse(what) => self.browse(what),
            Action::Submit => self.submit(),
            Action::CloseDialog => self.dialog = None,
            Action::QuitAnyway => {
                self.unsaved.clear();
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Action::Dismiss(text) => self.notices.dismiss(&text),
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::PlayPause => self.play_or_pause(),
            Command::Restart if self.tab == Tab::Play => self.start_match(),
            Command::Restart => self.watch_again(),
            Command::Menu => self.back_out(),
            Command::Mute => {
                self.settings.muted ^= true;
                self.notices.tell(if self.settings.muted { "Sound off" } else { "Sound on" });
            }
            Command::HidePanels => self.settings.panels_hidden ^= true,
            Command::FullScreen => {
                let is_full = self.ctx.input(|input| input.viewport().fullscreen == Some(true));
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::ShowPath => self.settings.overlays.path ^= true,
            Command::Find => {
                self.settings.panels_hidden = false;
                self.ctx.memory_mut(|memory| memory.request_focus(filter_id()));
            }
            Command::PlayTab => self.go_to(Tab::Play),
            Command::ReplaysTab => {
                // A second press leads from the open replay back to the list.
                self.viewer.take_if(|_| self.tab == Tab::Replays);
                self.go_to(Tab::Replays);
            }
            Command::BalanceTab => self.go_to(Tab::Balance),
            Command::Open => self.show(Form::new(Purpose::Open).into()),
            Command::UndoDelete => self.undo_delete(),
            Command::Settings => self.show(Dialog::Settings(None)),
            Command::Help => self.show(Dialog::Help),
            _ if command.section() == Section::Tuning => self.run_tuning(command),
            _ => self.run_timeline(command),
        }
    }

    /// Esc goes one step out: pause, leave the replay, and at last the title screen.
    fn back_out(&mut self) {
        match (self.tab, self.stage()) {
            (Tab::Play, Some(Stage::Live(live))) if live.is_running() => self.pause(),
            (Tab::Play, Some(Stage::Live(_))) => _ = self.end_match(),
            (Tab::Play, Some(Stage::Viewer(_))) => {
                self.live.iter_mut().for_each(|live| live.review = None);
            }
            (Tab::Play, _) => self.settings.panels_hidden = false,
            (Tab::Replays, Some(Stage::Viewer(viewer))) if viewer.is_from_lab => {
                self.viewer = None;
                self.go_to(Tab::Balance);
            }
            (Tab::Replays, Some(_)) => self.run(Command::ReplaysTab),
            _ => self.go_to(Tab::Play),
        }
    }

    fn go_to(&mut self, tab: Tab) {
        if tab != self.tab {
            self.pause();
        }
        self.tab = tab;
        self.refresh_library();
    }

    fn pause(&mut self) {
        self.live.iter_mut().for_each(|live| live.pause());
        if let Some(viewer) = self.shown_viewer_mut() {
            viewer.transport.motion = Motion::Paused;
        }
    }

    fn show(&mut self, dialog: Dialog) {
        self.pause();
        self.dialog = Some(dialog);
    }

    /// With no person in it a match runs on, so that it can be watched from a text editor.
    pub fn lose_focus(&mut self) {
        self.live.iter_mut().filter(|live| live.has_a_person()).for_each(|live| live.pause());
    }

    pub fn bind(&mut self, key: Key) {
        let Some(Dialog::Settings(waiting)) = &mut self.dialog else { return };
        let Some((control, slot)) = waiting.take() else { return };
        match key {
            Key::Escape => {}
            Key::Space => self.notices.tell("Space starts and pauses, so it cannot move a paddle."),
            _ => self.settings.keys.bind(control, slot, key),
        }
    }
}
