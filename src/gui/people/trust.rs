//! Under a forecast: how far the people's profiles can be trusted.

use egui::{Grid, Label, RichText, Ui};

use super::Cast;
use crate::analysis::{ReturnBand, ReturnCheck};
use crate::format::text::count;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::params::Basis;

impl Cast<'_> {
    /// Nothing, and false, if there is no person to speak of.
    pub fn trust_ui<A>(&self, ui: &mut Ui, out: &mut Outbox<A>) -> bool {
        let Some(text) = self.trust() else { return false };
        let can_even = out.commands.is_enabled(Command::EvenMatch) && !self.is_evened;
        egui::Sides::new().height(0.0).shrink_left().truncate().show(
            ui,
            |ui| {
                let line = ui.add(Label::new(RichText::new(text).small().weak()));
                line.on_hover_ui(|ui| self.checks_ui(ui));
            },
            |ui| {
                if can_even {
                    let link = ui.link(RichText::new(self.even_match_label()).small());
                    out.on_click(&link.on_hover_text(Self::EVEN_MATCH_TIP), Command::EvenMatch);
                }
            },
        );
        true
    }

    fn trust(&self) -> Option<String> {
        let first = self.players.people().next()?;
        if self.people.knowledge.learnt.is_none() {
            return Some(Self::READING.to_owned());
        }
        let unknown = self.players.people().find_map(|side| Some((side, self.balls_needed(side)?)));
        if let Some((side, balls)) = unknown {
            let whose = self.whose(self.person(side)?);
            let more = count(balls as usize, "more ball");
            return Some(format!("{whose} own forecast comes after {more}"));
        }
        let whose = self.whose(self.person(first)?);
        let Some((check, _)) = self.check(first) else {
            return Some(format!(
                "{whose} profile rests on {}",
                count(self.fit(first)?.balls as usize, "ball")
            ));
        };
        let ReturnBand { actual, predicted, .. } = check.overall;
        Some(format!(
            "{whose} returns: {} predicted, {} actual",
            percent(predicted),
            percent(actual)
        ))
    }

    fn checks_ui(&self, ui: &mut Ui) {
        ui.label("A profile is learnt from a person's latest matches, on this machine only.");
        for side in self.players.people() {
            if let (Some(person), Some((check, basis))) = (self.person(side), self.check(side)) {
                ui.separator();
                ui.push_id(side.name(), |ui| check_ui(ui, &self.whose(person), check, basis));
            }
        }
    }
}

fn check_ui(ui: &mut Ui, whose: &str, check: &ReturnCheck, basis: Basis) {
    ui.label(format!(
        "{whose} profile rests on {basis}. Fitted to half of them, it predicts the other half:"
    ));
    Grid::new("check").spacing([16.0, 2.0]).show(ui, |ui| {
        for heading in ["Ball's speed", "Balls", "Returns predicted", "Actual"] {
            ui.weak(heading);
        }
        ui.end_row();
        for band in &check.by_speed {
            ui.label(format!(
                "{} to {} px/s",
                band.px_per_second.start(),
                band.px_per_second.end()
            ));
            for cell in [band.balls.to_string(), percent(band.predicted), percent(band.actual)] {
                ui.label(cell);
            }
            ui.end_row();
        }
    });
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}
