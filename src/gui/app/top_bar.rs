//! The tabs, the menus, and between them the part that belongs to what is showing.

use egui::{Align, Layout, Ui};

use super::App;
use super::action::Action;
use super::screen::{Screen, Tab};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{command_button, staying_menu};

const TABS: [(Tab, Command); 3] = [
    (Tab::Play, Command::PlayTab),
    (Tab::Replays, Command::ReplaysTab),
    (Tab::Balance, Command::BalanceTab),
];

impl App {
    pub(super) fn top_bar_ui(&self, ui: &mut Ui, out: &mut Outbox<Action>) {
        ui.horizontal(|ui| {
            for (tab, command) in TABS {
                let button = ui.selectable_label(self.tab == tab, command.label());
                out.on_click(&button.on_hover_text(out.commands.tip(command)), command);
            }
            ui.separator();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                command_button(ui, Command::Help, out);
                command_button(ui, Command::Settings, out);
                staying_menu("View").ui(ui, |ui| {
                    out.nested(Action::Settings, |out| self.settings.view_menu_ui(ui, out));
                });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match self.screen() {
                    Screen::Replay(open) => {
                        out.nested(Action::Viewer, |out| open.toolbar_ui(ui, out));
                    }
                    Screen::Library => {}
                    Screen::Title(_) | Screen::Match(_) | Screen::Balance => {
                        out.nested(Action::Tuning, |out| self.tuning.toolbar_ui(ui, out));
                    }
                });
            });
        });
    }
}
