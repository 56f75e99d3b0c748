//! Motion between the two walls, in closed form.

use super::{Ball, Event, Length, Speed};

/// The heights that the centre of a ball or a paddle can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub top: Length,
    pub bottom: Length,
}

/// The vertical part of the ball's flight after some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub y: Length,
    pub vy: Speed,
    pub bounces: i64,
}

impl Span {
    pub(super) fn inside(height: Length, half_size: Length) -> Self {
        Self { top: half_size, bottom: height - half_size }
    }

    #[inline(always)]
    pub fn clamp(self, y: Length) -> Length {
        y.max(self.top).min(self.bottom)
    }

    /// How far a ball at `y` is from the wall that it heads for.
    #[inline(always)]
    pub fn room(self, y: Length, vy: Speed) -> Length {
        if vy < 0 { y - self.top } else { self.bottom - y }
    }

    /// Flies a ball for `time`, turning it the instant that it reaches a wall. Nothing is rounded,
    /// so one long flight equals many short ones.
    #[inline(always)]
    pub fn fly(self, y: Length, vy: Speed, time: i64) -> Climb {
        let past_wall = vy.abs() * time - self.room(y, vy);
        if past_wall < 0 || vy == 0 {
            let y = y + vy * time;
            return Climb { y, vy, bounces: 0 };
        }
        let height = self.bottom - self.top;
        let (bounces, from_wall) = (past_wall / height + 1, past_wall % height);
        let vy = if bounces % 2 == 0 { vy } else { -vy };
        let y = if vy < 0 { self.bottom - from_wall } else { self.top + from_wall };
        Climb { y, vy, bounces }
    }
}

impl Ball {
    /// Flies for `time` with no paddle in the way.
    #[inline(always)]
    pub(super) fn fly(&mut self, span: Span, time: i64, on_event: &mut impl FnMut(Event)) {
        let climb = span.fly(self.y, self.vy, time);
        self.x += self.vx * time;
        (self.y, self.vy) = (climb.y, climb.vy);
        for _ in 0..climb.bounces {
            on_event(Event::Wall);
        }
    }
}
