//! The RON parser's errors, put in plain words at the place where the mending is to be done.

use ron::error::{Error, Position, SpannedError};

use super::text::{excerpt, given_twice, unknown};
use super::{ParseError, Source};

/// How deep a file may nest, in the parser's own count. A replay needs about half of this.
pub(super) const MAX_NESTING: usize = 32;

const CUT_SHORT: &str = "the file is cut short, or a bracket, quote or comment is not closed";
const QUOTES: &str = "text and colours go in straight double quotes, like \"#ff8800\"";

/// `error` came of parsing `part`, which is a slice of `source`.
pub(super) fn explain(source: Source<'_>, part: &str, error: &SpannedError) -> ParseError {
    // What is left of `part` from the last thing that was read, and from what could not be.
    let (last, rest) = (from(part, error.span.start).trim_start(), from(part, error.span.end));
    let before = source.before(rest);
    let (place, message) = match &error.code {
        _ if source.0.trim().is_empty() => (last, "the file is empty".to_owned()),
        _ if !source.0.contains('(') => {
            (source.0, "the file is cut short, or is not RON: it has no opening `(`".to_owned())
        }
        _ if has_endless_comment(source.0) => {
            (source.0, "its lines end in CR alone; save it with LF or CRLF".to_owned())
        }
        Error::Message(message) if last.starts_with(')') => {
            (&source.0[row_start(source.before(last))..], message.clone())
        }
        Error::Message(message) => (last, message.clone()),
        Error::ExceededRecursionLimit => {
            (last, format!("brackets are nested past the limit of {MAX_NESTING} levels"))
        }
        Error::MissingStructField { field, .. } => (last, format!("`{field}` is missing")),
        Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment => {
            (last, CUT_SHORT.to_owned())
        }
        _ if is_last_word(&source.0[before.len()..]) => (last, CUT_SHORT.to_owned()),
        Error::NoSuchStructField { expected, found, .. } => {
            (last, unknown("field", found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            (last, unknown("name", found, expected))
        }
        Error::DuplicateStructField { field, .. } => (last, given_twice(field)),
        _ if follows_decimal_comma(before, rest) => {
            (last, "a comma ends a value; write numbers like 1.5 or 1200".to_owned())
        }
        Error::SuggestRawIdentifier(name) => {
            let name = excerpt(name);
            (last, format!("`{name}` is not a field's name; write it like `ball: (speed: 900)`"))
        }
        Error::IntegerOutOfBounds => {
            let number = &before[before.trim_end_matches(is_in_number).len()..];
            (number, format!("{} is out of range here", excerpt(number)))
        }
        other => {
            let found = rest.lines().next().unwrap_or_default().trim_end();
            let found = &found[..found.floor_char_boundary(20)];
            (rest, format!("{}; found `{found}`", expected(other, before, rest)))
        }
    };
    source.error(place, message)
}

/// What should have stood between `before` and `rest`.
fn expected(error: &Error, before: &str, rest: &str) -> String {
    let after_digit = before.ends_with(|c: char| c.is_ascii_digit());
    let words = match (error, rest.chars().next()) {
        (Error::ExpectedAttribute, _) => "comments start with //",
        (Error::ExpectedString | Error::ExpectedChar, _) | (_, Some('#' | '“' | '„' | '‘')) => {
            QUOTES
        }
        (Error::InvalidEscape(_), _) => "a backslash in text is written twice",
        (_, Some('=')) | (Error::ExpectedMapColon, _) => "a name is followed by a colon",
        (_, Some('.')) if after_digit => "expected a whole number",
        (Error::ExpectedComma, Some('%' | '°' | 'a'..='z')) if after_digit => {
            "a number is written without its unit"
        }
        (Error::ExpectedComma, _) => "expected a comma",
        (Error::ExpectedStructLike, _) => {
            "expected values or named fields in round brackets, like `(speed: 900)`"
        }
        (Error::ExpectedIdentifier, _) => "expected a name, without quotes",
        (Error::ExpectedDifferentLength { .. }, _) => "a value is missing in these brackets",
        (Error::TrailingCharacters, _) => "expected nothing more after the closing `)`",
        (Error::UnexpectedChar(c), _) if c.is_ascii() => "expected a value",
        (Error::UnexpectedChar(c), _) => {
            return format!("the character U+{:04X} must be typed as plain ASCII", u32::from(*c));
        }
        (other, _) => return excerpt(&other.to_string()).replacen("Expected", "expected", 1),
    };
    words.to_owned()
}

fn from(part: &str, at: Position) -> &str {
    let lines = part.split_inclusive('\n').take(at.line.saturating_sub(1));
    let line = &part[lines.map(str::len).sum()..];
    let column = line.char_indices().nth(at.col.saturating_sub(1));
    &line[column.map_or(line.len(), |(offset, _)| offset)..]
}

/// Whether a `//` comment runs on to the end of the file, because only LF ends one.
fn has_endless_comment(text: &str) -> bool {
    !text.contains('\n')
        && text.split_once("//").is_some_and(|(_, rest)| rest.trim_end().contains('\r'))
}

/// Whether the text stops here or within a word.
fn is_last_word(rest: &str) -> bool {
    rest.trim_end().chars().all(|c| c.is_alphabetic() || is_in_number(c) || c == '/')
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c == '-'
}

/// Where the bracket opens that is about to close after `before`. A row is checked once it is read.
fn row_start(before: &str) -> usize {
    let mut depth = 1;
    let opens_the_row = |c| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        depth == 0
    };
    before.rfind(opens_the_row).unwrap_or(before.len())
}

/// Whether this is the second half of a field's or an edit's value like `1,5`.
fn follows_decimal_comma(before: &str, rest: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let at_digits = rest.starts_with(digit) || before.ends_with(digit);
    let number =
        before.trim_end_matches(digit).strip_suffix(',').filter(|text| text.ends_with(digit));
    let name = number.map(|text| text.trim_end_matches(is_in_number).trim_end());
    at_digits && name.is_some_and(|text| text.ends_with(':') || text.ends_with("\","))
}
