//! Profile files, and finding one by name.

use std::path::{Path, PathBuf};

use super::file::is_ron;
use super::presets::ron_files_in;
use super::{Cause, Home, Overwrite, StoreError, file_stem, read_text, stem_of, write_text};
use crate::params::{NamedProfile, READY_MADE};

/// The largest profile file that is read or written.
pub const MAX_PROFILE_BYTES: usize = 1 << 20;

/// A profile without a name of its own takes its file's.
pub fn read_profile(path: &Path) -> Result<NamedProfile, StoreError> {
    let text = read_text(path, MAX_PROFILE_BYTES)?;
    let mut named = NamedProfile::from_ron(&text).map_err(|error| Cause::Parse(error).at(path))?;
    if named.name.trim().is_empty() {
        named.name = stem_of(path);
    }
    Ok(named)
}

/// Writes the whole file or none of it. A profile that could not be read back is refused.
pub fn write_profile(
    path: &Path,
    profile: &NamedProfile,
    overwrite: Overwrite,
) -> Result<(), StoreError> {
    let text = profile.to_ron();
    if text.len() > MAX_PROFILE_BYTES {
        return Err(Cause::TooLarge(MAX_PROFILE_BYTES).at(path));
    }
    write_text(path, &text, overwrite)
}

/// The profile that `wanted` names, or `None` if it is a name that nothing has. Ready-made names
/// come first, then a path, then the user's profiles by file name and by the name inside.
pub fn find_profile(home: &Home, wanted: &Path) -> Result<Option<NamedProfile>, StoreError> {
    let name = wanted.to_string_lossy();
    if let Some(profile) = NamedProfile::ready_made(&name) {
        return Ok(Some(profile));
    }
    if wanted.is_file() || is_ron(wanted) || wanted.components().count() > 1 {
        return read_profile(wanted).map(Some);
    }
    let files = home.profile_files();
    let is_named = |it: NamedProfile| it.name.to_lowercase() == name.to_lowercase();
    let found = (files.iter().find(|path| stem_of(path) == name))
        .or_else(|| files.iter().find(|path| read_profile(path).is_ok_and(is_named)))
        .or_else(|| files.iter().find(|path| stem_of(path) == file_stem(&name)));
    found.map(|path| read_profile(path)).transpose()
}

impl Home {
    /// The folder of the user's profiles.
    pub fn profiles(&self) -> PathBuf {
        self.folder().join("profiles")
    }

    /// The profiles that the user has saved, and then those that the window has learnt.
    pub fn profile_files(&self) -> Vec<PathBuf> {
        [self.saved_profile_files(), ron_files_in(&self.learnt_profiles())].concat()
    }

    /// In the order of their file names. Hidden files are left out.
    pub(crate) fn saved_profile_files(&self) -> Vec<PathBuf> {
        ron_files_in(&self.profiles())
    }

    /// Apart, so that the window never writes over a profile of the user's own.
    fn learnt_profiles(&self) -> PathBuf {
        self.profiles().join("learnt")
    }

    fn learnt_profile(&self, name: &str) -> PathBuf {
        self.learnt_profiles().join(format!("{}.ron", file_stem(name)))
    }

    /// Keeps a profile that the window has learnt, in place of any earlier one of that name.
    pub(crate) fn keep_learnt_profile(&self, profile: &NamedProfile) -> Result<(), StoreError> {
        let path = self.learnt_profile(&profile.name);
        if read_profile(&path).is_ok_and(|old| old == *profile) {
            return Ok(());
        }
        write_profile(&path, profile, Overwrite::Replace)
    }

    pub(crate) fn remove_learnt_profile(&self, name: &str) -> Result<(), StoreError> {
        let path = self.learnt_profile(name);
        if !path.exists() {
            return Ok(());
        }
        std::fs::remove_file(&path).map_err(|error| Cause::Write(error).at(&path))
    }

    /// A name by which [`find_profile`] finds each ready-made and each saved profile.
    pub fn profile_names(&self) -> Vec<String> {
        let saved = self.profile_files().into_iter().map(|path| stem_of(&path));
        READY_MADE.iter().map(|(id, _)| (*id).to_owned()).chain(saved).collect()
    }
}
