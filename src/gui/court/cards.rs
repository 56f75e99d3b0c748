//! The cards that float over a match: paused, game over, and what a replay's ghosts mean.

use egui::{Align2, RichText, Ui, vec2};

use super::CourtView;
use crate::gui::action::{Action, Actions, TimelineAction};
use crate::gui::input::Command;
use crate::gui::model::{Live, Model, Viewer, WhatIf};
use crate::gui::theme::Palette;
use crate::gui::widgets::{floating, main_button};
use crate::params::{Side, describe};
use crate::replay::{Divergence, Outcome};
use crate::sim::Event;
use crate::sim::units::{clock, whole_clock};

pub fn for_match(ui: &Ui, view: CourtView, model: &Model, live: &Live, actions: &mut Actions) {
    if live.is_over() {
        floating(ui, "game over", Align2::CENTER_CENTER, view.rect.center(), 18, |ui| {
            game_over(ui, live, actions);
        });
    } else if !live.is_running() && model.dialog.is_none() {
        // Small and low, because a designer pauses in order to look at the court.
        floating(ui, "paused", Align2::CENTER_BOTTOM, low(view), 8, |ui| {
            ui.horizontal(|ui| {
                ui.strong("Paused");
                for (label, key, action) in [
                    ("Resume", "Space", Command::PlayPause.into()),
                    ("Restart", "R", Command::Restart.into()),
                    ("Title screen", "Esc", Action::ToTitle),
                ] {
                    actions.on_click(&ui.add(egui::Button::new(label).shortcut_text(key)), action);
                }
            });
        });
    }
}

/// Under the court where there is room for a card, or else over its lower edge.
fn low(view: CourtView) -> egui::Pos2 {
    let has_room = view.area.bottom() - view.rect.bottom() > 70.0;
    view.rect.center_bottom() + vec2(0.0, if has_room { 66.0 } else { -10.0 })
}

fn game_over(ui: &mut Ui, live: &Live, actions: &mut Actions) {
    let (state, figures, players) = (live.game().state(), &live.figures, live.players());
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
    let mean = figures.returns.len() as f64 / figures.rallies.len().max(1) as f64;
    let numbers = [
        (whole_clock(state.tick), "played"),
        (figures.longest_rally.to_string(), "longest rally"),
        (format!("{mean:.1}"), "mean rally"),
        (format!("{:.0}", figures.top_speed), "top px/s"),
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
        actions.on_click(&main_button(ui, "Rematch", "Space"), Command::Restart);
    });
    ui.columns(2, |columns| {
        for (ui, (label, action)) in columns
            .iter_mut()
            .zip([("Watch the replay", Action::WatchAgain), ("Title screen", Action::ToTitle)])
        {
            ui.vertical_centered_justified(|ui| actions.on_click(&ui.button(label), action));
        }
    });
    if let Some(name) = live.keeper.file_name() {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(format!("Saved in Replays as {name}")).small().weak())
        });
    }
}

/// Strips above the court, so that they hide none of it.
pub fn strips(ui: &mut Ui, viewer: &Viewer, actions: &mut Actions) {
    if let Some(divergence) = &viewer.divergence {
        diverging(ui, divergence, actions);
    }
    if let Some(what_if) = &viewer.what_if {
        wondering(ui, viewer, what_if, actions);
    }
}

fn diverging(ui: &mut Ui, divergence: &Divergence, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        ui.colored_label(Palette::of(ui).bad, "Today's rules differ from this recording");
        let place = format!("at {} ({})", clock(divergence.tick), divergence.event);
        actions.on_click(&ui.link(place), TimelineAction::Seek(divergence.tick));
    });
    let fields =
        divergence.differences.iter().map(|d| format!("{} {} → {}", d.field, d.recorded, d.now));
    let outcome = match divergence.outcome_changed() {
        true => format!("Outcome: {} → {}", divergence.recorded, divergence.now),
        false => "The outcome is the same.".to_owned(),
    };
    ui.label(RichText::new(fields.chain([outcome]).collect::<Vec<_>>().join("   ·   ")).small());
}

fn wondering(ui: &mut Ui, viewer: &Viewer, what_if: &WhatIf, actions: &mut Actions) {
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            ui.colored_label(
                Palette::of(ui).changed,
                format!("What if {}, from {}", describe(&what_if.changes), clock(what_if.tick)),
            )
        },
        |ui| {
            actions.on_click(&ui.button("Drop"), Action::DropWhatIf);
            actions.on_click(&ui.button("Keep as a branch"), Action::KeepWhatIf);
        },
    );
    ui.horizontal_wrapped(|ui| {
        let Some((tick, event)) = what_if.first_difference else {
            ui.small("Every return and point is as recorded.");
            return;
        };
        let what = if matches!(event, Event::Point(_)) { "point" } else { "return" };
        let link =
            ui.link(RichText::new(format!("First differing {what}: {}", clock(tick))).small());
        actions.on_click(&link, TimelineAction::Seek(tick));
        ui.small(format!(
            "Ends {}; recorded {}",
            Outcome::of(&what_if.replay.end),
            Outcome::of(&viewer.replay.end)
        ));
    });
}
