use egui::{Context, Ui};

use super::state::OpenDialog;
use super::{SettingsAction, SettingsFeature, dialog, help};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{Dialog, command_item};

impl SettingsFeature {
    pub fn dialog_ui(&self, ctx: &Context, out: &mut Outbox<SettingsAction>) {
        let dialog = |title, width| Dialog { title, width, closes_on_click_outside: true };
        let is_closed = match self.dialog {
            None => false,
            Some(OpenDialog::Help) => dialog("Keys and commands", 930.0)
                .show(ctx, |ui| help::ui(ui, &self.values.keys, &out.commands, &self.home_folder)),
            Some(OpenDialog::Settings { awaited }) => dialog("Settings and keys", 440.0)
                .show(ctx, |ui| dialog::ui(ui, &self.values, awaited, out)),
        };
        if is_closed {
            out.push(SettingsAction::CloseDialog);
        }
    }

    pub fn view_menu_ui(&self, ui: &mut Ui, out: &mut Outbox<SettingsAction>) {
        let mut edited = self.values.clone();
        ui.checkbox(&mut edited.overlays.path, "The ball's path and each paddle's reach")
            .on_hover_text(out.commands.tip(Command::ShowPath));
        ui.checkbox(&mut edited.overlays.hit_boxes, "Hit boxes");
        ui.checkbox(&mut edited.overlays.targets, "The AI's target");
        ui.separator();
        ui.checkbox(&mut edited.trail, "Ball trail");
        ui.checkbox(&mut edited.flash, "Flash on contact");
        if edited != self.values {
            out.push(SettingsAction::Change(Box::new(edited)));
        }
        ui.separator();
        command_item(ui, Command::HidePanels, out);
        command_item(ui, Command::FullScreen, out);
    }
}
