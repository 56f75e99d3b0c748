use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Notices;
use crate::store::{self, Overwrite};

/// While a value keeps changing, it is written no more often than this.
const REST: Duration = Duration::from_millis(200);

/// A file that follows a value. It is written on another thread, so no frame waits for the disk.
#[derive(Debug)]
pub struct Kept<T> {
    writer: Option<(Sender<T>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl<T: Serialize + DeserializeOwned + Send + 'static> Kept<T> {
    /// The file's value, if it has one that can be read.
    pub fn open(path: PathBuf, what: &'static str, notices: &mut Notices) -> (Self, Option<T>) {
        let (failed, failures) = mpsc::channel();
        let value = match store::read_kept(&path) {
            Ok(value) => value,
            Err(store::SetAside { error, moved_to: Some(place) }) => {
                notices.warn(format!(
                    "Your {what} could not be read: {error}. The file is kept as {}.",
                    place.display()
                ));
                None
            }
            Err(store::SetAside { error, moved_to: None }) => {
                notices
                    .warn(format!("Your {what} could not be read, and will not be saved: {error}"));
                return (Self { writer: None, failures }, None);
            }
        };
        let (sender, values) = mpsc::channel::<T>();
        let thread = std::thread::spawn(move || {
            let mut told = false;
            while let Ok(first) = values.recv() {
                let latest = values.try_iter().last().unwrap_or(first);
                let written = ron::ser::to_string_pretty(&latest, ron::ser::PrettyConfig::new())
                    .map_err(|error| error.to_string())
                    .and_then(|text| {
                        store::write_text(&path, &(text + "\n"), Overwrite::Replace)
                            .map_err(|e| e.to_string())
                    });
                if let (Err(error), false) = (&written, told) {
                    let _ = failed.send(format!("Your {what} could not be saved: {error}"));
                }
                told = written.is_err();
                std::thread::park_timeout(REST);
            }
        });
        (Self { writer: Some((sender, thread)), failures }, value)
    }

    pub fn write(&self, value: T) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(value);
        }
    }

    pub fn report_failures(&self, notices: &mut Notices) {
        self.failures.try_iter().for_each(|failure| notices.warn(failure));
    }
}

impl<T> Drop for Kept<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
