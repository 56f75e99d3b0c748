//! What opens over the window: help, settings and forms.

mod form;
mod help;
mod settings;

use egui::{Context, Id, Modal, RichText, Ui};

use super::action::{Action, Actions};
use super::model::{Dialog, Model};
use super::widgets::{Icon, icon_button};

pub fn show(ctx: &Context, dialog: &mut Dialog, model: &Model, actions: &mut Actions) {
    let title = match dialog {
        Dialog::Help => "Keys and commands",
        Dialog::Settings(_) => "Settings and keys",
        Dialog::Form(form) => form::title(&form.purpose),
    };
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(10);
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(if matches!(dialog, Dialog::Help) { 930.0 } else { 440.0 });
        heading(ui, title, actions);
        match dialog {
            Dialog::Help => help::show(ui, model),
            Dialog::Settings(waiting) => settings::show(ui, waiting, &model.settings, actions),
            Dialog::Form(form) => form::show(ui, form, model, actions),
        }
    });
    // A stray click beside a form must not throw away what was typed into it.
    let is_stray = matches!(dialog, Dialog::Form(_)) && modal.backdrop_response.clicked();
    if modal.should_close() && !is_stray {
        actions.push(Action::CloseDialog);
    }
}

fn heading(ui: &mut Ui, title: &str, actions: &mut Actions) {
    let title = RichText::new(title).size(17.0).strong();
    egui::Sides::new().show(
        ui,
        |ui| ui.label(title),
        |ui| actions.on_click(&icon_button(ui, Icon::Cross, "Close"), Action::CloseDialog),
    );
    ui.add_space(8.0);
}
