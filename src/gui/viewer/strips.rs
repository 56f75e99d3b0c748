//! Strips above the court that say what a replay's ghosts mean.

use egui::{RichText, Ui};

use super::what_if::WhatIf;
use super::{OpenReplay, ViewerAction};
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::timeline::TimelineAction;
use crate::params::describe;
use crate::replay::{Divergence, Outcome, Replay};
use crate::sim::units::clock;
use crate::sim::{Event, Tick};

impl OpenReplay {
    pub fn has_strips(&self) -> bool {
        self.divergence.is_some() || self.what_if.is_some()
    }

    pub fn strips_ui(&self, ui: &mut Ui, out: &mut Outbox<ViewerAction>) {
        if let Some(divergence) = &self.divergence {
            divergence_ui(ui, divergence, out);
        }
        if let Some(what_if) = &self.what_if {
            what_if_ui(ui, &self.replay, what_if, out);
        }
    }
}

fn seek(tick: Tick) -> ViewerAction {
    ViewerAction::Move(TimelineAction::Seek(tick))
}

fn divergence_ui(ui: &mut Ui, divergence: &Divergence, out: &mut Outbox<ViewerAction>) {
    ui.horizontal_wrapped(|ui| {
        ui.colored_label(Palette::of(ui).bad, "Today's rules differ from this recording");
        let place = format!("at {} ({})", clock(divergence.tick), divergence.event);
        out.on_click(&ui.link(place), seek(divergence.tick));
    });
    let fields =
        divergence.differences.iter().map(|d| format!("{} {} → {}", d.field, d.recorded, d.now));
    let outcome = if divergence.outcome_changed() {
        format!("Outcome: {} → {}", divergence.recorded, divergence.now)
    } else {
        "The outcome is the same.".to_owned()
    };
    ui.label(RichText::new(fields.chain([outcome]).collect::<Vec<_>>().join("   ·   ")).small());
}

fn what_if_ui(ui: &mut Ui, recorded: &Replay, what_if: &WhatIf, out: &mut Outbox<ViewerAction>) {
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            ui.colored_label(
                Palette::of(ui).changed,
                format!(
                    "What if {}, from {}",
                    describe(&what_if.question.changes),
                    clock(what_if.question.tick)
                ),
            )
        },
        |ui| {
            out.on_click(&ui.button("Drop"), ViewerAction::DropWhatIf);
            out.on_click(&ui.button("Keep as a branch"), ViewerAction::KeepWhatIf);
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
        out.on_click(&link, seek(tick));
        ui.small(format!(
            "Ends {}; recorded {}",
            Outcome::of(&what_if.replay.end),
            Outcome::of(&recorded.end)
        ));
    });
}
