//! Scenario files, and files that may be a scenario or a replay.

use std::path::Path;

use super::file::read_text_or_clip;
use super::{Cause, Overwrite, StoreError, write_text};
use crate::format::FileKind;
use crate::replay::limits::MAX_SCENARIO_BYTES;
use crate::replay::{Replay, Scenario, Verdict};

/// What a replay's or a scenario's file gives to look at.
#[derive(Clone, Debug, PartialEq)]
pub struct Watchable {
    /// A replay as it was recorded, or a scenario as today's rules play it. That has the scenario's
    /// name and description, and always verifies.
    pub replay: Replay,
    /// For a scenario, whether it got what it expects. `None` for a replay.
    pub verdict: Option<Verdict>,
}

/// Reads a replay, a picture that carries one, or a scenario. Only a scenario is played.
pub fn read_watchable(path: &Path) -> Result<Watchable, StoreError> {
    let text = read_text_or_clip(path)?;
    if let Some(replay) = replay_in(path, &text)? {
        return Ok(Watchable { replay, verdict: None });
    }
    let scenario = Scenario::from_ron(&text).map_err(|error| Cause::Parse(error).at(path))?;
    let (replay, verdict) = scenario.play();
    Ok(Watchable { replay, verdict: Some(verdict) })
}

/// A replay and the text that it was read from, or `None` if the file is a scenario.
pub fn read_unless_scenario(path: &Path) -> Result<Option<(Replay, String)>, StoreError> {
    let text = read_text_or_clip(path)?;
    Ok(replay_in(path, &text)?.map(|replay| (replay, text)))
}

/// Tries a replay first, so that a good one is read only once.
fn replay_in(path: &Path, text: &str) -> Result<Option<Replay>, StoreError> {
    match Replay::from_ron(text) {
        Ok(replay) => Ok(Some(replay)),
        Err(_) if FileKind::of(text) == Some(FileKind::Scenario) => Ok(None),
        Err(error) => Err(Cause::Parse(error).at(path)),
    }
}

/// Writes the whole file or none of it. A scenario that could not be read back is refused.
pub fn write_scenario(
    path: &Path,
    scenario: &Scenario,
    overwrite: Overwrite,
) -> Result<(), StoreError> {
    let text = scenario.to_ron();
    if text.len() > MAX_SCENARIO_BYTES {
        return Err(Cause::TooLarge(MAX_SCENARIO_BYTES).at(path));
    }
    write_text(path, &text, overwrite)
}
