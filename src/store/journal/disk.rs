use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::replay::limits::MAX_BYTES;
use crate::store::folder::flush_folder;

/// What differs from one file system to the next. Tests put others in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disk {
    pub try_lock: fn(&File) -> Result<(), TryLockError>,
    pub flush_file: fn(&File) -> io::Result<()>,
    pub flush_folder: fn(&Path) -> io::Result<()>,
    /// The longest journal that is written or read.
    pub max_bytes: usize,
}

impl Disk {
    pub const REAL: Self = Self {
        try_lock: File::try_lock,
        flush_file: File::sync_data,
        flush_folder,
        // Quoting a replay, for the first line, at most doubles it.
        max_bytes: 2 * MAX_BYTES,
    };
}
