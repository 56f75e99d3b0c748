//! Whether the window that writes a journal is still open.
//!
//! The window holds a lock, which the system releases however its process ends. For file systems
//! without locks, the journal's name says which process writes it, and that process keeps its time
//! fresh. Taking a live journal by mistake costs only a second copy: its window makes it again.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use super::disk::Disk;
use crate::store::stem_of;

pub(super) const EXTENSION: &str = "journal";
/// How often a journal without a lock has its time set.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(2);
/// A journal whose time is further off than this has no window. It allows for clocks that differ.
const SILENCE: Duration = Duration::from_secs(20);

/// The process that writes a journal.
pub(super) struct Owner {
    pub has_lock: bool,
    /// Tells one run of one machine from all others. Empty where the system does not say.
    pub boot: String,
    pub process: u32,
}

impl Owner {
    pub fn this_process(has_lock: bool) -> Self {
        Self { has_lock, boot: this_boot(), process: std::process::id() }
    }

    /// Like `match_locked_3f2a91c0_4711_UNIQUE.journal`.
    pub fn file_name(&self, unique: &str) -> String {
        let lock = if self.has_lock { "locked" } else { "unlocked" };
        format!("match_{lock}_{}_{}_{unique}.{EXTENSION}", self.boot, self.process)
    }

    fn named_in(path: &Path) -> Option<Self> {
        let stem = stem_of(path);
        let ["match", lock, boot, process, _] = stem.split('_').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            has_lock: lock == "locked",
            boot: boot.to_owned(),
            process: process.parse().ok()?,
        })
    }

    fn is_writing(&self, path: &Path) -> bool {
        if self.boot.is_empty() || self.boot != this_boot() {
            return is_fresh(path);
        }
        // That the process exists is not enough: its number may have gone to another.
        let descriptors = fs::read_dir(format!("/proc/{}/fd", self.process));
        let open = descriptors.into_iter().flatten().flatten();
        let mut files = open.filter_map(|descriptor| fs::read_link(descriptor.path()).ok());
        files.any(|file| file.file_name() == path.file_name())
    }
}

/// Opens the journal at `path`, unless a window still writes it. Where there are locks, the file
/// holds one, so that two windows cannot both recover it.
pub(super) fn claim(disk: Disk, path: &Path) -> io::Result<Option<File>> {
    let owner = Owner::named_in(path);
    // Asked first, because this process may be the owner, and is about to have the file open.
    let seems_open = owner.as_ref().is_some_and(|owner| owner.is_writing(path));
    // On NFS, an exclusive lock needs a file that is open for writing.
    let file = File::options().read(true).write(true).open(path)?;
    let is_live = match (disk.try_lock)(&file) {
        Err(TryLockError::WouldBlock) => true,
        Ok(()) if owner.is_some_and(|owner| owner.has_lock) => false,
        _ => seems_open,
    };
    // Its window may have saved the match and removed the file since it was opened here.
    Ok((!is_live && path.exists()).then_some(file))
}

fn this_boot() -> String {
    let id = fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    id.chars().take_while(char::is_ascii_hexdigit).collect()
}

fn is_fresh(path: &Path) -> bool {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().unwrap_or_else(|ahead| ahead.duration()) < SILENCE)
}
