//! A checkpoint as one row of a file, written and read.
//!
//! Numbers are written from integers, so no library's way of printing floats is part of the format.

use std::fmt;

use serde::Deserialize;

use super::limits::MAX_TICKS;
use crate::params::Param;
use crate::sim::units::{self, PIXEL};
use crate::sim::{Ball, Event, Length, Phase, Side, Speed, State, TICKS_PER_SECOND, Tick};

pub(super) const COLUMNS: &str = "tick, events, ball (x, y, vx, vy), paddles, score, phase";

/// A position in pixels, exactly.
pub struct Pixels(pub Length);

/// A velocity in pixels a second. Two decimals tell any two apart.
pub struct PixelsASecond(pub Speed);

fn write_decimal(f: &mut fmt::Formatter<'_>, scaled: i64, mut places: u32) -> fmt::Result {
    let one = 10_i64.pow(places);
    let (whole, mut fraction) = (scaled.abs() / one, scaled.abs() % one);
    write!(f, "{}{whole}", if scaled < 0 { "-" } else { "" })?;
    if fraction == 0 {
        return Ok(());
    }
    while fraction % 10 == 0 {
        (fraction, places) = (fraction / 10, places - 1);
    }
    write!(f, ".{fraction:0width$}", width = places as usize)
}

impl fmt::Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_decimal(f, self.0, PIXEL.ilog10())
    }
}

impl fmt::Display for PixelsASecond {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * i64::from(TICKS_PER_SECOND) * 100 + PIXEL / 2) / PIXEL;
        write_decimal(f, hundredths * self.0.signum(), 2)
    }
}

pub(super) struct PhaseText(pub Phase);

impl fmt::Display for PhaseText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Phase::Countdown { waited, loser: None } => write!(f, "Opening({waited})"),
            Phase::Countdown { waited, loser: Some(side) } => write!(f, "Lost({side:?},{waited})"),
            Phase::Rally { returns } => write!(f, "Rally({returns})"),
            Phase::Over => f.write_str("Over"),
        }
    }
}

/// What a row stands for.
#[derive(Clone, Copy)]
pub(super) enum Label<'a> {
    Start,
    Events(&'a [Event]),
    End,
}

pub(super) struct RowText<'a>(pub Label<'a>, pub &'a State);

impl fmt::Display for RowText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(label, state) = self;
        write!(f, "({}, [", state.tick)?;
        match label {
            Label::Start => {}
            Label::End => f.write_str("End")?,
            Label::Events(events) => {
                for (index, event) in events.iter().enumerate() {
                    f.write_str(if index > 0 { "," } else { "" })?;
                    match event {
                        Event::Hit { side, offset } => write!(f, "Hit{side:?}({offset})")?,
                        Event::Point(side) => write!(f, "Point{side:?}")?,
                        other => write!(f, "{other:?}")?,
                    }
                }
            }
        }
        let (x, y) = (Pixels(state.ball.x), Pixels(state.ball.y));
        let (vx, vy) = (PixelsASecond(state.ball.vx), PixelsASecond(state.ball.vy));
        let ([left, right], [left_score, right_score]) = (state.paddles.map(Pixels), state.score);
        let phase = PhaseText(state.phase);
        write!(
            f,
            "], ({x},{y},{vx},{vy}), ({left},{right}), ({left_score},{right_score}), {phase})"
        )
    }
}

/// A tick that is within the limit.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u64")]
pub(super) struct FileTick(pub Tick);

impl TryFrom<u64> for FileTick {
    type Error = String;

    fn try_from(tick: u64) -> Result<Self, String> {
        let within = Tick::try_from(tick).ok().filter(|tick| *tick <= MAX_TICKS);
        let refusal =
            || format!("tick {tick} is past the limit of {MAX_TICKS} ticks, or 24 hours of play");
        within.map(Self).ok_or_else(refusal)
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
enum Mark {
    Serve,
    HitLeft(i8),
    HitRight(i8),
    PointLeft,
    PointRight,
    End,
}

#[derive(Deserialize)]
enum FilePhase {
    Opening(Tick),
    Lost(Side, Tick),
    Rally(u32),
    Over,
}

type Columns = (FileTick, Vec<Mark>, [f64; 4], [f64; 2], [u32; 2], FilePhase);

/// A row whose numbers are all ones that some match could have.
#[derive(Deserialize)]
#[serde(try_from = "Columns")]
pub(super) struct Row {
    pub events: Vec<Event>,
    pub is_end: bool,
    pub state: State,
}

impl TryFrom<Columns> for Row {
    type Error = String;

    fn try_from(columns: Columns) -> Result<Self, String> {
        let (FileTick(tick), marks, [x, y, vx, vy], [left, right], score, phase) = columns;
        let within = |what: &str, number: f64, least: f64, most: f64| match (least..=most)
            .contains(&number)
        {
            true => Ok(number),
            false => Err(format!(
                "{what} at tick {tick} is {number:?}, but must be between {least} and {most}"
            )),
        };
        let most = |param: Param| param.spec().range().map_or(0.0, |range| range.max);
        let position =
            |px| within("a position", px, 0.0, most(Param::CourtWidth)).map(units::from_px);
        // Rounding can take a ball a hair past the top speed.
        let fastest = most(Param::BallMaxSpeed) + 1.0;
        let velocity =
            |v| within("a velocity", v, -fastest, fastest).map(units::from_px_per_second);

        let hit = |side, offset: i8| {
            within("a hit's offset", offset.into(), -100.0, 100.0)
                .map(|_| Event::Hit { side, offset })
        };
        let is_end = marks == [Mark::End];
        let events = marks.into_iter().filter(|_| !is_end).map(|mark| match mark {
            Mark::Serve => Ok(Event::Serve),
            Mark::HitLeft(offset) => hit(Side::Left, offset),
            Mark::HitRight(offset) => hit(Side::Right, offset),
            Mark::PointLeft => Ok(Event::Point(Side::Left)),
            Mark::PointRight => Ok(Event::Point(Side::Right)),
            Mark::End => Err(format!("`End` at tick {tick} must have a row to itself")),
        });
        let ball = Ball { x: position(x)?, y: position(y)?, vx: velocity(vx)?, vy: velocity(vy)? };
        let phase = match phase {
            FilePhase::Opening(waited) => Phase::Countdown { waited, loser: None },
            FilePhase::Lost(side, waited) => Phase::Countdown { waited, loser: Some(side) },
            FilePhase::Rally(returns) => Phase::Rally { returns },
            FilePhase::Over => Phase::Over,
        };
        Ok(Self {
            events: events.collect::<Result<_, _>>()?,
            is_end,
            state: State { tick, ball, paddles: [position(left)?, position(right)?], score, phase },
        })
    }
}
