//! Decides who gets each key before egui sees it: a paddle, a command or a widget.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Modifiers, RawInput};

use super::{Bindings, Control, Direction};
use crate::gui::commands::Command;
use crate::params::{Players, Side};
use crate::sim::Input;

/// Who has first call on the keys that no paddle takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listener {
    #[default]
    Commands,
    /// A match is running, so nothing may move the focus to a widget or work one.
    RunningMatch,
    /// A menu is open beside the court, or a widget there was reached with Tab.
    /// Space still plays and pauses.
    WidgetByCourt,
    /// The same where there is no court.
    Widget,
    /// A text field gets all but the shortcuts that have no meaning in text.
    Field,
    Dialog,
    /// The next key is to be bound to a paddle.
    Rebinding,
}

/// What a frame's keys asked for, apart from moving paddles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Command(Command),
    ToBind(Key),
    /// The key at `place` turns out to type `typed`.
    Layout {
        place: Key,
        typed: Key,
    },
    /// That has put a paddle's key under this command's letter.
    Shadowed(Command, Key),
    FocusLost,
}

#[derive(Debug, Default)]
pub struct Keyboard {
    pub listener: Listener,
    pub bindings: Bindings,
    /// Who is playing, while keys are to move paddles.
    pub players: Option<Players>,
    /// The places of the keys that are down, oldest first, with the control that each is holding.
    down: Vec<(Key, Option<Control>)>,
    /// Presses that no tick has seen yet. A key may be up again before the frame is drawn.
    taps: VecDeque<Control>,
    pressed: Vec<Pressed>,
    /// What came after some typing, and waits a frame for the field to take that in.
    postponed: Vec<Event>,
    /// X11 tells a new window that it lacks the focus just before giving it, which is no loss.
    has_had_focus: bool,
}

impl egui::Plugin for Keyboard {
    fn debug_name(&self) -> &'static str {
        "ponglab keyboard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.postponed.drain(..));
        if let Some(index) =
            leaving_after_typing(&input.events).filter(|_| self.listener == Listener::Field)
        {
            self.postponed = input.events.split_off(index);
            ctx.request_repaint();
        }
        input.events.retain(|event| !self.takes(event));
    }
}

impl Keyboard {
    pub fn install(ctx: &Context) {
        ctx.add_plugin(Self::default());
        ctx.options_mut(|options| {
            // The command table has these, so that the help lists them.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            // A drag that starts elsewhere leaves a field too, and so confirms what was typed in it.
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
        });
    }

    pub fn take_pressed(&mut self) -> Vec<Pressed> {
        std::mem::take(&mut self.pressed)
    }

    /// What the keys ask of `side`'s paddle. The latest key wins over one that is still held.
    pub fn input(&self, side: Side) -> Input {
        let held = self.down.iter().rev().filter_map(|(_, control)| *control);
        let control = self.taps.iter().copied().chain(held).find(|control| control.side == side);
        match control.map(|control| control.direction) {
            Some(Direction::Up) => Input::Up,
            Some(Direction::Down) => Input::Down,
            None => Input::Stay,
        }
    }

    /// Ticks have been played with what [`Self::input`] gave.
    pub fn inputs_were_used(&mut self) {
        for side in Side::BOTH {
            if let Some(index) = self.taps.iter().position(|control| control.side == side) {
                self.taps.remove(index);
            }
        }
    }

    /// Nothing is running, so a press now must not move a paddle later.
    pub fn forget_taps(&mut self) {
        self.taps.clear();
    }

    fn takes(&mut self, event: &Event) -> bool {
        match *event {
            Event::WindowFocused(true) => self.has_had_focus = true,
            Event::WindowFocused(false) => {
                self.down.clear();
                self.taps.clear();
                if self.has_had_focus {
                    self.pressed.push(Pressed::FocusLost);
                }
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                self.down.retain(|(down, _)| *down != physical_key.unwrap_or(key));
            }
            Event::Key { key, physical_key, modifiers, .. } => {
                return self.takes_press(key, physical_key.unwrap_or(key), modifiers);
            }
            _ => {}
        }
        false
    }

