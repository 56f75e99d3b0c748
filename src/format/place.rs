//! From a slice of a file's text to its line and column.

use std::fmt;

use super::ParseError;
use super::text::printable;

/// A file's whole text. Slices of it know their own place in it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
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
