//! A home that can be made unwritable and mended again, whoever runs the test.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

pub struct Disk(TempDir);

impl Disk {
    pub fn new() -> Self {
        let disk = Self(TempDir::new().unwrap());
        fs::create_dir(disk.0.path().join("folder")).unwrap();
        fs::write(disk.0.path().join("file"), "").unwrap();
        disk.set_broken(false);
        disk
    }

    pub fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    /// In one step, because other threads may be writing.
    pub fn set_broken(&self, is_broken: bool) {
        let link = self.0.path().join("link");
        std::os::unix::fs::symlink(if is_broken { "file" } else { "folder" }, &link).unwrap();
        fs::rename(link, self.home()).unwrap();
    }
}
