//! Straight motion between the two walls, in closed form.

use std::hint::select_unpredictable;

use super::{Length, Speed};

/// The heights that the centre of a ball or a paddle can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The least y.
    pub top: Length,
    /// The greatest y.
    pub bottom: Length,
}

/// The vertical part of the ball's motion after some time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vertical {
    pub y: Length,
    pub vy: Speed,
    pub walls: i64,
}

impl Span {
    pub(super) fn inside(height: Length, half_size: Length) -> Self {
        Self { top: half_size, bottom: height - half_size }
    }

    /// The nearest height to `y` in the span.
    #[inline(always)]
    pub fn clamp(self, y: Length) -> Length {
        y.max(self.top).min(self.bottom)
    }

    /// How far a ball at `y` is from the wall that it heads for.
    #[inline(always)]
    pub(super) fn room(self, y: Length, vy: Speed) -> Length {
        select_unpredictable(vy < 0, y - self.top, self.bottom - y)
    }

    /// Moves a ball for `time`, reflecting it the instant that it reaches a wall. Nothing is
    /// rounded, so one long move equals many short ones.
    #[inline(always)]
    pub(super) fn reflect(self, y: Length, vy: Speed, time: i64) -> Vertical {
        let past_wall = vy.abs() * time - self.room(y, vy);
        if past_wall < 0 || vy == 0 {
            return Vertical { y: y + vy * time, vy, walls: 0 };
        }
        let height = self.bottom - self.top;
        let (walls, from_wall) = (past_wall / height + 1, past_wall % height);
        let vy = if walls % 2 == 0 { vy } else { -vy };
        let y = if vy < 0 { self.bottom - from_wall } else { self.top + from_wall };
        Vertical { y, vy, walls }
    }

    /// [`Self::reflect`] for a flight that is as likely to meet one wall as none, so that no branch
    /// depends on which.
    #[inline(always)]
    pub(super) fn reflect_far(self, y: Length, vy: Speed, time: i64) -> Vertical {
        let past_wall = vy.abs() * time - self.room(y, vy);
        if past_wall >= self.bottom - self.top || vy == 0 {
            return self.reflect(y, vy, time);
        }
        let (free, bounces) = (y + vy * time, past_wall >= 0);
        Vertical {
            y: free.max(2 * self.top - free).min(2 * self.bottom - free),
            vy: select_unpredictable(bounces, -vy, vy),
            walls: bounces.into(),
        }
    }
}
