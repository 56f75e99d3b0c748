//! The cards that float over a match: paused, and game over.

use egui::{Align2, Button, RichText, Ui, vec2};

use super::{LiveMatch, PlayAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::{CourtPanel, floating, main_button};
use crate::params::Side;
use crate::sim::Ball;
use crate::sim::units::whole_clock;

/// Small, and clear of the `ball`, because a designer pauses in order to look at the court.
pub fn paused(ui: &Ui, panel: CourtPanel, ball: &Ball, out: &mut Outbox<PlayAction>) {
    const HEIGHT: f32 = 66.0;
    let (court, ball) = (panel.view.rect, panel.view.centre_of(ball));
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
                ("Restart", Command::Restart),
                ("Title screen", Command::Menu),
            ] {
                let button = Button::new(label).shortcut_text(out.commands.shortcut(command));
                out.on_click(&ui.add(button), command);
            }
        });
    });
}

pub fn game_over(ui: &Ui, panel: CourtPanel, live: &LiveMatch, out: &mut Outbox<PlayAction>) {
    let at = panel.view.rect.center();
    floating(ui, "game over", Align2::CENTER_CENTER, at, 18, |ui| result_ui(ui, live, out));
}

fn result_ui(ui: &mut Ui, live: &LiveMatch, out: &mut Outbox<PlayAction>) {
    let (state, stats, players) = (live.game().state(), &live.stats, live.players());
    let headline = match state
        .winner()
        .map(|side| (side, players.of(side).is_person(), players.of(side.other()).is_person()))
    {
        None => "The recording is full",
        Some((_, true, false)) => "You win",
        Some((_, false, true)) => "The computer wins",
        Some((side, ..)) => ["Left wins", "Right wins"][side],
    };
    ui.set_width(340.0);
    ui.spacing_mut().item_spacing.y = 8.0;
    ui.vertical_centered(|ui| {
        let ink = state.winner().map_or(Palette::of(ui).strong, |side| Palette::of(ui).sides[side]);
        ui.label(RichText::new(headline).size(26.0).color(ink));
        ui.label(
            RichText::new(format!("{} – {}", state.score[Side::Left], state.score[Side::Right]))
                .size(38.0)
                .strong(),
        );
    });
    let mean = stats.mean_rally().unwrap_or(0.0);
    let numbers = [
        (whole_clock(state.tick), "played"),
        (stats.longest_rally.to_string(), "longest rally"),
        (format!("{mean:.1}"), "mean rally"),
        (format!("{:.0}", stats.top_speed), "top px/s"),
    ];
    ui.columns(numbers.len(), |columns| {
        for (ui, (number, caption)) in columns.iter_mut().zip(numbers) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(number).size(18.0).strong());
                ui.label(RichText::new(caption).small().weak());
            });
        }
    });
    ui.add_space(4.0);
    ui.vertical_centered(|ui| {
        out.on_click(&main_button(ui, "Rematch", "Space"), Command::Restart);
    });
    ui.columns(2, |columns| {
        let buttons =
            [("Watch the replay", Command::WatchFromStart), ("Title screen", Command::Menu)];
        for (ui, (label, command)) in columns.iter_mut().zip(buttons) {
            ui.vertical_centered_justified(|ui| out.on_click(&ui.button(label), command));
        }
    });
    if let Some(name) = live.autosave.file_name() {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(format!("Saved in Replays as {name}")).small().weak())
        });
    }
}
