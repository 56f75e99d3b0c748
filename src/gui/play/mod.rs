//! Playing: the title screen, the match in hand, and keeping it safe on disk.

mod autosave;
mod drill;
mod live_match;
mod notes;
mod pause_card;
mod players_panel;
mod result;
mod retry;
mod saving;
mod state;
mod title;
mod ui;

pub use drill::Drill;
pub use live_match::LiveMatch;
pub use players_panel::players_ui;
pub use state::{MatchSetup, Play, PlayAction};
pub use title::Title;
