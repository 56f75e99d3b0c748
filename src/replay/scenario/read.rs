//! Reads a scenario. People type these, so each slip is refused with its place and cause.

use ron::value::RawValue;

use super::expected::Expected;
use super::model::Scenario;
use super::named::{Named, read_whole};
use super::start;
use crate::format::text::unknown;
use crate::format::{ParseError, Source, Version};
use crate::params::{Param, Params, Side};
use crate::replay::Replay;
use crate::replay::limits::{MAX_SCENARIO_BYTES, MAX_SCENARIO_TICKS};
use crate::replay::lists::{EditRows, Gathered, Moves};
use crate::replay::read::read_params;
use crate::sim::Tick;

const KNOWN: &[&str] = &[
    "version",
    "name",
    "description",
    "seed",
    "params",
    "start",
    "edits",
    "left",
    "right",
    "ticks",
    "expect",
];

impl Scenario {
    /// Reads a scenario file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        if text.len() > MAX_SCENARIO_BYTES {
            let limit = MAX_SCENARIO_BYTES >> 20;
            return Err(source.error(text, format!("a scenario may take at most {limit} MiB")));
        }
        let fields = Named::read(source, text)?;
        // A newer version explains whatever else is unknown, so it is read first.
        if let Some(version) = fields.get("version") {
            source.parse::<Version>(version)?;
        }
        if let Some(name) = fields.stranger(KNOWN) {
            return Err(source.error(name, unknown_field(name)));
        }
        let words = |name| fields.get(name).map_or(Ok(String::new()), |text| source.parse(text));
        let (name, description) = (words("name")?, words("description")?);
        let setup = read_setup(source, &fields)?;
        let items: Vec<&RawValue> = source.parse(fields.get("expect").ok_or_else(|| {
            source.error_at_end("`expect` is missing; list the events, like `expect: [HitLeft]`")
        })?)?;
        let expect = items.into_iter().map(|item| Expected::read(source, item));
        Ok(Self { name, description, setup, expect: expect.collect::<Result<_, _>>()? })
    }
}

fn unknown_field(name: &str) -> String {
    if Param::groups().any(|group| group[0].group() == name) {
        let other = if name == "ball" { "; its place goes in `start`" } else { "" };
        return format!("parameters go in `params`, like `params: ({name}: (...))`{other}");
    }
    unknown("field", name, KNOWN)
}

fn read_setup<'a>(source: Source<'a>, fields: &Named<'a>) -> Result<Replay, ParseError> {
    let params = match fields.get("params") {
        Some(text) => read_params(source, source.parse(text)?)?,
        None => Params::default(),
    };
    let seed = fields.get("seed").map_or(Ok(0), |text| source.parse(text))?;
    let mut setup = Replay::unplayed(params.clone(), seed);
    setup.start = Some(match fields.get("start") {
        Some(text) => start::read(source, text, &params)?,
        None => start::fresh(&params),
    });
    let ticks = fields.get("ticks").ok_or_else(|| {
        source.error_at_end(
            "`ticks` is missing; say how long to play, like `ticks: 120` for a second",
        )
    })?;
    let ticks = read_whole(source, "ticks", ticks, 1..=MAX_SCENARIO_TICKS)?;
    setup.end.tick = ticks;

    let check_in_time = |list: &str, what: &str, last: Option<Tick>| match last {
        Some(tick) if tick >= ticks => Err(source.error(
            list,
            format!("the {what} at tick {tick} would never act, because `ticks` is {ticks}"),
        )),
        _ => Ok(()),
    };
    if let Some(text) = fields.get("edits") {
        source.parse::<Gathered<EditRows<'_>>>(text)?.0.add_to(&mut setup.tuning, source)?;
        check_in_time(text, "edit", setup.tuning.edits().last().map(|edit| edit.tick))?;
    }
    for side in Side::BOTH {
        if let Some(text) = fields.get(side.name()) {
            let stream = source.parse::<Gathered<Moves>>(text)?.0.stream;
            check_in_time(text, "input", stream.changes().last().map(|(tick, _)| *tick))?;
            setup.inputs[side] = stream;
        }
    }
    Ok(setup)
}
