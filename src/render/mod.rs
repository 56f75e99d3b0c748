//! A moment of a replay, drawn on any [`Canvas`]. It knows nothing of the window.

mod canvas;
mod court;
mod effects;
mod field;
mod frame;
mod ghosts;
mod impacts;
mod marks;
mod overlays;
mod path;
mod prompts;
mod rally_path;
mod spin;
mod trail;
mod view;

pub use canvas::{Canvas, Text};
pub use court::{DrawOptions, draw_court};
pub use effects::Effects;
pub use frame::CourtFrame;
pub use ghosts::{Ghost, GhostKind};
pub use marks::{Marks, look};
pub use overlays::Overlays;
pub use rally_path::rally_around;
pub use view::CourtView;

#[cfg(feature = "gui")]
pub use {ghosts::why_not_drawn, marks::rgb};
