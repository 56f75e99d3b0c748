//! The card that floats over a paused match.

use egui::{Align2, Button, Ui, vec2};

use super::{LiveMatch, PlayAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{CourtPanel, floating};

/// Small, and clear of the ball, because a designer pauses in order to look at the court.
pub fn ui(ui: &Ui, panel: CourtPanel, live: &LiveMatch, out: &mut Outbox<PlayAction>) {
    const HEIGHT: f32 = 66.0;
    let (court, ball) = (panel.view.rect, panel.view.centre_of(&live.game().state().ball));
    let rise = if panel.area.bottom() - court.bottom() > HEIGHT + 4.0 {
        -HEIGHT
    } else if court.bottom() - ball.y < HEIGHT {
        2.0 * HEIGHT
    } else {
        10.0
    };
    let at = court.center_bottom() - vec2(0.0, rise);
    floating(ui, "paused", Align2::CENTER_BOTTOM, at, 8, |ui| {
        ui.horizontal(|ui| {
            ui.strong("Paused");
            for (label, command) in [
                ("Resume", Command::PlayPause),
                (if live.is_branch() { "Try again" } else { "Restart" }, Command::Restart),
                ("Title screen", Command::Menu),
            ] {
                let button = Button::new(label).shortcut_text(out.commands.shortcut(command));
                out.on_click(&ui.add(button), command);
            }
        });
    });
}
