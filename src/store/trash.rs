//! Moving and deleting the user's files so that none is ever lost.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::folder::{flush_folder, folder_of, make_folder};
use super::names::claim_free;
use super::{Cause, Home, StoreError, file_stem};

/// A deleted file. It stays in the trash folder until the user empties that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    pub was: PathBuf,
    now: PathBuf,
}

impl Trashed {
    /// Puts the file back, under a numbered name if its own has been taken since.
    pub fn restore(&self) -> Result<PathBuf, StoreError> {
        match move_file(&self.now, &self.was) {
            Err(StoreError { cause: Cause::Exists, .. }) => {
                claim_free(folder_of(&self.was), &stem_of(&self.was), |to| move_file(&self.now, to))
            }
            result => result.map(|()| self.was.clone()),
        }
    }
}

impl Home {
    pub(crate) fn delete(&self, path: &Path) -> Result<Trashed, StoreError> {
        let now = self.claim_in_trash(path, move_file)?;
        Ok(Trashed { was: path.to_owned(), now })
    }

    /// Keeps a copy in the trash of a file that is about to be rewritten.
    pub(super) fn keep_copy(&self, path: &Path) -> Result<PathBuf, StoreError> {
        self.claim_in_trash(path, copy_file)
    }

    fn claim_in_trash(
        &self,
        path: &Path,
        put: fn(&Path, &Path) -> Result<(), StoreError>,
    ) -> Result<PathBuf, StoreError> {
        claim_free(&self.trash(), &stem_of(path), |to| put(path, to))
    }
}

/// Gives a file a new name in its folder, unless another file has that name.
pub fn rename_file(path: &Path, name: &str) -> Result<PathBuf, StoreError> {
    let to = path.with_file_name(format!("{}.ron", file_stem(name)));
    if to != path {
        move_file(path, &to)?;
    }
    Ok(to)
}

/// A file's name without its extension.
pub fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A copy and a removal, because a rename would replace `to` and cannot cross disks.
pub(super) fn move_file(from: &Path, to: &Path) -> Result<(), StoreError> {
    copy_file(from, to)?;
    fs::remove_file(from).map_err(|error| {
        let _ = fs::remove_file(to);
        Cause::Write(error).at(from)
    })
}

/// The copy has the same mode and time, and is on the disk when this returns.
fn copy_file(from: &Path, to: &Path) -> Result<(), StoreError> {
    if !from.is_file() {
        return Err(Cause::Read(io::ErrorKind::NotFound.into()).at(from));
    }
    let mut source = File::open(from).map_err(|error| Cause::Read(error).at(from))?;
    let changed_folders = make_folder(folder_of(to)).map_err(|error| Cause::Write(error).at(to))?;
    let mut copy = File::create_new(to).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Cause::Exists.at(to),
        _ => Cause::Write(error).at(to),
    })?;
    let mut fill = || {
        let original = source.metadata()?;
        // A disk without modes, such as FAT, refuses this. The file can still be moved there.
        let _ = copy.set_permissions(original.permissions());
        io::copy(&mut source, &mut copy)?;
        copy.set_modified(original.modified()?)?;
        copy.sync_all()?;
        changed_folders.iter().try_for_each(|folder| flush_folder(folder))
    };
    fill().map_err(|error| {
        let _ = fs::remove_file(to);
        Cause::Write(error).at(to)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_file_keeps_its_mode_in_the_trash_on_the_way_back_and_under_a_new_name() {
        let mode_of = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        for mode in [0o600, 0o444, 0o666] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("a.ron");
            fs::write(&path, "()").unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();

            let trashed = Home::at(folder.path()).delete(&path).unwrap();
            assert_eq!(mode_of(&trashed.now), mode);
            assert_eq!(mode_of(&trashed.restore().unwrap()), mode);
            assert_eq!(mode_of(&rename_file(&path, "b").unwrap()), mode);
        }
    }
}
