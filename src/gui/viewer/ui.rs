use egui::{Context, Label, RichText, Ui};

use super::{OpenReplay, OpenedFrom, Viewer, ViewerAction};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::settings::Settings;
use crate::gui::theme::Palette;
use crate::gui::timeline::{Flag, ShownMatch};
use crate::gui::widgets::{
    Court, CourtPanel, Icon, command_button, command_icon, one_line, player_title, side_lead,
};
use crate::params::{PlayerKind, Side};
use crate::render::{DrawOptions, Ghost, GhostKind};
use crate::replay::PlayerId;
use crate::sim::Input;

type Out = Outbox<ViewerAction>;

impl Viewer {
    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Out) {
        if let Some(form) = &mut self.test_form {
            form.ui(ctx, out);
        }
        if let Some(form) = &mut self.compare_form {
            form.ui(ctx, out);
        }
    }
}

impl OpenReplay {
    /// For the timeline and the plots.
    pub fn shown(&self, palette: &Palette) -> ShownMatch<'_> {
        let mut flags = Vec::new();
        if let Some(divergence) = &self.divergence {
            flags.push(Flag { tick: divergence.tick, label: "diverges", ink: palette.bad });
        }
        if let Some(verdict) = self.verdict.as_ref().filter(|verdict| !verdict.passed) {
            flags.push(Flag { tick: verdict.tick, label: "fails", ink: palette.bad });
        }
        if let Some(parting) = self.comparison.as_ref().and_then(|it| it.parting.as_ref()) {
            flags.push(Flag { tick: parting.tick, label: "they part", ink: palette.accent });
        }
        if let Some(what_if) = &self.what_if {
            let ink = palette.changed;
            flags.push(Flag { tick: what_if.question.tick, label: "what if", ink });
            flags.extend(
                what_if.turn.filter(|it| it.tick > what_if.question.tick).map(|turn| Flag {
                    tick: turn.tick,
                    label: "differs",
                    ink,
                }),
            );
        }
        let Self { replay, stats, transport, .. } = self;
        ShownMatch { replay, stats, transport, flags, fastest_speed: f64::INFINITY }
    }

    /// The other futures. Each is drawn once the playhead has reached it.
    pub fn ghosts(&self) -> Vec<Ghost<'_>> {
        let mut ghosts = Vec::new();
        if let (Some(replay), Some(divergence)) = (&self.today, &self.divergence) {
            ghosts.push(Ghost { replay, kind: GhostKind::Today, from: divergence.tick });
        }
        if let Some(what_if) = &self.what_if {
            let from = what_if.question.tick;
            ghosts.push(Ghost { replay: &what_if.replay, kind: GhostKind::WhatIf, from });
        }
        if let Some(other) = &self.comparison
            && let Some(parting) = &other.parting
        {
            let from = parting.tick;
            ghosts.push(Ghost { replay: &other.replay, kind: GhostKind::Other, from });
        }
        ghosts
    }

    pub fn court_ui(&self, ui: &mut Ui, settings: &Settings) -> CourtPanel {
        let (frame, ghosts) = (self.frame(), self.ghosts());
        let ghost_paths = !self.transport.is_moving();
        let options = DrawOptions { ghosts, ghost_paths, ..settings.draw_options() };
        let mut hints = vec!["Space plays", "←/→ step", "Enter takes over"];
        hints.push(if settings.panels_hidden {
            "H shows the panels"
        } else {
            "Drag a slider to ask \"what if\""
        });
        let hints = hints.into_iter().map(str::to_owned).collect();
        Court { replay: &self.replay, frame, options, hints, news: None }.ui(ui).0
    }

    /// Says whose values the tuning panel is showing.
    pub fn owner_of_values(&self) -> String {
        let whose = if self.begun_what_if().is_some() { "what-if's" } else { "replay's" };
        format!("These are the {whose} values, not your tuning.")
    }

    /// The top bar's part: the way back, undo, and which replay this is.
    pub fn toolbar_ui(&self, ui: &mut Ui, out: &mut Out) {
        let back = match self.from {
            OpenedFrom::Match => "← Back to the match",
            OpenedFrom::Sweep => "← Back to the sweep",
            OpenedFrom::Library => "← All replays",
        };
        out.on_click(&ui.button(back).on_hover_text("Esc"), Command::LeaveReplay);
        if self.can_undo() || self.can_redo() {
            command_icon(ui, Icon::Curl(false), Command::Undo, out);
            command_icon(ui, Icon::Curl(true), Command::Redo, out);
        }
        command_button(ui, Command::Compare, out);
        let about = &self.replay.about;
        ui.add(Label::new(RichText::new(one_line(&self.name, 40)).strong()).truncate())
            .on_hover_text(one_line(&format!("{} {}", about.name, about.description), 600));
        if let Some(source) = about.source.as_ref().filter(|_| ui.available_width() > 60.0) {
            let text = format!("from {} at tick {}", one_line(&source.replay, 24), source.tick);
            ui.add(Label::new(RichText::new(text).weak()).truncate());
        }
    }

    /// Who played each side at the playhead, and what they held.
    pub fn players_ui(&self, ui: &mut Ui) {
        let (tick, params) = (self.transport.tick(), self.recorded_params());
        for side in Side::BOTH {
            let who = match self.replay.about.players_at(tick).of(side) {
                _ if self.verdict.is_some() => "As written".to_owned(),
                PlayerId::BuiltIn(kind @ PlayerKind::Person(_)) => player_title(*kind).to_owned(),
                PlayerId::BuiltIn(kind) => {
                    format!("{} {}", player_title(*kind), params.get(side.params().skill))
                }
                PlayerId::Bot(name) => format!("Bot {}", one_line(name, 12)),
            };
            let input = match self.replay.inputs_at(tick)[side] {
                Input::Stay => "holds still".to_owned(),
                Input::Up => "↑ up".to_owned(),
                Input::Down => "↓ down".to_owned(),
                Input::To(y) | Input::Glide { y, .. } => format!("goes to y {y}"),
            };
            ui.horizontal(|ui| {
                side_lead(ui, side);
                ui.label(who);
                ui.add(Label::new(RichText::new(input).weak()).truncate());
            });
        }
    }
}
