//! RON in and out.

use std::marker::PhantomData;

use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::de::{Deserialize, DeserializeSeed};

use super::struct_names::AnyNames;
use super::syntax::{MAX_NESTING, explain};
use super::{ParseError, Source};

/// How every file is read: `Some` may be left out, nesting is limited, and structs take any name.
pub(super) struct RonOptions(ron::Options);

pub(super) fn ron_options() -> RonOptions {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    RonOptions(options.with_recursion_limit(MAX_NESTING))
}

impl RonOptions {
    #[expect(clippy::wrong_self_convention, reason = "it is named as in `ron`")]
    pub fn from_str_seed<'a, S: DeserializeSeed<'a>>(
        &self,
        text: &'a str,
        seed: S,
    ) -> SpannedResult<S::Value> {
        self.0.from_str_seed(text, AnyNames(seed))
    }
}

impl<'a> Source<'a> {
    /// Parses `part`, which is a slice of this text.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, ParseError> {
        ron_options().from_str_seed(part, PhantomData).map_err(|error| explain(self, part, &error))
    }
}

/// `text` as a RON string.
pub(crate) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("a string can always be written")
}
