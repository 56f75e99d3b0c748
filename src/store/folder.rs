//! Folders: what a listing leaves out, and making their entries survive a power cut.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The folder that holds `path`.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether the last part of `path` starts with a dot. Editors and macOS leave such files beside ours.
pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// What is in `folder` and not hidden, in order of name. Nothing, if it cannot be read.
pub(super) fn visible_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| !is_hidden(path)).collect();
    paths.sort();
    paths
}

/// Makes `folder` if it is missing. Gives the folders to flush once a file has been put in it:
/// itself, and the one above each that was made.
pub(super) fn make_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let missing = folder.ancestors().take_while(|above| !above.exists());
    let changed = [folder].into_iter().chain(missing.map(folder_of)).map(Path::to_owned).collect();
    fs::create_dir_all(folder)?;
    Ok(changed)
}

/// Puts a folder's list of names on the disk. Until then a power cut can undo a rename in it.
pub(super) fn flush_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, NotFound, PermissionDenied, Unsupported};

    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows and some network file systems cannot flush a folder. A deleted one needs none.
        Err(e) if matches!(e.kind(), PermissionDenied | InvalidInput | Unsupported | NotFound) => {
            Ok(())
        }
        result => result,
    }
}
