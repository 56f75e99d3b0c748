//! Preset files, and finding one by name.

use std::path::{Path, PathBuf};

use super::file::{check_writable, is_ron};
use super::folder::visible_in;
use super::names::{claim_free, version_1_file_stem};
use super::{Cause, Home, Overwrite, StoreError, file_stem, read_text, stem_of, write_text};
use crate::format::text::closest;
use crate::params::{BUILT_IN, Preset};

/// The largest preset file that is read or written.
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

/// Writes the whole file or none of it. A preset that could not be read back is refused.
pub fn write_preset(path: &Path, preset: &Preset, overwrite: Overwrite) -> Result<(), StoreError> {
    write_text(path, &text_for(path, preset)?, overwrite)
}

fn text_for(path: &Path, preset: &Preset) -> Result<String, StoreError> {
    let text = preset.to_ron();
    if text.len() > MAX_PRESET_BYTES {
        return Err(Cause::TooLarge(MAX_PRESET_BYTES).at(path));
    }
    Ok(text)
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
        .or_else(|| files.iter().find(|path| stem(path) == file_stem(&name)))
        .or_else(|| files.iter().find(|path| stem(path) == version_1_file_stem(&name)));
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

/// Saves `preset` as a new file in `folder`, named after it. It never replaces one.
pub fn add_preset(folder: &Path, preset: &Preset) -> Result<PathBuf, StoreError> {
    claim_free(folder, &preset.name, |path| write_preset(path, preset, Overwrite::Refuse))
}

/// Those that are directly in `folder` and not hidden, in order of name.
pub fn ron_files_in(folder: &Path) -> Vec<PathBuf> {
    visible_in(folder).into_iter().filter(|path| is_ron(path)).collect()
}

impl Home {
    /// Saves `preset` over its file. Comments and layout cannot be carried over, so a file that was
    /// written by hand is first copied to the trash. Tells whether it was.
    pub(crate) fn rewrite_preset(&self, path: &Path, preset: &Preset) -> Result<bool, StoreError> {
        let text = text_for(path, preset)?;
        check_writable(path, Overwrite::Replace)?;
        let is_as_saved =
            |text: &String| Preset::from_ron(text).is_ok_and(|old| old.to_ron() == *text);
        let is_by_hand = path.exists()
            && !read_text(path, MAX_PRESET_BYTES).is_ok_and(|text| is_as_saved(&text));
        if is_by_hand {
            self.keep_copy(path)?;
        }
        write_text(path, &text, Overwrite::Replace).map(|()| is_by_hand)
    }

    /// The user's own presets, in the order of their file names. Hidden files are left out.
    pub fn preset_files(&self) -> Vec<PathBuf> {
        ron_files_in(&self.presets())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn home_with_a_preset() -> (tempfile::TempDir, Home, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path()), folder.path().join("a.ron"));
        fs::write(&path, "(/* mine */)").unwrap();
        (folder, home, path)
    }

    #[track_caller]
    fn assert_untouched(home: &Home, path: &Path) {
        assert_eq!(fs::read_to_string(path).unwrap(), "(/* mine */)");
        assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 1);
    }

    #[test]
    fn a_preset_is_written_up_to_the_size_that_is_read_and_no_further() {
        let (_folder, home, path) = home_with_a_preset();
        let mut preset = Preset { name: "A".into(), description: "x".into(), ..Preset::default() };
        preset.description += &"x".repeat(MAX_PRESET_BYTES + 1 - preset.to_ron().len());
        let error = home.rewrite_preset(&path, &preset).unwrap_err();
        assert!(error.to_string().ends_with("larger than the limit of 1 MiB"), "{error}");
        assert!(matches!(
            add_preset(&home.presets(), &preset).unwrap_err().cause,
            Cause::TooLarge(_)
        ));
        assert_untouched(&home, &path);

        preset.description.pop();
        home.rewrite_preset(&path, &preset).unwrap();
        assert!(read_preset(&path).unwrap() == preset);
    }

    #[test]
    fn a_read_only_preset_is_not_saved_over() {
        let (_folder, home, path) = home_with_a_preset();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let error = home.rewrite_preset(&path, &Preset::default()).unwrap_err();
        assert!(error.to_string().contains("it is read-only"), "{error}");
        assert_untouched(&home, &path);
    }
}
