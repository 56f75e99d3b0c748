//! Reads a replay, and refuses whatever no recording could have written.

use ron::value::RawValue;
use serde::Deserialize;

use super::limits::MOST_RETURNS_AT_START;
use super::lists::{EditRows, Gathered, Moves, Results};
use super::rows::Row;
use super::{About, EarlierLineup, Lineup, Notes, Origin, ParamTimeline, PersonNumber, Replay};
use crate::format::text::given_twice;
use crate::format::{Fields, FileKind, ParseError, Source, Version};
use crate::params::Params;
use crate::params::grouped::{Changes, Group};
use crate::sim::Phase;

#[derive(Deserialize)]
#[serde(rename = "", deny_unknown_fields)]
struct File<'a> {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(default)]
    name: String,
    #[serde(default)]
    description: String,
    recorded: Option<jiff::Timestamp>,
    #[serde(default)]
    preset: String,
    players: Lineup,
    #[serde(default)]
    earlier_players: Vec<EarlierLineup>,
    #[serde(default)]
    persons: [PersonNumber; 2],
    #[serde(default)]
    slowed: bool,
    source: Option<Origin>,
    #[serde(default)]
    notes: Gathered<Notes>,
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
    /// Reads a replay file's text.
    pub fn from_ron(text: &str) -> Result<Self, ParseError> {
        let replay = Self::from_ron_of_any_length(text)?;
        if replay.ticks() == 0 {
            return Err(Source(text)
                .error_at_end("the replay ends at tick 0, so it holds nothing to check"));
        }
        Ok(replay)
    }

    pub(super) fn from_ron_of_any_length(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let file: File<'_> = source.parse(text).map_err(|error| match FileKind::of(text) {
            Some(FileKind::Preset) => {
                source.error(text, "this is a preset, not a replay; give it to --preset")
            }
            Some(FileKind::Profile) => {
                source.error(text, "this is a profile, not a replay; give it to --left or --right")
            }
            Some(FileKind::Scenario) => {
                source.error(text, "this is a scenario, not a replay; it has no checkpoints")
            }
            _ => error,
        })?;
        let Results { checkpoints, end } = file.checkpoints.0;
        let end = end.ok_or_else(|| {
            source.error_at_end(
                "the replay has lost its checkpoints: the list must close with an `End` row",
            )
        })?;
        let mut tuning = ParamTimeline::new(read_params(source, file.params)?);
        file.edits.0.add_to(&mut tuning, source)?;
        let mut replay = Self {
            about: About {
                name: file.name,
                description: file.description,
                recorded: file.recorded,
                preset: file.preset,
                players: file.players,
                earlier_players: file.earlier_players,
                persons: file.persons,
                slowed: file.slowed,
                source: file.source,
                notes: file.notes.0,
            },
            seed: file.seed,
            tuning,
            start: None,
            inputs: [file.left.0.stream, file.right.0.stream],
            checkpoints,
            end,
        };
        replay.about.notes.end_at(end.tick);
        if let Some(text) = file.start.map(|row| row.trim().get_ron()) {
            let row: Row = source.parse(text)?;
            replay.start = Some(row.state);
            let is_bare = row.state.tick == 0 && row.events.is_empty() && !row.is_end;
            // One that today's court has no room for is moved into it when it is played.
            if !is_bare || row.state.is_over() {
                let message = "`start` must be at tick 0, with no events, and in play";
                return Err(source.error(text, message));
            }
            if let Phase::Rally { returns: MOST_RETURNS_AT_START.. } = row.state.phase {
                let message =
                    format!("`start` must have fewer than {MOST_RETURNS_AT_START} returns");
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

pub(super) fn read_params<'a>(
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
