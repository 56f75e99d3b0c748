//! The timeline, its buttons and the plots, for a match in play and for a replay alike.

mod action;
mod buttons;
mod hit_stop;
mod labels;
mod moments;
mod note_marks;
mod plots;
mod scale;
mod shown;
mod track;
mod transport;

pub use action::{Direction, Landmark, TimelineAction};
pub use buttons::buttons_ui;
pub use plots::plots_ui;
pub use shown::{Flag, ShownMatch};
pub use track::track_ui;
pub use transport::{Motion, Transport};
