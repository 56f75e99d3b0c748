//! The file that keeps a match safe while it is played, and its recovery after a crash.

mod disk;
mod flusher;
mod owner;
mod recovery;
#[cfg(test)]
mod tests;
mod writer;

#[cfg(feature = "gui")]
pub use {recovery::recover_journals, writer::Journal};
