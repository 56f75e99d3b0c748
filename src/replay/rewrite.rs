//! Replaces lists in a replay's text, and leaves every other byte as it is.

use std::ops::Range;

use super::Replay;
use super::places::{Field, comments_in, fields_in};
use super::write::{List, NEW_ROW};
use crate::format::{FORMAT_VERSION, ParseError, Source};

/// Text that takes the place of some bytes.
type Replacement = (Range<usize>, String);

impl Replay {
    /// The bytes of `text`, a replay that can be read, that hold the `checkpoints` list.
    pub fn results_in(text: &str) -> Result<Range<usize>, ParseError> {
        Ok(field(List::Checkpoints.name(), &fields_in(text), text)?.value.clone())
    }

    /// `text`, which `old` was read from, with this replay's changes of seat, notes, edits, inputs
    /// and checkpoints. Only the lists that differ are written anew, with the line endings of `text`.
    pub fn rewrite(&self, old: &Self, text: &str) -> Result<String, ParseError> {
        let differs = |list: &List| match *list {
            List::EarlierPlayers => self.about.earlier_players != old.about.earlier_players,
            List::Notes => self.about.notes != old.about.notes,
            List::Edits => self.tuning.edits() != old.tuning.edits(),
            List::Inputs(side) => self.inputs[side] != old.inputs[side],
            List::Checkpoints => self.checkpoints != old.checkpoints || self.end != old.end,
        };
        let (fields, mut replacements) = (fields_in(text), Vec::new());
        for list in List::ALL.into_iter().filter(differs) {
            if let List::Notes = list {
                replacements.push(self.notes_in(&fields, text)?);
                // An earlier version has no notes.
                let version = field("version", &fields, text)?.value.clone();
                replacements.push((version, FORMAT_VERSION.to_string()));
            } else {
                let place = field(list.name(), &fields, text)?.value.clone();
                replacements.push((place, self.list_to_ron(list)));
            }
        }
        replacements.sort_by_key(|(place, _)| place.start);

        let has_crlf = text.contains("\r\n");
        let (mut out, mut copied) = (String::with_capacity(text.len()), 0);
        for (place, new) in replacements {
            out += &text[copied..place.start];
            out += &if has_crlf { new.replace('\n', "\r\n") } else { new };
            copied = place.end;
        }
        Ok(out + &text[copied..])
    }

    /// What gives `text` this replay's notes. The field comes with the first note and goes with the
    /// last, and comments in the list move to its top.
    fn notes_in(&self, fields: &[Field<'_>], text: &str) -> Result<Replacement, ParseError> {
        let (name, rows) = (List::Notes.name(), self.list_to_ron(List::Notes));
        let Some(index) = fields.iter().position(|field| field.name == name) else {
            let seed = field("seed", fields, text)?.start;
            return Ok((seed..seed, format!("{name}: {rows},\n    ")));
        };
        let notes = &fields[index];
        if let Some(next) = fields.get(index + 1)
            && self.about.notes.is_empty()
            && comments_in(&text[notes.start..next.start]).next().is_none()
        {
            return Ok((notes.start..next.start, String::new()));
        }
        let mut list = "[".to_owned();
        for comment in comments_in(&text[notes.value.clone()]) {
            list += NEW_ROW;
            list += &comment.replace("\r\n", "\n");
        }
        list += if self.about.notes.is_empty() { "\n    ]" } else { &rows[1..] };
        Ok((notes.value.clone(), list))
    }
}

/// The one called `name` among the `fields` of `text`.
fn field<'a>(name: &str, fields: &'a [Field<'a>], text: &str) -> Result<&'a Field<'a>, ParseError> {
    let missing = || Source(text).error_at_end(format_args!("`{name}` is missing"));
    fields.iter().find(|field| field.name == name).ok_or_else(missing)
}
