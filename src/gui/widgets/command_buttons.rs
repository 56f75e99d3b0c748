use egui::{Button, Ui};

use super::{Icon, icon_button};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;

pub fn command_button<A>(ui: &mut Ui, command: Command, out: &mut Outbox<A>) {
    let button = ui.add_enabled(out.commands.is_enabled(command), Button::new(command.label()));
    out.on_click(&button.on_hover_text(out.commands.tip(command)), command);
}

pub fn command_icon<A>(ui: &mut Ui, icon: Icon, command: Command, out: &mut Outbox<A>) {
    let is_enabled = out.commands.is_enabled(command);
    let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, command.label())).inner;
    out.on_click(&button.on_hover_text(out.commands.tip(command)), command);
}

/// A row of a menu.
pub fn command_item<A>(ui: &mut Ui, command: Command, out: &mut Outbox<A>) {
    let item = Button::new(command.label()).shortcut_text(out.commands.shortcut(command));
    let item = ui.add_enabled(out.commands.is_enabled(command), item);
    out.on_click(&item.accessible_name(command.label()), command);
}
