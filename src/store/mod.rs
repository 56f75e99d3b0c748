//! The only code that reads or writes the user's files.

mod error;
mod file;
mod home;
mod journal;
mod kept;
mod names;
mod presets;
mod replays;
mod stamp;
mod trash;
mod verdict;

pub use error::{Cause, StoreError};
pub use file::{Overwrite, is_ron, read_text, write_text};
pub use home::Home;
pub use journal::{Journal, recover_journals};
pub use kept::{SetAside, TuningSlot, read_kept};
pub use names::{file_stem, write_new};
pub use presets::{MAX_PRESET_BYTES, find_preset, read_preset};
pub use replays::{
    find_replays, looks_like_replay, read_replay, read_replay_text, save_recording, write_replay,
};
pub use stamp::Stamp;
pub use trash::{Trashed, rename_file, stem_of};
pub use verdict::{Failure, verify_file, watch_command};
