//! Decides who gets each key before egui sees it: a paddle, a command or a widget, and only one.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Modifiers, RawInput};

use super::{Bindings, Command, Control, Direction};
use crate::params::{PlayerKind, Players, Side};
use crate::sim::Input;

/// Who has first call on the keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listener {
    /// Paddles, then commands.
    Game,
    #[default]
    Commands,
    /// A widget was reached with Tab, so it gets the keys that work widgets.
    Widget,
    /// A text field, a menu or a dialog gets everything.
    Field,
    /// The next key is to be bound to a paddle.
    Rebinding,
}

/// What a frame's keys asked for, apart from moving paddles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Command(Command),
    ToBind(Key),
    FocusLost,
}

#[derive(Debug, Default)]
pub struct Keyboard {
    pub listener: Listener,
    pub bindings: Bindings,
    /// Physical keys, oldest first, with the paddle control that each is holding.
    down: Vec<(Key, Option<Control>)>,
    /// Presses that no tick has seen yet. A key may be up again before the frame is drawn.
    taps: VecDeque<Control>,
    pressed: Vec<Pressed>,
    /// X11 tells a new window that it lacks the focus just before giving it, which is no loss.
    has_had_focus: bool,
}

impl egui::Plugin for Keyboard {
    fn debug_name(&self) -> &'static str {
        "ponglab keyboard"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.retain(|event| !self.takes(event));
    }
}

impl Keyboard {
    pub fn take_pressed(&mut self) -> Vec<Pressed> {
        std::mem::take(&mut self.pressed)
    }

    /// What the keys ask of `side`'s paddle. The latest key wins over one that is still held.
    pub fn input(&self, players: Players, side: Side) -> Input {
        let moves_it = |control: &Control| steers(players, *control, side);
        let held = || self.down.iter().rev().filter_map(|(_, control)| *control).find(moves_it);
        match self
            .taps
            .iter()
            .copied()
            .find(moves_it)
            .or_else(held)
            .map(|control| control.direction)
        {
            Some(Direction::Up) => Input::Up,
            Some(Direction::Down) => Input::Down,
            None => Input::Stay,
        }
    }

    /// Ticks have been played with what [`Self::input`] gave.
    pub fn inputs_were_used(&mut self, players: Players) {
        for side in Side::BOTH {
            if let Some(index) =
                self.taps.iter().position(|control| steers(players, *control, side))
            {
                self.taps.remove(index);
            }
        }
        self.taps.retain(|control| Side::BOTH.iter().any(|side| steers(players, *control, *side)));
    }

    /// Nothing is running, so a press now must not move a paddle later.
    pub fn forget_taps(&mut self) {
        self.taps.clear();
    }

    fn takes(&mut self, event: &Event) -> bool {
        match *event {
            Event::WindowFocused(true) => {
                self.has_had_focus = true;
                false
            }
            Event::WindowFocused(false) => {
                self.down.clear();
                self.taps.clear();
                self.pressed.extend(self.has_had_focus.then_some(Pressed::FocusLost));
                false
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                self.down.retain(|(down, _)| *down != physical_key.unwrap_or(key));
                false
            }
            Event::Key { key, physical_key, modifiers, .. } => {
                self.takes_press(key, physical_key.unwrap_or(key), modifiers)
            }
            _ => false,
        }
    }

    fn takes_press(&mut self, key: Key, place: Key, modifiers: Modifiers) -> bool {
        let earlier = self.down.iter().position(|(down, _)| *down == place);
        let control = self.bindings.control(place).filter(|_| !modifiers.command);
        let held = control.filter(|_| self.listener == Listener::Game);
        match earlier {
            Some(index) => self.down[index].1 = held,
            None => {
                self.down.push((place, held));
                self.taps.extend(held);
            }
        }
        let works_widgets = matches!(
            key,
            Key::Space
                | Key::Enter
                | Key::Escape
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::ArrowLeft
                | Key::ArrowRight
        );
        match self.listener {
            Listener::Field => return false,
            Listener::Widget if works_widgets => return false,
            Listener::Rebinding => {
                self.pressed.extend(earlier.is_none().then_some(Pressed::ToBind(place)));
            }
            Listener::Game if control.is_some() => {}
            Listener::Game | Listener::Commands | Listener::Widget => {
                // An arrow that is no command would start moving the focus about.
                let Some(command) = Command::for_key(modifiers, key) else { return works_widgets };
                if earlier.is_none() || command.repeats() {
                    self.pressed.push(Pressed::Command(command));
                }
            }
        }
        true
    }
}

/// A person who has the keyboard alone may use either side's keys.
fn steers(players: Players, control: Control, side: Side) -> bool {
    players.of(side) == PlayerKind::KEYS
        && (control.side == side || players.of(side.other()) != PlayerKind::KEYS)
}
