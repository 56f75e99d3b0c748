//! The numbers of the state, listed once. Checkpoint rows, `trace` and the divergence report all
//! derive from [`FIELDS`].
//!
//! They are written from integers, so no library's way of printing floats is part of a format.

use std::fmt;

use super::rules::{FASTEST, MOST_SPIN};
use super::units::{
    PIXEL, from_px, from_px_per_second, from_px_per_second_squared, to_px_per_second,
    to_px_per_second_squared,
};
use super::{State, TICKS_PER_SECOND};
use crate::params::Param;

/// The bracket of a checkpoint row that a field stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Ball,
    Paddles,
    Score,
}

/// What a field measures, which decides its unit and its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// In pixels, exactly.
    Position,
    /// In pixels a second. Two decimals tell any two apart.
    Velocity,
    /// Like `Velocity`, but a handicap can take it further.
    PaddleVelocity,
    /// In pixels a second squared, exactly.
    Spin,
    Count,
}

#[derive(Debug)]
pub struct Field {
    /// As `trace` and the divergence report have it.
    pub name: &'static str,
    pub group: Group,
    pub quantity: Quantity,
    /// The format version that added it. One from after the first comes last in its group, is 0
    /// where a row leaves it out, and follows `event` in a trace.
    pub since: u64,
    pub get: fn(&State) -> i64,
    pub set: fn(&mut State, i64),
}

macro_rules! fields {
    ($($name:literal $group:ident $quantity:ident $since:literal ($($place:tt)+);)+) => {
        &[$(Field {
            name: $name,
            group: Group::$group,
            quantity: Quantity::$quantity,
            since: $since,
            get: |state| state.$($place)+ as _,
            set: |state, value| state.$($place)+ = value as _,
        }),+]
    };
}

/// All of the state but its tick and its phase.
pub const FIELDS: &[Field] = fields! {
    "ball_x" Ball Position 1 (ball.x);
    "ball_y" Ball Position 1 (ball.y);
    "ball_vx" Ball Velocity 1 (ball.vx);
    "ball_vy" Ball Velocity 1 (ball.vy);
    "ball_spin" Ball Spin 2 (ball.spin);
    "left_y" Paddles Position 1 (paddles[0]);
    "right_y" Paddles Position 1 (paddles[1]);
    "left_vy" Paddles PaddleVelocity 2 (paddle_speeds[0]);
    "right_vy" Paddles PaddleVelocity 2 (paddle_speeds[1]);
    "left_score" Score Count 1 (score[0]);
    "right_score" Score Count 1 (score[1]);
};

impl Group {
    pub const ALL: [Self; 3] = [Self::Ball, Self::Paddles, Self::Score];

    pub fn fields(self) -> impl DoubleEndedIterator<Item = &'static Field> {
        FIELDS.iter().filter(move |field| field.group == self)
    }
}

impl Field {
    pub fn is_optional(&self) -> bool {
        self.since > 1
    }

    /// Its value in `state`, in the unit that people read.
    pub fn show(&self, state: &State) -> Decimal {
        self.quantity.show((self.get)(state))
    }
}

impl Quantity {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Position => "a position",
            Self::Velocity | Self::PaddleVelocity => "a velocity",
            Self::Spin => "a spin",
            Self::Count => "a count",
        }
    }

    /// The least and the most that any match can have, in the unit that people read.
    pub fn range(self) -> (f64, f64) {
        let most = |param: Param| param.spec().range().map_or(0.0, |range| range.max);
        let either_way = |most: f64| (-most, most);
        match self {
            Self::Position => (0.0, most(Param::CourtWidth)),
            Self::Velocity => either_way(to_px_per_second(FASTEST)),
            Self::PaddleVelocity => {
                either_way(most(Param::PaddleSpeed) * most(Param::LeftPaddleSpeed) / 100.0)
            }
            Self::Spin => either_way(to_px_per_second_squared(MOST_SPIN)),
            Self::Count => (0.0, u32::MAX.into()),
        }
    }

    /// From the unit that people read to the simulation's.
    pub fn read(self, number: f64) -> i64 {
        match self {
            Self::Position => from_px(number),
            Self::Velocity | Self::PaddleVelocity => from_px_per_second(number),
            Self::Spin => from_px_per_second_squared(number),
            Self::Count => number as i64,
        }
    }

    pub fn show(self, value: i64) -> Decimal {
        match self {
            Self::Position => Decimal { scaled: value, places: PIXEL.ilog10() },
            Self::Spin => Self::Velocity.show(value.saturating_mul(TICKS_PER_SECOND.into())),
            Self::Velocity | Self::PaddleVelocity => {
                let hundredths = value.saturating_mul(i64::from(TICKS_PER_SECOND) * 100);
                let rounded = hundredths.saturating_add(PIXEL / 2 * value.signum()) / PIXEL;
                Decimal { scaled: rounded, places: 2 }
            }
            Self::Count => Decimal { scaled: value, places: 0 },
        }
    }
}

/// A number with a fixed count of decimal places. It displays without trailing zeros.
pub struct Decimal {
    scaled: i64,
    places: u32,
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, mut places) = (self.scaled.unsigned_abs(), self.places);
        let one = 10_u64.pow(places);
        let (whole, mut fraction) = (size / one, size % one);
        write!(f, "{}{whole}", if self.scaled < 0 { "-" } else { "" })?;
        if fraction == 0 {
            return Ok(());
        }
        while fraction.is_multiple_of(10) {
            (fraction, places) = (fraction / 10, places - 1);
        }
        write!(f, ".{fraction:0width$}", width = places as usize)
    }
}
