//! The court while a match is played.

use egui::{Context, CursorIcon, Ui};

use super::{LiveMatch, PlayAction, cards};
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::settings::Settings;
use crate::gui::widgets::{Court, CourtPanel};
use crate::params::{PlayerKind, Players, Side};
use crate::render::DrawOptions;

impl LiveMatch {
    pub fn court_ui(
        &self,
        ui: &mut Ui,
        settings: &Settings,
        has_dialog: bool,
        out: &mut Outbox<PlayAction>,
    ) -> CourtPanel {
        let options =
            DrawOptions { before_change: self.before_change.as_ref(), ..settings.draw_options() };
        let hints = if self.is_running() && self.waits_for_typing(ui.ctx()) {
            vec!["The match waits while you type. Enter or Esc plays on.".to_owned()]
        } else {
            self.hints(settings, out)
        };
        let (panel, response) =
            Court { replay: self.replay(), frame: self.frame(), options, hints }.ui(ui);
        if self.is_over() {
            cards::game_over(ui, panel, self, out);
            return panel;
        }
        if !self.is_running() && !has_dialog {
            cards::paused(ui, panel, &self.game().state().ball, out);
        }
        // For someone who plays by pointer alone, a click is the space bar.
        if self.players().people().any(|side| self.players().of(side) == PlayerKind::MOUSE) {
            out.on_click(&response.on_hover_cursor(CursorIcon::ResizeVertical), Command::PlayPause);
        }
        panel
    }

    /// Whether a text field has the keys that a paddle needs.
    pub fn waits_for_typing(&self, ctx: &Context) -> bool {
        let players = self.players();
        ctx.text_edit_focused() && players.people().any(|side| players.of(side) == PlayerKind::KEYS)
    }

    fn hints(&self, settings: &Settings, out: &Outbox<PlayAction>) -> Vec<String> {
        let key = |command, does: &str| format!("{} {does}", out.commands.shortcut(command));
        let players = self.players();
        let control =
            |side: Side| format!("{}: {}", side.label(), controls(settings, players, side));
        let mut hints: Vec<_> = players.people().map(control).collect();
        hints.extend([
            key(Command::PlayPause, "pauses"),
            key(Command::Restart, "restarts"),
            key(Command::Menu, "menu"),
        ]);
        if settings.panels_hidden {
            hints.push(key(Command::HidePanels, "shows the panels"));
        } else if !self.has_a_person() {
            hints.push(key(Command::HidePanels, "hides the panels"));
        }
        hints
    }
}

/// What the person on `side` plays with.
pub(super) fn controls(settings: &Settings, players: Players, side: Side) -> String {
    match players.of(side) {
        PlayerKind::KEYS => settings.keys.describe(players, side),
        kind => kind.name().to_owned(),
    }
}
