//! Replaces lists in a replay's text, and leaves every other byte as it is.

use std::ops::Range;

use ron::value::RawValue;

use super::Replay;
use super::write::List;
use crate::format::{Fields, ParseError, Source};

impl Replay {
    /// The bytes of `text` that hold the `checkpoints` list.
    pub fn results_in(text: &str) -> Result<Range<usize>, ParseError> {
        Places::in_text(text)?.of(List::Checkpoints)
    }

    /// `text`, which `old` was read from, with this replay's changes of seat, edits, inputs and
    /// checkpoints. Only the lists that differ are written anew, with the line endings of `text`.
    pub fn rewrite(&self, old: &Self, text: &str) -> Result<String, ParseError> {
        let differs = |list: &List| match *list {
            List::EarlierPlayers => self.about.earlier_players != old.about.earlier_players,
            List::Edits => self.tuning.edits() != old.tuning.edits(),
            List::Inputs(side) => self.inputs[side] != old.inputs[side],
            List::Checkpoints => self.checkpoints != old.checkpoints || self.end != old.end,
        };
        let (places, mut lists) = (Places::in_text(text)?, Vec::new());
        for list in List::ALL.into_iter().filter(differs) {
            lists.push((places.of(list)?, list));
        }
        lists.sort_by_key(|(place, _)| place.start);

        let has_crlf = text.contains("\r\n");
        let (mut out, mut copied) = (String::with_capacity(text.len()), 0);
        for (place, list) in lists {
            let rows = self.list_to_ron(list);
            out += &text[copied..place.start];
            out += &if has_crlf { rows.replace('\n', "\r\n") } else { rows };
            copied = place.end;
        }
        Ok(out + &text[copied..])
    }
}

/// Where the outermost fields of a file are.
struct Places<'a> {
    source: Source<'a>,
    fields: Fields<'a, &'a RawValue>,
}

impl<'a> Places<'a> {
    fn in_text(text: &'a str) -> Result<Self, ParseError> {
        let source = Source(text);
        Ok(Self { source, fields: source.parse(text)? })
    }

    fn of(&self, list: List) -> Result<Range<usize>, ParseError> {
        let missing = || self.source.error_at_end(format_args!("`{}` is missing", list.name()));
        let field = self.fields.0.iter().find(|(name, _)| *name == list.name());
        let value = field.ok_or_else(missing)?.1.trim().get_ron();
        let start = self.source.offset_of(value);
        Ok(start..start + value.len())
    }
}
