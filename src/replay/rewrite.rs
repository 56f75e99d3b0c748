//! Replaces lists in a replay's text, and leaves every other byte as it is.

use std::ops::Range;

use super::Replay;
use super::places::lists_in;
use super::write::List;
use crate::format::{ParseError, Source};

impl Replay {
    /// The bytes of `text`, a replay that can be read, that hold the `checkpoints` list.
    pub fn results_in(text: &str) -> Result<Range<usize>, ParseError> {
        place_of(List::Checkpoints, &lists_in(text), text)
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
        let (places, mut lists) = (lists_in(text), Vec::new());
        for list in List::ALL.into_iter().filter(differs) {
            lists.push((place_of(list, &places, text)?, list));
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

/// Where `list` is among the `places` of `text`.
fn place_of(
    list: List,
    places: &[(&str, Range<usize>)],
    text: &str,
) -> Result<Range<usize>, ParseError> {
    let missing = || Source(text).error_at_end(format_args!("`{}` is missing", list.name()));
    let (_, place) = places.iter().find(|(name, _)| *name == list.name()).ok_or_else(missing)?;
    Ok(place.clone())
}
