use super::units::{magnitude, to_px_per_second};
use super::{Length, Side, Speed, Tick};

/// Everything that changes as a match is played. Positions are centres, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub tick: Tick,
    pub ball: Ball,
    /// The height of each paddle's centre.
    pub paddles: [Length; 2],
    pub score: [u32; 2],
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub x: Length,
    pub y: Length,
    pub vx: Speed,
    pub vy: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Counting down to a serve. On the tick of a point the ball still lies where it went out.
    Countdown {
        waited: Tick,
        /// Who lost the last point.
        loser: Option<Side>,
    },
    Rally {
        returns: u32,
    },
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

    pub fn px_per_second(&self) -> f64 {
        magnitude(to_px_per_second(self.vx), to_px_per_second(self.vy))
    }
}

impl State {
    #[inline]
    pub fn points_played(&self) -> u64 {
        u64::from(self.score[0]) + u64::from(self.score[1])
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    #[inline]
    pub fn in_rally(&self) -> bool {
        matches!(self.phase, Phase::Rally { .. })
    }

    pub fn winner(&self) -> Option<Side> {
        let leads = |side: &Side| self.score[*side] > self.score[side.other()];
        Side::BOTH.into_iter().find(leads).filter(|_| self.is_over())
    }
}
