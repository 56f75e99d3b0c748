use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::SystemTime;

use super::disk::Disk;
use super::owner::HEARTBEAT;

/// Puts a journal on the disk from a thread of its own, so that no frame waits for the disk.
#[derive(Debug)]
pub(super) struct Flusher {
    requests: SyncSender<()>,
    failure: Receiver<io::Error>,
}

/// What the thread works on.
pub(super) struct Flushed {
    pub file: Arc<File>,
    /// Those whose entries lead to the file.
    pub folders: Vec<PathBuf>,
    pub needs_heartbeat: bool,
}

impl Flusher {
    /// Flushes what has been written so far. The thread ends when this is dropped, or at an error.
    pub fn start(disk: Disk, flushed: Flushed) -> io::Result<Self> {
        let (requests, requested) = mpsc::sync_channel(1);
        let (failed, failure) = mpsc::channel();
        std::thread::Builder::new().name("journal".to_owned()).spawn(move || {
            if let Err(error) = flushed.serve(disk, &requested) {
                let _ = failed.send(error);
            }
        })?;
        Ok(Self { requests, failure })
    }

    /// Asks for another flush. One that is already waiting covers this write too.
    pub fn request(&self) {
        let _ = self.requests.try_send(());
    }

    /// The error that ended the thread. It is given once.
    pub fn take_failure(&self) -> Option<io::Error> {
        self.failure.try_recv().ok()
    }
}

impl Flushed {
    fn serve(&self, disk: Disk, requests: &Receiver<()>) -> io::Result<()> {
        (disk.flush_file)(&self.file)?;
        for folder in &self.folders {
            (disk.flush_folder)(folder)?;
        }
        loop {
            match requests.recv_timeout(HEARTBEAT) {
                Ok(()) => (disk.flush_file)(&self.file)?,
                Err(RecvTimeoutError::Timeout) if self.needs_heartbeat => self.beat(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }

    /// If the time cannot be set, the worst result is a second copy of the match.
    #[expect(clippy::disallowed_methods, reason = "a file's time has no bearing on play")]
    fn beat(&self) {
        let _ = self.file.set_modified(SystemTime::now());
    }
}
