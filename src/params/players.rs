//! The two sides, and who plays each.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::unknown;

/// A side of the court. It indexes any `[left, right]` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[must_use]
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The sign of x's change on the way toward this side.
    #[inline]
    pub fn direction(self) -> i64 {
        [-1, 1][self]
    }

    pub fn name(self) -> &'static str {
        ["left", "right"][self]
    }

    pub fn label(self) -> &'static str {
        ["Left", "Right"][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Who moves a paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Keys,
    Mouse,
    Ai,
    Follower,
}

impl Who {
    pub const ALL: [Self; 4] = [Self::Keys, Self::Mouse, Self::Ai, Self::Follower];

    pub fn is_human(self) -> bool {
        matches!(self, Self::Keys | Self::Mouse)
    }

    /// As arguments have it.
    pub fn name(self) -> &'static str {
        ["keys", "mouse", "ai", "follower"][self as usize]
    }
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |who: &Self| who.name().eq_ignore_ascii_case(text.trim());
        let refusal = || unknown("player", text, &Self::ALL.map(Self::name));
        Self::ALL.into_iter().find(named).ok_or_else(refusal)
    }
}

/// Who sits on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Players {
    pub left: Who,
    pub right: Who,
}

impl Default for Players {
    fn default() -> Self {
        Self { left: Who::Keys, right: Who::Ai }
    }
}

impl Players {
    pub const AI: Self = Self { left: Who::Ai, right: Who::Ai };

    pub fn of(self, side: Side) -> Who {
        [self.left, self.right][side]
    }

    #[must_use]
    pub fn with(mut self, side: Side, who: Who) -> Self {
        *[&mut self.left, &mut self.right][side] = who;
        self
    }

    /// The same seats with the AI in place of any person.
    #[must_use]
    pub fn headless(self) -> Self {
        let [left, right] = [self.left, self.right].map(|w| if w.is_human() { Who::Ai } else { w });
        Self { left, right }
    }

    pub(crate) fn to_ron(self) -> String {
        format!("(left: {:?}, right: {:?})", self.left, self.right)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v {}", self.left.name(), self.right.name())
    }
}
