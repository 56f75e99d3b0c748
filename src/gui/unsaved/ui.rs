use egui::{Context, Label, RichText, Ui};

use super::state::ExportQuestion;
use super::{Unsaved, UnsavedAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::play::Play;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Dialog, FormEvent};

impl Unsaved {
    /// The bar for a match that is not safe.
    pub fn bar_ui(ui: &mut Ui, play: &Play, out: &mut Outbox<UnsavedAction>) {
        let what = if play.has_unsaved() {
            "A match is not saved"
        } else {
            "This match is not being saved"
        };
        let text = format!("{what}: {}", play.failure().unwrap_or_default());
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.add(Label::new(RichText::new(text).color(Palette::of(ui).bad))),
            |ui| {
                out.on_click(&ui.button("Save elsewhere…"), UnsavedAction::AskForFolder);
                out.on_click(&ui.button("Try again"), UnsavedAction::TryAgain);
            },
        );
    }

    pub fn dialog_ui(
        &mut self,
        ctx: &Context,
        play: &Play,
        is_exporting: bool,
        out: &mut Outbox<UnsavedAction>,
    ) {
        if self.export_question == ExportQuestion::Showing {
            // An export that ends meanwhile leaves nothing to ask, and has news of its own.
            if is_exporting {
                export_question_ui(ctx, out);
            } else {
                out.push(UnsavedAction::CancelForm);
            }
            return;
        }
        let Some(question) = &mut self.question else { return };
        let event = question.form.ui(ctx, |ui| {
            let what = match (play.failure().is_some(), question.tunings.is_empty()) {
                (true, true) => "A match",
                (true, false) => "A match and your tuning",
                (false, _) => "Your tuning",
            };
            ui.label(
                RichText::new(format!("{what} could not be written: {}", question.cause))
                    .color(Palette::of(ui).bad),
            );
            if question.is_closing {
                let discard = RichText::new("Quit without it").color(Palette::of(ui).bad);
                ui.horizontal(|ui| {
                    out.on_click(&ui.button("Try again and quit"), Command::Quit);
                    out.on_click(&ui.button(discard), UnsavedAction::DiscardAndClose);
                });
            }
        });
        match event {
            Some(FormEvent::Submit) => out.push(UnsavedAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(UnsavedAction::CancelForm),
            None => {}
        }
    }
}

fn export_question_ui(ctx: &Context, out: &mut Outbox<UnsavedAction>) {
    let dialog =
        Dialog { title: "An export is not finished", width: 360.0, closes_on_click_outside: true };
    let is_dismissed = dialog.show(ctx, |ui| {
        ui.label("If you quit now, its file is not written.");
        ui.add_space(8.0);
        let discard = RichText::new("Quit without it").color(Palette::of(ui).bad);
        ui.horizontal(|ui| {
            out.on_click(&ui.button("Keep exporting"), UnsavedAction::CancelForm);
            out.on_click(&ui.button(discard), UnsavedAction::CloseDespiteExport);
        });
    });
    if is_dismissed {
        out.push(UnsavedAction::CancelForm);
    }
}
