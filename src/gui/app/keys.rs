//! The keys and the mouse: who hears them, and what they ask for.

use super::App;
use super::action::Action;
use super::screen::Screen;
use crate::gui::commands::{Command, key_label};
use crate::gui::input::{Keyboard, Listener, Pressed};
use crate::gui::outbox::Outbox;
use crate::gui::play::PlayAction;
use crate::gui::settings::SettingsAction;
use crate::params::{PlayerKind, Side};
use crate::sim::Input;

impl App {
    /// Gives the commands that were pressed, and acts on the rest of what the keys asked for.
    pub(super) fn take_keys(&self, out: &mut Outbox<Action>) -> Vec<Command> {
        let mut commands = Vec::new();
        for pressed in self.ctx.with_plugin(Keyboard::take_pressed).unwrap_or_default() {
            match pressed {
                Pressed::Command(command) => {
                    egui::Popup::close_all(&self.ctx);
                    commands.push(command);
                }
                Pressed::ToBind(key) => out.push(Action::Settings(SettingsAction::Bind(key))),
                Pressed::Layout { place, typed } => {
                    out.push(Action::Settings(SettingsAction::LearnKey { place, typed }));
                }
                Pressed::Shadowed(command, key) => {
                    let (key, label) = (key_label(key), command.label());
                    out.tell(format!(
                        "On this keyboard {key} moves a paddle. {label} is Shift+{key}."
                    ));
                }
                // With no person in it a match runs on, so that it can be watched from a text editor.
                Pressed::FocusLost if self.players().people().next().is_none() => {}
                Pressed::FocusLost => out.push(Action::Play(PlayAction::Pause)),
            }
        }
        commands
    }

    /// Hands the people's inputs to the match.
    pub(super) fn hold_inputs(&mut self) {
        let (ctx, players) = (&self.ctx, self.players());
        for side in Side::BOTH {
            let input = match players.of(side) {
                // While the pointer is away at a slider, the paddle keeps its last order.
                PlayerKind::MOUSE => {
                    self.court.and_then(|court| court.pointer_height(ctx)).map(Input::To)
                }
                _ => ctx.with_plugin(|keys: &mut Keyboard| keys.input(side)),
            };
            if let Some(input) = input {
                self.play.hold(side, input);
            }
        }
    }

    /// Tells the keyboard who is to get the next frame's keys.
    pub(super) fn direct_keys(&self) {
        let (ctx, screen) = (&self.ctx, self.screen());
        let in_play = matches!(screen, Screen::Match(live) if !live.is_over());
        let listener = if self.settings.awaits_a_key() {
            Listener::Rebinding
        } else if self.has_dialog() {
            Listener::Dialog
        } else if ctx.text_edit_focused() {
            Listener::Field
        } else if in_play && screen.is_moving() {
            Listener::RunningMatch
        } else if egui::Popup::is_any_open(ctx) || ctx.egui_wants_keyboard_input() {
            if screen.has_court() { Listener::WidgetByCourt } else { Listener::Widget }
        } else {
            Listener::Commands
        };
        let moves_paddles =
            in_play && matches!(listener, Listener::RunningMatch | Listener::Commands);
        ctx.with_plugin(|keys: &mut Keyboard| {
            keys.listener = listener;
            keys.players = moves_paddles.then(|| self.players());
            keys.bindings.clone_from(&self.settings.values.keys);
            if !(in_play && screen.is_moving()) {
                keys.forget_taps();
            }
        });
    }
}
