use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A side of the court. It indexes any `[left, right]` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// At x = 0.
    Left,
    /// At the court's full width.
    Right,
}

impl Side {
    /// The left, then the right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The opponent's side.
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

    /// As files and arguments have it.
    pub fn name(self) -> &'static str {
        ["left", "right"][self]
    }

    /// As it begins a sentence.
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
