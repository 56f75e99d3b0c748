use std::hint::select_unpredictable;

use super::units::PIXEL;
use super::weight::Motion;
use super::{Length, PaddleRules, Speed, TICKS_PER_SECOND, Tick};

/// Further than any paddle takes to stop.
const PAST_THE_WALL: Length = 1 << 32;

/// What a player asks of a paddle. It holds until the next input.
///
/// Heights are whole pixels from the top of the court, so what is played is exactly what is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Input {
    /// Keep still.
    #[default]
    Stay,
    /// Move up at full speed.
    Up,
    /// Move down at full speed.
    Down,
    /// Bring the paddle's centre to this height, at its full speed.
    To(u16),
    /// Like `To`, but no faster than `px_per_second`.
    Glide {
        /// The height for the paddle's centre.
        y: u16,
        /// The speed not to pass.
        px_per_second: u16,
    },
}

/// The left player's input, then the right's.
pub type Inputs = [Input; 2];

/// An input in the simulation's own units: where a paddle is going, and how fast.
#[derive(Clone, Copy)]
pub(super) struct Course {
    target: Length,
    speed: Speed,
    /// A key runs a paddle with weight into the wall, as if its target lay this much further.
    overrun: Length,
}

impl PaddleRules {
    /// Where a paddle at `y` that moves at `speed` is after `input` has been held for `ticks`.
    #[inline(always)]
    pub fn height_after(&self, y: Length, speed: Speed, input: Input, ticks: Tick) -> Length {
        let (y, speed) = (self.span.clamp(y), speed.clamp(-self.speed, self.speed));
        input.course(self).carry_weight(self, Motion { y, speed }, ticks).y
    }
}

/// Marks a branch as rare. The one in `std::hint` needs a newer compiler than the aarch64 check has.
#[cold]
fn cold_path() {}

impl Input {
    #[inline(always)]
    pub(super) fn course(&self, paddle: &PaddleRules) -> Course {
        let toward = |y: u16, speed| Course {
            target: paddle.span.clamp(Length::from(y) * PIXEL),
            speed,
            overrun: 0,
        };
        if let Self::To(y) = *self {
            return toward(y, paddle.speed);
        }
        if let Self::Glide { y, px_per_second } = *self {
            cold_path();
            let wanted = Speed::from(px_per_second) * PIXEL / Speed::from(TICKS_PER_SECOND);
            return toward(y, wanted.min(paddle.speed));
        }
        // Worked out without a branch, since the CPU cannot guess which key comes next.
        let direction = self.key_direction();
        Course {
            target: select_unpredictable(direction > 0, paddle.span.bottom, paddle.span.top),
            speed: paddle.speed * direction * direction,
            overrun: PAST_THE_WALL * direction,
        }
    }

    /// 1 for `Down`, -1 for `Up`, and else 0.
    #[inline(always)]
    fn key_direction(&self) -> i64 {
        i64::from(matches!(self, Self::Down)) - i64::from(matches!(self, Self::Up))
    }
}

impl Course {
    /// A speed that a paddle never passes as it follows this course `from` there.
    #[inline(always)]
    pub fn pace(self, from: Motion) -> Speed {
        if from.y == self.target && from.speed == 0 { 0 } else { self.speed.max(from.speed.abs()) }
    }

    /// A paddle with or without weight after `ticks`.
    #[inline(always)]
    pub fn carry_weight(self, paddle: &PaddleRules, from: Motion, ticks: Tick) -> Motion {
        match &paddle.weight {
            None => Motion { y: self.carry(from.y, ticks.into()), speed: 0 },
            Some(weight) => weight.carry(
                from,
                paddle.span,
                self.target + self.overrun,
                self.speed,
                ticks.into(),
            ),
        }
    }

    /// Where a paddle without weight at `y` is after `ticks`.
    #[inline(always)]
    pub fn carry(self, y: Length, ticks: i64) -> Length {
        let reach = self.speed * ticks;
        self.target.max(y - reach).min(y + reach)
    }
}
