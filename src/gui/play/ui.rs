//! The court while a match is played.

use egui::{Color32, Context, CursorIcon, Ui};

use super::{Drill, LiveMatch, PlayAction, pause_card, result};
use crate::analysis::Miss;
use crate::gui::commands::Command;
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::settings::Settings;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Court, CourtPanel};
use crate::params::{PlayerKind, Players, Side};
use crate::render::DrawOptions;
use crate::sim::{TICKS_PER_SECOND, Tick};

/// How long the line about a miss stays up.
const MISS_SHOWS_FOR: Tick = 4 * TICKS_PER_SECOND;

impl LiveMatch {
    pub fn court_ui(
        &self,
        ui: &mut Ui,
        settings: &Settings,
        cast: Cast<'_>,
        has_dialog: bool,
        out: &mut Outbox<PlayAction>,
    ) -> CourtPanel {
        let options = DrawOptions {
            before_change: self.before_change.as_ref(),
            prompts: !self.is_drill(),
            ..settings.draw_options()
        };
        let news = self.news(settings, Palette::of(ui));
        let hints = if self.is_running() && self.waits_for_typing(ui.ctx()) {
            vec!["The match waits while you type. Enter or Esc plays on.".to_owned()]
        } else if self.fresh_miss().is_some() && settings.explain_misses && self.can_retry() {
            vec![format!("{} retries that ball", out.commands.shortcut(Command::Retry))]
        } else {
            self.hints(settings, out)
        };
        let (panel, response) =
            Court { replay: self.replay(), frame: self.frame(), options, hints, news }.ui(ui);
        if self.is_over() {
            result::ui(ui, panel, self, cast, out);
            return panel;
        }
        if !self.is_running() && !has_dialog {
            pause_card::ui(ui, panel, self, out);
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

    fn fresh_miss(&self) -> Option<&Miss> {
        self.last_miss().filter(|miss| self.replay().ticks() - miss.lost < MISS_SHOWS_FOR)
    }

    /// What the line under the court has to tell, and in which colour.
    fn news(&self, settings: &Settings, palette: &Palette) -> Option<(String, Color32)> {
        if let Some(miss) = self.fresh_miss().filter(|_| settings.explain_misses) {
            return Some((miss.to_string(), palette.sides[miss.side]));
        }
        let ready = || self.is_getting_ready().then(|| "Get ready".to_owned());
        Some((self.drill.as_ref().map(Drill::progress).or_else(ready)?, palette.strong))
    }

    fn hints(&self, settings: &Settings, out: &Outbox<PlayAction>) -> Vec<String> {
        let key = |command, does: &str| format!("{} {does}", out.commands.shortcut(command));
        let players = self.players();
        let control =
            |side: Side| format!("{}: {}", side.label(), controls(settings, players, side));
        let mut hints: Vec<_> = players.people().map(control).collect();
        hints.extend([
            key(Command::PlayPause, "pauses"),
            key(Command::Restart, if self.is_branch() { "tries again" } else { "restarts" }),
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
