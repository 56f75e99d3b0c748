//! Replay files, and folders of them.

use std::path::{Path, PathBuf};

use super::file::{holds_picture, is_other_media, is_ron, read_text_or_clip};
use super::folder::is_hidden;
use super::names::claim_free;
use super::{Cause, Overwrite, StoreError, read_text, write_text};
use crate::format::FileKind;
use crate::replay::Replay;
use crate::replay::limits::MAX_BYTES;

/// Reads and checks a replay file, or the clip inside a picture, without playing it.
pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    Ok(read_replay_text(path)?.0)
}

/// A replay and the text that it was read from.
pub fn read_replay_text(path: &Path) -> Result<(Replay, String), StoreError> {
    let text = read_text_or_clip(path)?;
    let replay = Replay::from_ron(&text).map_err(|error| Cause::Parse(error).at(path))?;
    Ok((replay, text))
}

/// Writes the whole file or none of it. A replay that is empty, too large or out of order is refused.
pub fn write_replay(path: &Path, replay: &Replay, overwrite: Overwrite) -> Result<(), StoreError> {
    if replay.ticks() == 0 {
        return Err(Cause::Unplayed.at(path));
    }
    if !replay.is_in_order() {
        return Err(Cause::OutOfOrder.at(path));
    }
    let text = replay.to_ron();
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge(MAX_BYTES).at(path));
    }
    write_text(path, &text, overwrite)
}

/// Whether a file that may be either is meant as a replay or a scenario, and not as a preset.
pub(crate) fn looks_like_replay(path: &Path) -> Result<bool, StoreError> {
    if holds_picture(path) || is_other_media(path) {
        return Ok(true);
    }
    match read_text(path, super::MAX_PRESET_BYTES) {
        Err(StoreError { cause: Cause::TooLarge(_), .. }) => Ok(true),
        text => Ok(matches!(FileKind::of(&text?), Some(FileKind::Replay | FileKind::Scenario))),
    }
}

/// Saves a match in `folder` as a new file, named after the match or else after when it began.
pub fn save_recording(folder: &Path, replay: &Replay) -> Result<PathBuf, StoreError> {
    let began =
        replay.about.recorded.map(|time| time.to_zoned_datetime(jiff::tz::TimeZone::system()));
    let name = match (began, &replay.about.name) {
        (Some(began), name) if name.is_empty() => began.strftime("%Y-%m-%d_%H-%M-%S").to_string(),
        (_, name) => name.clone(),
    };
    claim_free(folder, &name, |path| write_replay(path, replay, Overwrite::Refuse))
}

/// `path` itself if it is not a folder, or else every `.ron` file below it, in order of name.
/// Hidden files and folders below it are skipped. A folder that cannot be read is an error in the
/// list, so that it cannot go unnoticed.
pub fn find_replays(path: &Path) -> Vec<Result<PathBuf, StoreError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()))
        .filter_map(|entry| match entry {
            Ok(entry) if !entry.file_type().is_dir() && is_ron(entry.path()) => {
                Some(Ok(entry.into_path()))
            }
            Ok(_) => None,
            // A link back into the folder leads only to files that are found anyway.
            Err(error) if error.loop_ancestor().is_some() => None,
            // A link to nowhere comes as an error, which the filter above does not see.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => None,
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                (is_ron(&place) || place.is_dir())
                    .then(|| Err(Cause::Read(error.into()).at(&place)))
            }
        })
        .collect()
}
