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
mod spin;
mod trail;
mod view;

pub use canvas::{Canvas, Text};
pub use court::{DrawOptions, draw_court};
pub use effects::Effects;
pub use frame::CourtFrame;
pub use ghosts::Ghost;
pub use marks::{Marks, rgb};
pub use overlays::Overlays;
pub use view::CourtView;
