//! A replay's lists of notes, inputs, edits and checkpoints, checked as they are read.

use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::limits::MAX_EDITS;
use super::rows::{FileTick, Row};
use super::{Checkpoint, Edit, InputStream, Note, Notes, ParamTimeline};
use crate::format::{ParseError, Source};
use crate::params::Param;
use crate::params::grouped::Changes;
use crate::sim::{Input, State, Tick};

/// A list that checks each item as it is read, so that a refusal has that item's line.
pub(super) trait Gather<'de>: Default {
    type Item: Deserialize<'de>;

    fn add(&mut self, item: Self::Item) -> Result<(), String>;
}

#[derive(Default)]
pub(super) struct Gathered<G>(pub G);

impl<'de, G: Gather<'de>> Deserialize<'de> for Gathered<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<G>(PhantomData<G>);

        impl<'de, G: Gather<'de>> Visitor<'de> for Items<G> {
            type Value = G;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<G, A::Error> {
                let mut list = G::default();
                while items.next_element_seed(AddTo(&mut list))?.is_some() {}
                Ok(list)
            }
        }

        deserializer.deserialize_seq(Items(PhantomData)).map(Gathered)
    }
}

/// Adds an item while the parser is still at it, and not yet past its comma and on the next line.
struct AddTo<'a, G>(&'a mut G);

impl<'de, G: Gather<'de>> DeserializeSeed<'de> for AddTo<'_, G> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.0.add(G::Item::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn out_of_order(what: &str, tick: Tick) -> String {
    format!("the {what} at tick {tick} is out of order; ticks must rise")
}

#[derive(Deserialize)]
#[serde(rename = "", deny_unknown_fields)]
pub(super) struct NoteRow {
    tick: FileTick,
    text: String,
}

impl Gather<'_> for Notes {
    type Item = NoteRow;

    fn add(&mut self, NoteRow { tick, text }: NoteRow) -> Result<(), String> {
        Self::add(self, Note { tick: tick.0, text }).map_err(|error| error.to_string())
    }
}

#[derive(Deserialize)]
pub(super) enum Move {
    Stay(FileTick),
    Up(FileTick),
    Down(FileTick),
    To(FileTick, u16),
    Glide(FileTick, u16, u16),
    /// One `To` for each tick from this one.
    Track(FileTick, Vec<u16>),
}

#[derive(Default)]
pub(super) struct Moves {
    pub stream: InputStream,
    next_free: Tick,
}

impl Moves {
    fn hold(&mut self, tick: Tick, input: Input) -> Result<(), String> {
        if tick < self.next_free {
            return Err(out_of_order("input", tick));
        }
        self.next_free = FileTick::try_from(u64::from(tick) + 1)?.0;
        self.stream.push(tick, input);
        Ok(())
    }
}

impl Gather<'_> for Moves {
    type Item = Move;

    fn add(&mut self, item: Move) -> Result<(), String> {
        match item {
            Move::Stay(tick) => self.hold(tick.0, Input::Stay),
            Move::Up(tick) => self.hold(tick.0, Input::Up),
            Move::Down(tick) => self.hold(tick.0, Input::Down),
            Move::To(tick, y) => self.hold(tick.0, Input::To(y)),
            Move::Glide(tick, y, px_per_second) => {
                self.hold(tick.0, Input::Glide { y, px_per_second })
            }
            Move::Track(first, heights) => {
                (first.0..).zip(heights).try_for_each(|(tick, y)| self.hold(tick, Input::To(y)))
            }
        }
    }
}

#[derive(Default)]
pub(super) struct EditRows<'a>(Vec<(Tick, &'a str, &'a RawValue)>);

impl<'de: 'a, 'a> Gather<'de> for EditRows<'a> {
    type Item = (FileTick, &'a str, &'a RawValue);

    fn add(&mut self, (FileTick(tick), name, value): Self::Item) -> Result<(), String> {
        FileTick::try_from(u64::from(tick) + 1)?;
        if self.0.last().is_some_and(|(last, ..)| *last > tick) {
            return Err(out_of_order("edit", tick));
        }
        if self.0.len() == MAX_EDITS {
            return Err(format!("the edits go past the limit of {MAX_EDITS}"));
        }
        self.0.push((tick, name, value));
        Ok(())
    }
}

impl<'a> EditRows<'a> {
    /// Rows of one tick are one edit, so that values which only fit together can change together.
    pub fn add_to(self, tuning: &mut ParamTimeline, source: Source<'a>) -> Result<(), ParseError> {
        for rows in self.0.chunk_by(|a, b| a.0 == b.0) {
            let (tick, first_name, _) = rows[0];
            if tuning.edits().last().is_some_and(|last| last.tick >= tick) {
                return Err(source.error(first_name, out_of_order("edit", tick)));
            }
            let mut changes = Changes::new(source);
            for &(_, name, value) in rows {
                let param: Param = name.parse().map_err(|error| source.error(name, error))?;
                changes.read(param, name, value)?;
            }
            let edit = Edit { tick, changes: changes.list().to_vec() };
            tuning.push(edit).map_err(|error| changes.blame(&error))?;
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub checkpoints: Vec<Checkpoint>,
    pub end: Option<State>,
}

impl Gather<'_> for Results {
    type Item = Row;

    fn add(&mut self, Row { events, is_end, state }: Row) -> Result<(), String> {
        let last = self.checkpoints.last().map_or(0, |checkpoint| checkpoint.state.tick);
        if self.end.is_some() {
            return Err(format!("the checkpoint at tick {} comes after the `End` row", state.tick));
        }
        if state.tick < last + Tick::from(!is_end) {
            return Err(out_of_order("checkpoint", state.tick));
        }
        match (is_end, events.is_empty()) {
            (true, _) => self.end = Some(state),
            (false, true) => {
                return Err(format!("the checkpoint at tick {} has no event", state.tick));
            }
            (false, false) => self.checkpoints.push(Checkpoint { events, state }),
        }
        Ok(())
    }
}
