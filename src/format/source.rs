//! RON in and out.

use ron::extensions::Extensions;
use serde::de::Deserialize;

use super::syntax::{MAX_NESTING, explain};
use super::{ParseError, Source};

pub(super) fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}

impl<'a> Source<'a> {
    /// Parses `part`, which is a slice of this text.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, ParseError> {
        ron_options().from_str(part).map_err(|error| explain(self, part, &error))
    }
}

/// `text` as a RON string.
pub(crate) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("a string can always be written")
}
