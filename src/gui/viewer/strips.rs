//! Strips above the court that give a scenario's verdict, and say what the ghosts mean.

use egui::{RichText, Ui};

use super::what_if::WhatIf;
use super::{Comparison, OpenReplay, ViewerAction};
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::timeline::TimelineAction;
use crate::gui::widgets::one_line;
use crate::params::describe;
use crate::replay::{Divergence, Mismatch, Outcome, Replay, Verdict};
use crate::sim::units::clock;
use crate::sim::{Event, Game, Tick};

impl OpenReplay {
    pub fn has_strips(&self) -> bool {
        self.verdict.is_some()
            || self.divergence.is_some()
            || self.comparison.is_some()
            || self.what_if.is_some()
    }

    pub fn strips_ui(&self, ui: &mut Ui, out: &mut Outbox<ViewerAction>) {
        if let Some(verdict) = &self.verdict {
            verdict_ui(ui, verdict, &self.replay.about.description, out);
        }
        if let Some(divergence) = &self.divergence {
            divergence_ui(ui, divergence, out);
        }
        if let Some(comparison) = &self.comparison {
            comparison_ui(ui, comparison, &self.replay.seek(self.transport.tick()), out);
        }
        if let Some(what_if) = &self.what_if {
            what_if_ui(ui, &self.replay, what_if, out);
        }
    }
}

fn seek(tick: Tick) -> ViewerAction {
    ViewerAction::Move(TimelineAction::Seek(tick))
}

fn verdict_ui(ui: &mut Ui, verdict: &Verdict, description: &str, out: &mut Outbox<ViewerAction>) {
    let palette = Palette::of(ui);
    ui.horizontal_wrapped(|ui| {
        if verdict.passed {
            ui.colored_label(palette.good, "This scenario passes as written");
        } else {
            ui.colored_label(palette.bad, "This scenario fails as written");
            out.on_click(&ui.link(format!("at {}", clock(verdict.tick))), seek(verdict.tick));
        }
        ui.small(&verdict.message);
    });
    if !description.is_empty() {
        ui.small(one_line(description, 300));
    }
}

fn comparison_ui(
    ui: &mut Ui,
    comparison: &Comparison,
    shown: &Game,
    out: &mut Outbox<ViewerAction>,
) {
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            let note = comparison.why_not_drawn(shown).unwrap_or_default();
            let title = format!("Compared with {}.  {note}", one_line(&comparison.name, 60));
            ui.colored_label(Palette::of(ui).accent, title)
        },
        |ui| out.on_click(&ui.button("Stop comparing"), ViewerAction::StopComparing),
    );
    ui.horizontal_wrapped(|ui| {
        let Some(parting) = &comparison.parting else {
            ui.small("The two hold the same match.");
            return;
        };
        let mut link = |ui: &mut Ui, what: &str, tick: Tick| {
            let text = RichText::new(format!("{what} at {}", clock(tick))).small();
            out.on_click(&ui.link(text), seek(tick));
        };
        link(ui, "They part", parting.tick);
        ui.small(format!("where {}.", one_line(&parting.to_string(), 160))).on_hover_ui(|ui| {
            let firsts = parting.parts().into_iter().filter_map(|(_, first)| first);
            for Mismatch { name, a, b } in firsts.flat_map(|first| &first.mismatches) {
                ui.small(one_line(&format!("{name}: {a} against {b}"), 120));
            }
        });
        if let Some(results) = parting.results.as_ref().filter(|it| it.tick > parting.tick) {
            link(ui, "The results differ", results.tick);
        }
    });
}

fn divergence_ui(ui: &mut Ui, divergence: &Divergence, out: &mut Outbox<ViewerAction>) {
    ui.horizontal_wrapped(|ui| {
        ui.colored_label(Palette::of(ui).bad, "Today's rules differ from this recording");
        let place = format!("at {} ({})", clock(divergence.tick), divergence.event);
        out.on_click(&ui.link(place), seek(divergence.tick));
    });
    let fields =
        divergence.differences.iter().map(|d| format!("{} {} → {}", d.field, d.recorded, d.now));
    let parts: Vec<_> = fields.chain([divergence.consequence()]).collect();
    ui.small(parts.join("   ·   ")).on_hover_text(divergence.changes.to_string());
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
