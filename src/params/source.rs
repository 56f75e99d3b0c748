//! Reading RON so that every error has a line, a column and a cause in plain words.

use std::fmt;
use std::marker::PhantomData;

use ron::extensions::Extensions;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::syntax::explain;
use super::text::{excerpt, printable};

/// How deep a file may nest, in the parser's own count. A replay needs under half of this.
pub const MAX_NESTING: usize = 32;

/// What is wrong with a file's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct ParseError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// A file's whole text. Slices of it know their own place in it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    /// Parses `part`, which is a slice of this text.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, ParseError> {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .with_recursion_limit(MAX_NESTING)
            .from_str(part)
            .map_err(|error| explain(self, part, &error))
    }

    /// An error at the start of `part`, which is a slice of this text.
    pub fn error(self, part: &str, message: impl fmt::Display) -> ParseError {
        let before = self.before(part);
        let line = before.rsplit('\n').next().unwrap_or_default();
        ParseError {
            line: before.matches('\n').count() + 1,
            column: line.chars().count() + 1,
            message: printable(&message.to_string()),
        }
    }

    /// An error about something that the file as a whole lacks.
    pub fn error_at_end(self, message: impl fmt::Display) -> ParseError {
        self.error(&self.0[self.0.trim_end().len()..], message)
    }

    /// Where `part`, which is a slice of this text, starts in it.
    pub fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr())
    }

    pub(super) fn before(self, part: &str) -> &'a str {
        self.0.get(..self.offset_of(part)).unwrap_or_default()
    }
}

pub(crate) fn given_twice(name: &str) -> String {
    format!("`{}` is given twice; keep one", excerpt(name))
}

/// `text` as a RON string.
pub(crate) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("a string can always be written")
}

/// The version of a file's format, refused as it is read if this release does not know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version<const NEWEST: u64>;

impl<const NEWEST: u64> serde::Serialize for Version<NEWEST> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(NEWEST)
    }
}

impl<'de, const NEWEST: u64> Deserialize<'de> for Version<NEWEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(serde::de::Error::custom("there is no format version 0")),
            version if version > NEWEST => Err(serde::de::Error::custom(format!(
                "this file has format version {version}, from a newer Pong Lab; this one reads up \
                 to version {NEWEST}, so upgrade to open it"
            ))),
            _ => Ok(Self),
        }
    }
}

/// The fields of a RON struct, with names that are slices of the source.
pub(crate) struct Fields<'a, T>(pub Vec<(&'a str, T)>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Fields<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Collect<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Collect<T> {
            type Value = Vec<(&'de str, T)>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("named fields in round brackets")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut fields = Vec::new();
                while let Some(name) = map.next_key::<&str>()? {
                    // No struct has more fields than there are parameters.
                    if fields.len() > super::Param::ALL.len() {
                        return Err(serde::de::Error::custom("there are too many fields here"));
                    }
                    fields.push((name, map.next_value()?));
                }
                Ok(fields)
            }
        }

        deserializer.deserialize_struct("", &[], Collect(PhantomData)).map(Fields)
    }
}
