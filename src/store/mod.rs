//! The only code that reads or writes the user's files.

mod error;
mod file;
mod home;
mod names;
mod presets;
mod replays;
mod verdict;

pub use error::{Cause, StoreError};
pub use file::{Overwrite, read_text, write_text};
pub use home::Home;
pub use names::{file_stem, write_new};
pub use presets::{MAX_PRESET_BYTES, find_preset, read_preset};
pub use replays::{find_replays, read_replay, read_replay_text, write_replay};
pub use verdict::{Failure, verify_file, watch_command};
