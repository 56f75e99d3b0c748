//! Strips above the court that give a scenario's verdict, and say what the ghosts mean.

use egui::{Label, RichText, Ui};

use super::{Comparison, OpenReplay, ViewerAction};
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::theme::Palette;
use crate::gui::timeline::TimelineAction;
use crate::gui::widgets::one_line;
use crate::params::{Side, describe};
use crate::render::why_not_drawn;
use crate::replay::{Divergence, Mismatch, Verdict};
use crate::sim::units::clock;
use crate::sim::{Game, Tick};
use crate::what_if::{Reason, WhatIf};

impl OpenReplay {
    pub fn has_strips(&self) -> bool {
        self.verdict.is_some()
            || self.divergence.is_some()
            || self.comparison.is_some()
            || self.what_if.is_some()
    }

    pub fn strips_ui(&self, ui: &mut Ui, cast: Cast<'_>, out: &mut Outbox<ViewerAction>) {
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
            what_if_ui(ui, self, what_if, cast, out);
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
            let note = why_not_drawn(&comparison.replay, shown).unwrap_or_default();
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

fn what_if_ui(
    ui: &mut Ui,
    open: &OpenReplay,
    what_if: &WhatIf,
    cast: Cast<'_>,
    out: &mut Outbox<ViewerAction>,
) {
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
    // Always two lines, so that the court holds still during a drag.
    let line = |text: String| Label::new(RichText::new(text).small()).truncate();
    ui.horizontal(|ui| {
        let Some(turn) = what_if.turn else {
            ui.add(line(
                "With the same moves, every serve, return and point is as recorded.".to_owned(),
            ));
            return;
        };
        let is_contact = matches!(turn.reason, Reason::Contact { .. });
        let lead = if is_contact { "First differing contact:" } else { "At" };
        let link = ui.link(RichText::new(format!("{lead} {}", clock(turn.tick))).small());
        out.on_click(&link, seek(turn.tick));
        ui.add(line(format!("{turn}.")));
    });
    let (side, wins) = cast.wins();
    let chances = open.outlook.chances.map_or("…".to_owned(), |it| it.describe(side) + ".");
    let from = clock(what_if.question.tick);
    ui.add(line(format!("Played on from {from}, {wins} {chances}"))).on_hover_ui(|ui| {
        ui.label("By players who react, many times over. The ghost is one way that it could go.");
        for side in Side::BOTH {
            if let Some(stand_in) = open.outlook.stand_ins[side] {
                ui.label(format!("The person on the {} is played by {stand_in}.", side.name()));
            }
        }
    });
}
