//! Which keys move which paddle. A key is bound by its place, which is named as on a US keyboard,
//! so the key above S moves up on every layout.

use egui::{Key, Modifiers};
use serde::{Deserialize, Serialize};

use crate::format::text::excerpt;
use crate::gui::commands::{Command, key_label};
use crate::params::{PlayerKind, Players, Side};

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
    /// The places that have been seen to type something else on this keyboard, with what they type.
    layout: Vec<(Named, Named)>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            left_up: vec![Named(Key::W)],
            left_down: vec![Named(Key::S)],
            right_up: vec![Named(Key::ArrowUp), Named(Key::O)],
            right_down: vec![Named(Key::ArrowDown), Named(Key::L)],
            layout: Vec::new(),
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

    fn control(&self, key: Key) -> Option<Control> {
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

    /// What the key at `place` types, as far as is known.
    pub fn typed_by(&self, place: Key) -> Key {
        self.layout.iter().find(|(known, _)| known.0 == place).map_or(place, |(_, typed)| typed.0)
    }

    /// A window cannot ask for the layout, so it learns it from the keys that are pressed.
    pub fn learn(&mut self, place: Key, typed: Key) {
        self.layout.retain(|(known, _)| known.0 != place);
        if typed != place {
            self.layout.push((Named(place), Named(typed)));
        }
    }

    /// The default keys, on this keyboard.
    #[must_use]
    pub fn reset(&self) -> Self {
        Self { layout: self.layout.clone(), ..Self::default() }
    }

    /// The control that the key at `place` has when `players` play, if it moves a paddle then.
    ///
    /// A person who has the keyboard alone may use either side's keys, except one that this layout
    /// has put under a command's letter.
    pub fn steering(&self, players: Players, place: Key) -> Option<Control> {
        let control = self.control(place)?;
        let is_at_keys = |side| players.of(side) == PlayerKind::KEYS;
        if is_at_keys(control.side) {
            return Some(control);
        }
        let typed = self.typed_by(place);
        let is_a_command = typed != place && Command::for_key(Modifiers::NONE, typed).is_some();
        let side = control.side.other();
        (is_at_keys(side) && !is_a_command).then_some(Control { side, ..control })
    }

    /// Whether typing `key` moves a paddle when `players` play.
    pub fn takes(&self, players: Players, key: Key) -> bool {
        let mut places = Control::ALL.into_iter().flat_map(|control| self.keys(control));
        places.any(|place| self.typed_by(place) == key && self.steering(players, place).is_some())
    }

    pub fn label(&self, place: Key) -> &'static str {
        key_label(self.typed_by(place))
    }

    /// The pairs of keys that move `side`'s paddle when `players` play, like `↑/↓ or O/L`.
    pub fn describe(&self, players: Players, side: Side) -> String {
        let moves_it = |place| self.steering(players, place).is_some_and(|it| it.side == side);
        let mut pairs = Vec::new();
        for owner in [side, side.other()] {
            let keys = |direction| self.keys(Control { side: owner, direction });
            for (up, down) in keys(Direction::Up).zip(keys(Direction::Down)) {
                if moves_it(up) && moves_it(down) {
                    pairs.push(format!("{}/{}", self.label(up), self.label(down)));
                }
            }
        }
        if pairs.is_empty() { "no keys".to_owned() } else { pairs.join(" or ") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_is_a_command() {
        for key in
            Control::ALL.into_iter().flat_map(|it| Bindings::default().keys(it).collect::<Vec<_>>())
        {
            assert_eq!(Command::for_key(Modifiers::NONE, key), None);
        }
    }
}
