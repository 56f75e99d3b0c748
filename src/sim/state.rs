use super::units::{magnitude, round, to_px_per_second};
use super::{Acceleration, Length, Side, Speed, Tick};

/// Everything that changes as a match is played. Positions are centres, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// The ticks played.
    pub tick: Tick,
    /// Between rallies it rests in the middle.
    pub ball: Ball,
    /// The height of each paddle's centre.
    pub paddles: [Length; 2],
    /// How far each paddle went in the last tick, down being positive. It is 0 for paddles without
    /// weight, whose past has no effect.
    pub paddle_speeds: [Speed; 2],
    /// The left's points, then the right's.
    pub score: [u32; 2],
    /// Whether the ball is in play.
    pub phase: Phase,
}

/// The ball's centre and velocity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// From the left goal.
    pub x: Length,
    /// From the top wall.
    pub y: Length,
    /// Positive is to the right.
    pub vx: Speed,
    /// Positive is down.
    pub vy: Speed,
    /// How hard its spin bends it downward, on top of gravity. The next wall or paddle ends it.
    pub spin: Acceleration,
}

/// The part of a match that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Counting down to a serve. On the tick of a point the ball still lies where it went out.
    Countdown {
        /// The ticks of the countdown that have passed.
        waited: Tick,
        /// Who lost the last point.
        loser: Option<Side>,
    },
    /// The ball is in play.
    Rally {
        /// The returns since the serve.
        returns: u32,
    },
    /// The match is won.
    Over,
}

impl Ball {
    /// The side whose goal it heads for.
    #[inline]
    pub fn heading(&self) -> Side {
        if self.vx < 0 { Side::Left } else { Side::Right }
    }

    /// Along its path, in [`Speed`] units.
    #[inline]
    pub fn speed(&self) -> f64 {
        magnitude(self.vx as f64, self.vy as f64)
    }

    /// Keeps it heading for the same side.
    #[inline(always)]
    pub(super) fn set_velocity(&mut self, across: f64, down: f64) {
        (self.vx, self.vy) = (round(across).max(1) * self.heading().direction(), round(down));
    }

    /// Its speed along its path.
    pub fn px_per_second(&self) -> f64 {
        magnitude(to_px_per_second(self.vx), to_px_per_second(self.vy))
    }
}

impl State {
    /// For a reader to fill in.
    pub(crate) const ZERO: Self = Self {
        tick: 0,
        ball: Ball { x: 0, y: 0, vx: 0, vy: 0, spin: 0 },
        paddles: [0; 2],
        paddle_speeds: [0; 2],
        score: [0; 2],
        phase: Phase::Over,
    };

    /// Both sides' points together, with any head starts.
    #[inline]
    pub fn total_score(&self) -> u64 {
        u64::from(self.score[0]) + u64::from(self.score[1])
    }

    /// Whether the match is won.
    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// Whether the ball is in play.
    #[inline]
    pub fn in_rally(&self) -> bool {
        matches!(self.phase, Phase::Rally { .. })
    }

    /// `None` until the match is over.
    pub fn winner(&self) -> Option<Side> {
        let leads = |side: &Side| self.score[*side] > self.score[side.other()];
        Side::BOTH.into_iter().find(leads).filter(|_| self.is_over())
    }
}
