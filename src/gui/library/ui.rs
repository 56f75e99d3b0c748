use egui::{Align, Button, Context, Label, Layout, RichText, TextEdit, Ui, vec2};

use super::entry::Health;
use super::state::FormPurpose;
use super::{Library, LibraryAction, table};
use crate::format::text::count;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::startup::can_drop_files;
use crate::gui::theme::Palette;
use crate::gui::widgets::{FormEvent, command_button};

fn drop_hint(ui: &mut Ui) {
    if can_drop_files() {
        let hint = "You can also drop a file or a folder on the window.";
        ui.label(RichText::new(hint).small().weak());
    }
}

/// What an empty list offers.
fn offers_ui(ui: &mut Ui, out: &mut Outbox<LibraryAction>) {
    let offer = |label| Button::new(RichText::new(label).size(15.0)).min_size(vec2(170.0, 30.0));
    if ui.add(offer("Play a match").fill(Palette::of(ui).selected)).clicked() {
        out.push(Command::PlayTab);
        out.push(Command::PlayPause);
    }
    ui.add_space(4.0);
    out.on_click(&ui.add(offer("Watch a sample")), LibraryAction::WatchSample);
}

impl Library {
    pub fn ui(&self, ui: &mut Ui, out: &mut Outbox<LibraryAction>) {
        ui.horizontal(|ui| self.toolbar_ui(ui, out));
        let list = &self.list;
        let place = format!("{} in {}", count(list.total(), "replay"), list.folder().display());
        ui.add(Label::new(RichText::new(place).small().weak()).truncate());
        ui.add_space(4.0);
        if list.rows() > 0 || list.is_scanning() {
            return table::ui(ui, list, out);
        }
        ui.add_space(40.0);
        ui.vertical_centered(|ui| {
            if list.total() > 0 {
                ui.weak("No replay matches the search.");
            } else {
                ui.weak("No replays here yet. Every match that you play is recorded.");
                ui.add_space(12.0);
                offers_ui(ui, out);
                ui.add_space(12.0);
                drop_hint(ui);
            }
        });
    }

    fn toolbar_ui(&self, ui: &mut Ui, out: &mut Outbox<LibraryAction>) {
        let (list, palette) = (&self.list, Palette::of(ui));
        let mut search = list.search().to_owned();
        let field = TextEdit::singleline(&mut search).hint_text("Search");
        let width = (ui.available_width() * 0.16).min(220.0);
        if ui.add(field.desired_width(width)).accessible_name("Search").changed() {
            out.push(LibraryAction::Search(search));
        }
        command_button(ui, Command::Open, out);
        if list.folder() != self.home.replays() {
            out.on_click(&ui.button("My recordings"), LibraryAction::Open(self.home.replays()));
        }
        let verify = ui.button("Verify the folder");
        let verify = verify.on_hover_text("Reads every file again and re-runs it from tick 0");
        out.on_click(&verify, LibraryAction::VerifyFolder);
        if self.can_restore() {
            command_button(ui, Command::UndoDelete, out);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (health, what, ink) in [
                (Health::Unread, "to read", palette.weak),
                (Health::Unreadable, "unreadable", palette.bad),
                (Health::Diverges, "diverged", palette.bad),
                (Health::Passes, "passed", palette.good),
            ] {
                if list.count(health) > 0 {
                    ui.colored_label(ink, format!("{} {what}", list.count(health)));
                }
            }
        });
    }

    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Outbox<LibraryAction>) {
        let Some((form, purpose)) = &mut self.form else { return };
        let event = form.ui(ctx, |ui| {
            if matches!(purpose, FormPurpose::Open) {
                drop_hint(ui);
            }
        });
        match event {
            Some(FormEvent::Submit) => out.push(LibraryAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(LibraryAction::CancelForm),
            None => {}
        }
    }
}
