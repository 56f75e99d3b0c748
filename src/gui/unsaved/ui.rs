use egui::{Context, Label, RichText, Ui};

use super::{Unsaved, UnsavedAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::play::Play;
use crate::gui::theme::Palette;
use crate::gui::widgets::FormEvent;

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

    pub fn dialog_ui(&mut self, ctx: &Context, play: &Play, out: &mut Outbox<UnsavedAction>) {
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
