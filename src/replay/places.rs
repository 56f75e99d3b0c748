//! Finds a replay's fields in its text.
//!
//! `ron` can tell where a value is, as a `RawValue`, but that takes five times as long as reading
//! the whole replay. The text is known to be good RON, so counting brackets is enough.

use std::ops::Range;

/// Where an outermost field is, in bytes.
pub(super) struct Field<'a> {
    pub name: &'a str,
    /// Where its name begins.
    pub start: usize,
    /// All of a list or a number. Of any other value, some part.
    pub value: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Colon,
    Comment,
    /// A name, a number or a string.
    Word,
    Other,
}

/// The outermost fields of `text`, in order.
pub(super) fn fields_in(text: &str) -> Vec<Field<'_>> {
    let (mut fields, mut depth, mut word) = (Vec::<Field<'_>>::new(), 0_usize, 0..0);
    let mut awaits_value = false;
    for (token, place) in tokens(text) {
        match (token, depth, fields.last_mut()) {
            (Token::Colon, 1, _) => {
                let name = text[word.clone()].trim_start_matches("r#");
                fields.push(Field { name, start: word.start, value: place.end..place.end });
                awaits_value = true;
            }
            (Token::Open | Token::Word, 1, Some(field)) if awaits_value => {
                (field.value, awaits_value) = (place, false);
            }
            (Token::Word, 1, _) => word = place,
            (Token::Close, 2, Some(field)) => field.value.end = place.end,
            _ => {}
        }
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    fields
}

/// The comments of `text`, without the line break that ends one.
pub(super) fn comments_in(text: &str) -> impl Iterator<Item = &str> {
    let comments = tokens(text).filter(|(token, _)| *token == Token::Comment);
    comments.map(|(_, place)| text[place].trim_end())
}

fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'#');
    std::iter::from_fn(move || {
        let rest = &bytes[at..];
        let (token, length) = match rest.first()? {
            b'(' | b'[' => (Token::Open, 1),
            b')' | b']' => (Token::Close, 1),
            b':' => (Token::Colon, 1),
            b'/' if rest.starts_with(b"//") => (Token::Comment, length_through(rest, b"\n")),
            b'/' => (Token::Comment, block_comment(rest)),
            b'"' | b'\'' => (Token::Word, quoted(rest)),
            byte if is_in_word(byte) => {
                let word = || rest.iter().take_while(|byte| is_in_word(byte)).count();
                (Token::Word, raw_string(rest).unwrap_or_else(word))
            }
            _ => (Token::Other, 1),
        };
        let start = at;
        at += length.min(rest.len());
        Some((token, start..at))
    })
}

/// Up to and including the first `end`, or else all.
fn length_through(bytes: &[u8], end: &[u8]) -> usize {
    bytes.windows(end.len()).position(|it| it == end).map_or(bytes.len(), |at| at + end.len())
}

/// These nest.
fn block_comment(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < bytes.len() {
        match bytes[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}

/// A string or a character, with its escapes.
fn quoted(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Like `r#"text"#`.
fn raw_string(bytes: &[u8]) -> Option<usize> {
    let hashes = bytes.strip_prefix(b"r")?.iter().take_while(|it| **it == b'#').count();
    let inside = bytes[1 + hashes..].strip_prefix(b"\"")?;
    let end = [b"\"", &bytes[1..=hashes]].concat();
    Some(2 + hashes + length_through(inside, &end))
}
