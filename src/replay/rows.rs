//! A checkpoint as one row of a file, written and read.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::limits::MAX_TICKS;
use crate::sim::fields::{FIELDS, Field, Group, Quantity};
use crate::sim::{Event, Phase, Side, State, Tick};

pub(super) const COLUMNS: &str = "tick, events, ball (x, y, vx, vy), paddles, score, phase";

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
        f.write_str("]")?;
        for group in Group::ALL {
            let is_left_out = |field: &&Field| field.is_optional() && (field.get)(state) == 0;
            let count =
                group.fields().count() - group.fields().rev().take_while(is_left_out).count();
            for (index, field) in group.fields().take(count).enumerate() {
                write!(f, "{}{}", if index == 0 { ", (" } else { "," }, field.show(state))?;
            }
            f.write_str(")")?;
        }
        write!(f, ", {})", PhaseText(state.phase))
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

/// The numbers in one of a row's brackets.
struct Numbers {
    values: [f64; FIELDS.len()],
    count: usize,
}

impl<'de> Deserialize<'de> for Numbers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(FIELDS.len(), Self { values: [0.0; _], count: 0 })
    }
}

impl<'de> Visitor<'de> for Numbers {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("numbers in round brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while self.count < self.values.len()
            && let Some(value) = items.next_element()?
        {
            self.values[self.count] = value;
            self.count += 1;
        }
        Ok(self)
    }
}

impl Numbers {
    fn read_into(&self, group: Group, state: &mut State) -> Result<(), String> {
        let tick = state.tick;
        if self.count > group.fields().count() {
            return Err(format!("a bracket at tick {tick} has too many values"));
        }
        for (index, field) in group.fields().enumerate() {
            if index >= self.count && !field.is_optional() {
                return Err(format!("a value is missing at tick {tick}: {}", field.name));
            }
            let (number, quantity) = (self.values[index], field.quantity);
            check_range(quantity.noun(), tick, number, quantity.range())?;
            if quantity == Quantity::Count && number.fract() != 0.0 {
                return Err(format!("{} at tick {tick} must be a whole number", field.name));
            }
            (field.set)(state, quantity.read(number));
        }
        Ok(())
    }
}

fn check_range(what: &str, tick: Tick, number: f64, range: (f64, f64)) -> Result<(), String> {
    let (least, most) = range;
    if (least..=most).contains(&number) {
        return Ok(());
    }
    Err(format!("{what} at tick {tick} is {number:?}, but must be between {least} and {most}"))
}

type Columns = (FileTick, Vec<Mark>, Numbers, Numbers, Numbers, FilePhase);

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
        let (FileTick(tick), marks, ball, paddles, score, phase) = columns;
        let hit = |side, offset: i8| {
            check_range("a hit's offset", tick, offset.into(), (-100.0, 100.0))?;
            Ok(Event::Hit { side, offset })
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
        let phase = match phase {
            FilePhase::Opening(waited) => Phase::Countdown { waited, loser: None },
            FilePhase::Lost(side, waited) => Phase::Countdown { waited, loser: Some(side) },
            FilePhase::Rally(returns) => Phase::Rally { returns },
            FilePhase::Over => Phase::Over,
        };
        let mut state = State { tick, phase, ..State::ZERO };
        for (numbers, group) in [ball, paddles, score].iter().zip(Group::ALL) {
            numbers.read_into(group, &mut state)?;
        }
        Ok(Self { events: events.collect::<Result<_, _>>()?, is_end, state })
    }
}
