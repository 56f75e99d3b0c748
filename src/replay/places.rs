//! Finds a replay's lists in its text.
//!
//! `ron` can tell where a value is, as a `RawValue`, but that takes five times as long as reading
//! the whole replay. The text is known to be good RON, so counting brackets is enough.

use std::ops::Range;

/// The name of each outermost field that holds a list, and its bytes from `[` to `]`.
pub(super) fn lists_in(text: &str) -> Vec<(&str, Range<usize>)> {
    let (bytes, mut lists) = (text.as_bytes(), Vec::new());
    let (mut at, mut depth, mut name, mut start) = (0, 0_usize, "", 0);
    while let Some(&byte) = bytes.get(at) {
        let rest = &bytes[at..];
        at += match byte {
            b'(' | b'[' => {
                if depth == 1 {
                    start = at;
                }
                depth += 1;
                1
            }
            b')' | b']' => {
                depth = depth.saturating_sub(1);
                if depth == 1 && byte == b']' {
                    lists.push((name, start..at + 1));
                }
                1
            }
            b'/' if rest.starts_with(b"//") => length_through(rest, b"\n"),
            b'/' => block_comment(rest),
            b'"' | b'\'' => quoted(rest),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let is_in_word = |it: &&u8| it.is_ascii_alphanumeric() || **it == b'_';
                let length = rest.iter().take_while(is_in_word).count();
                if depth == 1 {
                    name = &text[at..at + length];
                }
                raw_string(rest).unwrap_or(length)
            }
            _ => 1,
        };
    }
    lists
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
