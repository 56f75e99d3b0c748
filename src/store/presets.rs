//! Preset files, and finding one by name.

use std::path::{Path, PathBuf};

use super::file::is_ron;
use super::{Cause, Home, Overwrite, StoreError, file_stem, read_text, stem_of, write_text};
use crate::format::text::closest;
use crate::params::{BUILT_IN, Preset};

/// The largest preset file that is read.
pub const MAX_PRESET_BYTES: usize = 1 << 20;

/// A preset without a name of its own takes its file's.
pub fn read_preset(path: &Path) -> Result<Preset, StoreError> {
    let text = read_text(path, MAX_PRESET_BYTES)?;
    let mut preset = Preset::from_ron(&text).map_err(|error| Cause::Parse(error).at(path))?;
    if preset.name.trim().is_empty() {
        preset.name = stem_of(path);
    }
    Ok(preset)
}

/// The preset that `--preset` names, with its file unless it is built in. Built-in names come
/// first, then a path, then the user's presets by file name and by the name inside.
pub fn find_preset(home: &Home, wanted: &Path) -> Result<(Preset, Option<PathBuf>), StoreError> {
    let name = wanted.to_string_lossy();
    let is_named = |preset: &Preset| preset.name.to_lowercase() == name.to_lowercase();
    let by_name = || BUILT_IN.iter().filter_map(|(id, _)| Preset::built_in(id)).find(is_named);
    if let Some(preset) = Preset::built_in(&name).or_else(by_name) {
        return Ok((preset, None));
    }
    let load = |path: &Path| Ok((read_preset(path)?, Some(path.to_owned())));
    if wanted.is_file() || is_ron(wanted) || wanted.components().count() > 1 {
        return load(wanted);
    }

    let files = home.preset_files();
    let stem = |path: &PathBuf| stem_of(path);
    let found = (files.iter().find(|path| stem(path) == name))
        .or_else(|| {
            files.iter().find(|path| read_preset(path).is_ok_and(|preset| is_named(&preset)))
        })
        .or_else(|| files.iter().find(|path| stem(path) == file_stem(&name)));
    if let Some(path) = found {
        return load(path);
    }
    let stems: Vec<_> = files.iter().map(stem).collect();
    let known: Vec<_> =
        BUILT_IN.iter().map(|(id, _)| *id).chain(stems.iter().map(String::as_str)).collect();
    let advice = match closest(&name, known.iter().copied()) {
        Some(known) => format!("did you mean `{known}`?"),
        None => format!("the presets are {}", known.join(", ")),
    };
    Err(Cause::NoSuchPreset(advice).at(wanted))
}

impl Home {
    /// Saves `preset` over its file. Comments and layout cannot be carried over, so a file that was
    /// written by hand is first copied to the trash.
    pub(crate) fn rewrite_preset(&self, path: &Path, preset: &Preset) -> Result<(), StoreError> {
        let is_as_saved =
            |text: &String| Preset::from_ron(text).is_ok_and(|old| old.to_ron() == *text);
        if path.exists() && !read_text(path, MAX_PRESET_BYTES).is_ok_and(|text| is_as_saved(&text))
        {
            self.keep_copy(path)?;
        }
        write_text(path, &preset.to_ron(), Overwrite::Replace)
    }

    /// The user's own presets, in the order of their file names.
    pub fn preset_files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.presets()).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.map(|entry| entry.path()).filter(|path| is_ron(path)).collect();
        files.sort();
        files
    }
}
