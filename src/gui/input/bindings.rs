//! Which keys move which paddle. Keys are named by their place on a US keyboard, so the key above S
//! moves up on every layout.

use egui::Key;
use serde::{Deserialize, Serialize};

use crate::format::text::excerpt;
use crate::params::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// One thing that keys can do to a paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub side: Side,
    pub direction: Direction,
}

impl Control {
    pub const ALL: [Self; 4] = [
        Self { side: Side::Left, direction: Direction::Up },
        Self { side: Side::Left, direction: Direction::Down },
        Self { side: Side::Right, direction: Direction::Up },
        Self { side: Side::Right, direction: Direction::Down },
    ];
}

/// A key, stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Named(Key);

impl TryFrom<String> for Named {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Key::from_name(&name).map(Self).ok_or_else(|| format!("unknown key `{}`", excerpt(&name)))
    }
}

impl From<Named> for String {
    fn from(key: Named) -> Self {
        key.0.name().to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    left_up: Vec<Named>,
    left_down: Vec<Named>,
    right_up: Vec<Named>,
    right_down: Vec<Named>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            left_up: vec![Named(Key::W)],
            left_down: vec![Named(Key::S)],
            right_up: vec![Named(Key::ArrowUp), Named(Key::O)],
            right_down: vec![Named(Key::ArrowDown), Named(Key::L)],
        }
    }
}

impl Bindings {
    pub fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        let lists = [[&self.left_up, &self.left_down], [&self.right_up, &self.right_down]];
        lists[control.side][control.direction as usize].iter().map(|named| named.0)
    }

    fn keys_mut(&mut self, control: Control) -> &mut Vec<Named> {
        match (control.side, control.direction) {
            (Side::Left, Direction::Up) => &mut self.left_up,
            (Side::Left, Direction::Down) => &mut self.left_down,
            (Side::Right, Direction::Up) => &mut self.right_up,
            (Side::Right, Direction::Down) => &mut self.right_down,
        }
    }

    pub fn control(&self, key: Key) -> Option<Control> {
        Control::ALL.into_iter().find(|control| self.keys(*control).any(|bound| bound == key))
    }

    /// Puts `key` in place number `slot` of `control`. A control that had the key gets the one that
    /// it replaces, so that none is left without a key unawares.
    pub fn bind(&mut self, control: Control, slot: usize, key: Key) {
        let replaced = self.keys(control).nth(slot);
        if let Some(owner) = self.control(key) {
            let swap =
                |named: &Named| if named.0 == key { replaced.map(Named) } else { Some(*named) };
            let keys = self.keys_mut(owner);
            *keys = keys.iter().filter_map(swap).collect();
        }
        let keys = self.keys_mut(control);
        match keys.get_mut(slot) {
            Some(place) => *place = Named(key),
            None => keys.push(Named(key)),
        }
    }

    /// A side's keys in pairs, like `↑/↓ or O/L`.
    pub fn describe(&self, side: Side) -> String {
        let [up, down] = [Direction::Up, Direction::Down]
            .map(|direction| self.keys(Control { side, direction }));
        let pairs: Vec<_> = up
            .zip(down)
            .map(|(up, down)| format!("{}/{}", key_label(up), key_label(down)))
            .collect();
        if pairs.is_empty() { "no keys".to_owned() } else { pairs.join(" or ") }
    }
}

pub fn key_label(key: Key) -> &'static str {
    match key {
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Escape => "Esc",
        _ => key.symbol_or_name(),
    }
}
