//! A replay is inputs plus checkpoints. The inputs alone give the match; the checkpoints say what
//! they gave when it was recorded.

mod about;
mod branch;
pub mod journal;
pub mod limits;
mod lists;
mod model;
mod places;
mod playback;
mod read;
mod recorder;
mod rewrite;
mod rows;
mod size;
mod stream;
mod timeline;
mod verify;
mod write;

pub use about::{About, EarlierLineup, Lineup, Origin, PlayerId};
pub use model::{Checkpoint, Replay};
pub use playback::Playback;
pub(crate) use recorder::Recorder;
pub(crate) use size::MAX_EVENTS;
pub use stream::InputStream;
pub use timeline::{Edit, ParamTimeline};
pub use verify::{Difference, Divergence, Outcome};
