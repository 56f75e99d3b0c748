//! Reads a replay, and refuses whatever no recording could have written.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::limits::MAX_EDITS;
use super::rows::{FileTick, Row};
use super::{About, Checkpoint, Edit, FORMAT_VERSION, InputStream, Origin, Replay, Tuning};
use crate::params::grouped::{Changes, Group};
use crate::params::source::{Fields, Source, Version, given_twice};
use crate::params::{Param, Params, ParseError, Players, Preset};
use crate::sim::{Input, State, Tick};

#[derive(Deserialize)]
#[serde(rename = "", deny_unknown_fields)]
struct File<'a> {
    #[serde(rename = "version")]
    _version: Version<FORMAT_VERSION>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    description: String,
    recorded: Option<jiff::Timestamp>,
    #[serde(default)]
    preset: String,
    players: Players,
    source: Option<Origin>,
    seed: u64,
    #[serde(borrow)]
    params: Fields<'a, Group<'a>>,
    #[serde(borrow)]
    start: Option<&'a RawValue>,
    #[serde(borrow)]
    edits: Gathered<EditRows<'a>>,
    left: Gathered<Moves>,
    right: Gathered<Moves>,
    checkpoints: Gathered<Results>,
}

impl Replay {
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        let replay = Self::from_ron_of_any_length(text)?;
        if replay.ticks() == 0 {
            return Err(Source(text)
                .error_at_end("the replay ends at tick 0, so it holds nothing to check"));
        }
        Ok(replay)
    }

    /// The bytes of `text` that hold the `checkpoints` list, so that it alone can be rewritten.
    pub fn results_in(text: &str) -> Result<Range<usize>, ParseError> {
        let source = Source(text);
        let Fields::<&RawValue>(fields) = source.parse(text)?;
        let list = fields.iter().find(|(name, _)| *name == "checkpoints");
        let (_, list) = list.ok_or_else(|| source.error_at_end("`checkpoints` is missing"))?;
        let list = list.trim().get_ron();
        let start = source.offset_of(list);
        Ok(start..start + list.len())
    }

    pub(super) fn from_ron_of_any_length(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let file: File<'_> = source.parse(text).map_err(|error| match is_preset(text) {
            true => source.error(text, "this is a preset, not a replay; give it to --preset"),
            false => error,
        })?;
        let Results { checkpoints, end } = file.checkpoints.0;
        let end = end.ok_or_else(|| {
            source.error_at_end(
                "the replay has lost its checkpoints: the list must close with an `End` row",
            )
        })?;
        let mut tuning = Tuning::new(read_params(source, file.params)?);
        file.edits.0.add_to(&mut tuning, source)?;
        let mut replay = Self {
            about: About {
                name: file.name,
                description: file.description,
                recorded: file.recorded,
                preset: file.preset,
                players: file.players,
                source: file.source,
            },
            seed: file.seed,
            tuning,
            start: None,
            inputs: [file.left.0.stream, file.right.0.stream],
            checkpoints,
            end,
        };
        if let Some(text) = file.start.map(|row| row.trim().get_ron()) {
            let row: Row = source.parse(text)?;
            replay.start = Some(row.state);
            let is_bare = row.state.tick == 0 && row.events.is_empty() && !row.is_end;
            if !is_bare || row.state.is_over() || *replay.opening().state() != row.state {
                let message =
                    "`start` must be at tick 0, with no events, and in play inside the court";
                return Err(source.error(text, message));
            }
        }
        if replay.input_ticks() > end.tick && !end.is_over() {
            return Err(source.error_at_end(format_args!(
                "the checkpoints are cut short: they end at tick {}, but inputs or edits go on to {}",
                end.tick,
                replay.input_ticks()
            )));
        }
        Ok(replay)
    }
}

fn is_preset(text: &str) -> bool {
    const LONGEST: usize = 1 << 20;
    text.len() < LONGEST && Preset::from_ron(text).is_ok()
}

fn read_params<'a>(
    source: Source<'a>,
    groups: Fields<'a, Group<'a>>,
) -> Result<Params, ParseError> {
    let (mut changes, mut seen) = (Changes::new(source), Vec::new());
    for (name, fields) in groups.0 {
        if seen.contains(&name) {
            return Err(source.error(name, given_twice(name)));
        }
        seen.push(name);
        changes.read_group(changes.group(name, &[])?, fields)?;
    }
    changes.apply()
}

/// A list that checks each item as it is read, so that a refusal has that item's line.
pub(super) trait Gather<'de>: Default {
    type Item: Deserialize<'de>;

    fn add(&mut self, item: Self::Item) -> Result<(), String>;
}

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
                while let Some(item) = items.next_element()? {
                    list.add(item).map_err(de::Error::custom)?;
                }
                Ok(list)
            }
        }

        deserializer.deserialize_seq(Items(PhantomData)).map(Gathered)
    }
}

fn out_of_order(what: &str, tick: Tick) -> String {
    format!("the {what} at tick {tick} is out of order; ticks must rise")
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
    pub fn add_to(self, tuning: &mut Tuning, source: Source<'a>) -> Result<(), ParseError> {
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
            let changes = changes.into_list();
            tuning.push(Edit { tick, changes }).map_err(|error| source.error(first_name, error))?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct Results {
    checkpoints: Vec<Checkpoint>,
    end: Option<State>,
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