    fn takes_press(&mut self, key: Key, place: Key, modifiers: Modifiers) -> bool {
        let is_new_layout = modifiers.is_none() && self.bindings.typed_by(place) != key;
        if is_new_layout {
            self.bindings.learn(place, key);
            self.pressed.push(Pressed::Layout { place, typed: key });
        }
        let control = self.players.and_then(|players| self.bindings.steering(players, place));
        if is_new_layout && control.is_some() {
            let command = Command::ALL.iter().find(|command| command.plain_key() == Some(key));
            self.pressed.extend(command.map(|command| Pressed::Shadowed(*command, key)));
        }
        let earlier = self.down.iter().position(|(down, _)| *down == place);
        match earlier {
            Some(index) => self.down[index].1 = control,
            None => {
                self.down.push((place, control));
                self.taps.extend(control);
            }
        }
        if self.listener == Listener::Rebinding {
            if earlier.is_none() {
                self.pressed.push(Pressed::ToBind(place));
            }
            return true;
        }

        // A paddle's key always moves it. With Ctrl or Shift it is a shortcut as well.
        let is_paused_shortcut =
            self.listener != Listener::RunningMatch && Command::for_key(modifiers, key).is_some();
        let modifiers =
            if is_paused_shortcut { modifiers } else { self.without_paddle_keys(modifiers) };
        let is_for_paddle_alone = control.is_some() && (modifiers.is_none() || earlier.is_some());
        if let Some(command) = Command::for_key(modifiers, key)
            && !is_for_paddle_alone
            && self.listener.lets_through(command, modifiers, key)
        {
            if earlier.is_none() || command.repeats() {
                self.pressed.push(Pressed::Command(command));
            }
            return true;
        }
        control.is_some() || self.listener.hides_from_widgets(key)
    }

    /// `modifiers` less those that are down because they are moving a paddle.
    fn without_paddle_keys(&self, mut modifiers: Modifiers) -> Modifiers {
        for (place, _) in self.down.iter().filter(|(_, control)| control.is_some()) {
            match place {
                Key::ShiftLeft | Key::ShiftRight => modifiers.shift = false,
                Key::AltLeft | Key::AltRight => modifiers.alt = false,
                Key::ControlLeft | Key::ControlRight | Key::SuperLeft | Key::SuperRight => {
                    (modifiers.ctrl, modifiers.command, modifiers.mac_cmd) = (false, false, false);
                }
                _ => {}
            }
        }
        modifiers
    }
}

/// The first click or shortcut that follows typing. It would take the focus before the field had
/// seen what was typed.
fn leaving_after_typing(events: &[Event]) -> Option<usize> {
    let is_typing = |event: &Event| {
        matches!(
            event,
            Event::Text(_)
                | Event::Paste(_)
                | Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. }
        )
    };
    let is_leaving = |event: &Event| match event {
        Event::PointerButton { pressed, .. } => *pressed,
        Event::Key { pressed, modifiers, .. } => *pressed && modifiers.command,
        _ => false,
    };
    let typed = events.iter().position(is_typing)?;
    (typed + 1..events.len()).find(|index| is_leaving(&events[*index]))
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

fn works_widgets(key: Key) -> bool {
    is_arrow(key) || matches!(key, Key::Space | Key::Enter | Key::Escape)
}

impl Listener {
    fn lets_through(self, command: Command, modifiers: Modifiers, key: Key) -> bool {
        match self {
            Self::Commands | Self::RunningMatch => true,
            Self::WidgetByCourt => key == Key::Space || !works_widgets(key),
            Self::Widget => !works_widgets(key),
            Self::Field => {
                let edits_text = is_arrow(key) || matches!(command, Command::Undo | Command::Redo);
                (modifiers.command && !edits_text) || matches!(key, Key::F1 | Key::F11)
            }
            Self::Dialog => command.works_in_a_dialog(),
            Self::Rebinding => false,
        }
    }

    fn hides_from_widgets(self, key: Key) -> bool {
        match self {
            // An arrow that is no command would start moving the focus about.
            Self::Commands => works_widgets(key),
            Self::RunningMatch => works_widgets(key) || key == Key::Tab,
            Self::WidgetByCourt | Self::Widget | Self::Field | Self::Dialog | Self::Rebinding => {
                false
            }
        }
    }
}
