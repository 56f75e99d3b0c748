//! One item of a scenario's `expect`, like `HitLeft(angle: (10, 20))`.

use std::fmt;

use ron::value::RawValue;

use crate::format::text::{excerpt, given_twice, unknown};
use crate::format::{Fields, ParseError, Source};
use crate::replay::Contact;
use crate::sim::{Event, Side};

const NAMES: [&str; 5] = ["Serve", "HitLeft", "HitRight", "PointLeft", "PointRight"];

/// As `expect` has it.
pub(super) fn name_of(event: Event) -> &'static str {
    match event {
        Event::Serve => "Serve",
        Event::Wall => "Wall",
        Event::Hit { side: Side::Left, .. } => "HitLeft",
        Event::Hit { side: Side::Right, .. } => "HitRight",
        Event::Point(Side::Left) => "PointLeft",
        Event::Point(Side::Right) => "PointRight",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Expected {
    pub name: &'static str,
    pub bounds: Vec<Bound>,
}

/// Both ends are allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bound {
    pub measure: Measure,
    pub least: f64,
    pub most: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Angle,
    Speed,
    Offset,
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Angle => "angle",
            Self::Speed => "speed",
            Self::Offset => "offset",
        }
    }

    /// As it follows a number.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Angle => " degrees",
            Self::Speed => " px/s",
            Self::Offset => "%",
        }
    }

    pub fn of(self, contact: &Contact) -> Option<f64> {
        match (self, contact.event) {
            (Self::Angle, _) => Some(contact.departure?.degrees),
            (Self::Speed, _) => Some(contact.departure?.px_per_second),
            (Self::Offset, Event::Hit { offset, .. }) => Some(offset.into()),
            (Self::Offset, _) => None,
        }
    }

    /// The values that it can have.
    fn range(self) -> (f64, f64) {
        match self {
            Self::Angle => (-90.0, 90.0),
            Self::Speed => (0.0, 1_000_000.0),
            Self::Offset => (-100.0, 100.0),
        }
    }
}

impl Bound {
    /// From `least` to `most`, as far as the measure goes.
    pub fn within_range(measure: Measure, least: f64, most: f64) -> Self {
        let (min, max) = measure.range();
        Self { measure, least: least.max(min) + 0.0, most: most.min(max) + 0.0 }
    }

    pub fn holds(self, value: f64) -> bool {
        // Velocities come in steps of 0.012 px/s, so an exact bound needs this much room.
        const ROUNDING: f64 = 0.02;
        (self.least - ROUNDING..=self.most + ROUNDING).contains(&value)
    }

    fn read<'a>(source: Source<'a>, measure: Measure, text: &'a str) -> Result<Self, ParseError> {
        let (name, (min, max)) = (measure.name(), measure.range());
        let (least, most) = source.parse::<(f64, f64)>(text).map_err(|_| {
            let found = excerpt(text);
            source.error(
                text,
                format!("{name} is `{found}`, but must be the least and the most, like `(10, 20)`"),
            )
        })?;
        if !(min..=max).contains(&least) || !(min..=max).contains(&most) {
            let unit = measure.unit();
            return Err(source.error(
                text,
                format!("the bounds on {name} must be between {min} and {max}{unit}"),
            ));
        }
        if least > most {
            return Err(
                source.error(text, format!("the least comes first: write `({most}, {least})`"))
            );
        }
        Ok(Self { measure, least, most })
    }
}

impl Expected {
    /// RON has no type for a name that may or may not have fields, so the two are read apart.
    pub fn read<'a>(source: Source<'a>, item: &'a RawValue) -> Result<Self, ParseError> {
        let text = item.trim().get_ron();
        let (typed, rest) = text
            .split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        let Some(name) = NAMES.into_iter().find(|name| *name == typed) else {
            let message = match typed {
                "Wall" => {
                    "walls are not listed; `expect` holds serves, returns and points".to_owned()
                }
                "" => format!("expected one of {}, without quotes", NAMES.join(", ")),
                _ => unknown("event", typed, &NAMES),
            };
            return Err(source.error(text, message));
        };
        let mut expected = Self { name, bounds: Vec::new() };
        if rest.is_empty() {
            return Ok(expected);
        }
        let measures: &[Measure] = match name {
            "Serve" => &[Measure::Angle, Measure::Speed],
            "HitLeft" | "HitRight" => &[Measure::Angle, Measure::Speed, Measure::Offset],
            _ => return Err(source.error(rest, "a point takes no bounds")),
        };
        let Fields::<&RawValue>(fields) = source.parse(rest).map_err(|_| {
            source.error(rest, format!("bounds have names, like `{name}(angle: (10, 20))`"))
        })?;
        for (field, value) in fields {
            let Some(&measure) = measures.iter().find(|measure| measure.name() == field) else {
                let known: Vec<_> = measures.iter().map(|measure| measure.name()).collect();
                return Err(source.error(field, unknown("bound", field, &known)));
            };
            if expected.bounds.iter().any(|bound| bound.measure == measure) {
                return Err(source.error(field, given_twice(field)));
            }
            expected.bounds.push(Bound::read(source, measure, value.trim().get_ron())?);
        }
        Ok(expected)
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bounds.is_empty() {
            return f.write_str(self.name);
        }
        let bound = |it: &Bound| format!("{}: ({}, {})", it.measure.name(), it.least, it.most);
        write!(f, "{}({})", self.name, self.bounds.iter().map(bound).collect::<Vec<_>>().join(", "))
    }
}
