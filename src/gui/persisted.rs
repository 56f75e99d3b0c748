//! A file that follows a value. It is written on another thread, so no frame waits for the disk.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use egui::Context;
use serde::de::DeserializeOwned;

use super::outbox::Outbox;
use crate::store::{self, SetAside, StoreError};

/// While a value keeps changing, it is written no more often than this.
const REST: Duration = Duration::from_millis(200);
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// A change to be written to a file.
pub trait Update: Send + 'static {
    /// One update that does the work of this one and then `newer`.
    fn followed_by(self, newer: Self) -> Self;

    fn write(&self, path: &Path) -> Result<(), StoreError>;
}

enum Order<U> {
    Write(U),
    Flush(Sender<Result<(), String>>),
}

#[derive(Debug)]
pub struct PersistedFile<U> {
    /// What the file holds, to follow "your".
    what: &'static str,
    /// `None` if a file that could not be read is in the way.
    writer: Option<(Sender<Order<U>>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl<U: Update> PersistedFile<U> {
    /// Also gives the file's value, if it has one that can be read.
    pub fn open<T: DeserializeOwned, A>(
        ctx: &Context,
        path: PathBuf,
        what: &'static str,
        out: &mut Outbox<A>,
    ) -> (Self, Option<T>) {
        let (failed, failures) = mpsc::channel();
        let value = match store::read_kept(&path) {
            Ok(value) => value,
            Err(SetAside { error, moved_to: Some(place) }) => {
                let place = place.display();
                out.warn(format!(
                    "Your {what} could not be read: {error}. The file is kept as {place}."
                ));
                None
            }
            Err(SetAside { error, moved_to: None }) => {
                out.warn(format!("Your {what} could not be read, and will not be saved: {error}"));
                return (Self { what, writer: None, failures }, None);
            }
        };
        let ((sender, orders), ctx) = (mpsc::channel(), ctx.clone());
        let thread = std::thread::spawn(move || {
            write_until_closed(&path, &orders, |failure| {
                let _ = failed.send(failure);
                ctx.request_repaint();
            });
        });
        (Self { what, writer: Some((sender, thread)), failures }, value)
    }

    pub fn write(&self, update: U) {
        if let Some((orders, _)) = &self.writer {
            let _ = orders.send(Order::Write(update));
        }
    }

    /// Waits until every update is on disk, or has failed once more.
    pub fn flush(&self) -> Result<(), String> {
        let not_saved = || format!("your {} cannot be saved", self.what);
        let (orders, thread) = self.writer.as_ref().ok_or_else(not_saved)?;
        let (reply, result) = mpsc::channel();
        let _ = orders.send(Order::Flush(reply));
        thread.thread().unpark();
        result.recv().map_err(|_| not_saved())?
    }

    pub fn report_failures<A>(&self, out: &mut Outbox<A>) {
        for failure in self.failures.try_iter() {
            out.warn(format!("Your {} could not be saved: {failure}", self.what));
        }
    }
}

/// An update that fails is kept and tried again. `on_failure` hears of the first of a run.
fn write_until_closed<U: Update>(
    path: &Path,
    orders: &Receiver<Order<U>>,
    on_failure: impl Fn(String),
) {
    let mut pending: Option<U> = None;
    loop {
        let was_failing = pending.is_some();
        let first = orders.recv_timeout(if was_failing { RETRY_EVERY } else { Duration::MAX });
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut replies = Vec::new();
        for order in first.into_iter().chain(orders.try_iter()) {
            match (order, pending.take()) {
                (Order::Write(newer), Some(older)) => pending = Some(older.followed_by(newer)),
                (Order::Write(update), None) => pending = Some(update),
                (Order::Flush(reply), unwritten) => {
                    replies.push(reply);
                    pending = unwritten;
                }
            }
        }
        let result = pending.as_ref().map_or(Ok(()), |update| update.write(path));
        let result = result.map_err(|error| error.to_string());
        match &result {
            Ok(()) => pending = None,
            Err(failure) if !was_failing => on_failure(failure.clone()),
            Err(_) => {}
        }
        for reply in replies {
            let _ = reply.send(result.clone());
        }
        if is_closed {
            return;
        }
        std::thread::park_timeout(REST);
    }
}

impl<U> Drop for PersistedFile<U> {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.writer.take() {
            drop(orders);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
