//! Fields that a person has typed, each with its place.

use std::ops::RangeInclusive;

use ron::value::RawValue;

use crate::format::text::{excerpt, given_twice, unknown};
use crate::format::{Fields, ParseError, Source};

/// The fields of one pair of brackets, with values still as text.
pub(super) struct Named<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Named<'a> {
    /// Refuses a field that is given twice.
    pub fn read(source: Source<'a>, text: &'a str) -> Result<Self, ParseError> {
        let Fields::<&RawValue>(fields) = source.parse(text)?;
        let mut named = Self(Vec::new());
        for (name, value) in fields {
            if named.get(name).is_some() {
                return Err(source.error(name, given_twice(name)));
            }
            named.0.push((name, value.trim().get_ron()));
        }
        Ok(named)
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(given, _)| *given == name).map(|(_, value)| *value)
    }

    /// The first name that is not one of `known`.
    pub fn stranger(&self, known: &[&str]) -> Option<&'a str> {
        self.0.iter().map(|(name, _)| *name).find(|name| !known.contains(name))
    }

    pub fn allow_only(&self, source: Source<'_>, known: &[&str]) -> Result<(), ParseError> {
        match self.stranger(known) {
            Some(name) => Err(source.error(name, unknown("field", name, known))),
            None => Ok(()),
        }
    }
}

pub(super) fn read_whole<'a>(
    source: Source<'a>,
    name: &str,
    text: &'a str,
    range: RangeInclusive<u32>,
) -> Result<u32, ParseError> {
    source.parse(text).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (found, least, most) = (excerpt(text), range.start(), range.end());
        source.error(
            text,
            format!("{name} is {found}, but must be a whole number between {least} and {most}"),
        )
    })
}
