//! The only code that reads or writes the user's files.

mod destination;
mod error;
mod file;
mod folder;
mod home;
mod journal;
mod kept;
mod names;
mod notes;
mod picture;
mod presets;
mod profiles;
mod replays;
mod scenarios;
mod stamp;
mod trash;
mod verdict;

pub use destination::is_stdout;
pub use error::{Cause, StoreError};
pub use file::{Overwrite, check_bytes_writable, check_writable, write_bytes, write_text};
pub use home::Home;
pub use notes::change_notes;
pub use picture::{MAX_CLIP_BYTES, read_clip};
pub use presets::{MAX_PRESET_BYTES, find_preset, read_preset, write_preset};
pub use profiles::{MAX_PROFILE_BYTES, find_profile, read_profile, write_profile};
pub use replays::{find_replays, read_replay, write_replay};
pub use scenarios::{Watchable, read_unless_scenario, read_watchable, write_scenario};
pub use verdict::{Failure, Pass, check_file, check_watchable, verify_file};

pub(crate) use file::{holds_picture, is_ron, read_text};
pub(crate) use names::file_stem;
pub(crate) use picture::{COMMENT_KEYWORD, clip_comment};
pub(crate) use stamp::Stamp;
pub(crate) use trash::stem_of;
pub(crate) use verdict::watch_command;

#[cfg(feature = "gui")]
pub(crate) use {
    journal::{Journal, recover_journals},
    kept::{SetAside, TuningSlot, read_kept, update_kept, write_kept},
    presets::{add_preset, ron_files_in},
    replays::{looks_like_replay, save_recording},
    trash::{Trashed, rename_file},
};
