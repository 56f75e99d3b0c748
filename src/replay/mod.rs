//! A replay is inputs plus checkpoints. The inputs alone give the match; the checkpoints say what
//! they gave when it was recorded.

mod about;
mod branch;
mod changes;
mod contacts;
mod difference;
mod divergence;
pub mod journal;
pub mod limits;
mod lists;
mod model;
mod notes;
mod parting;
mod places;
mod playback;
mod read;
mod recorder;
mod rewrite;
mod rows;
mod scenario;
mod size;
mod stream;
mod timeline;
mod verify;
mod write;

pub use about::{About, EarlierLineup, Lineup, Origin, PersonNumber, PlayerId};
pub use changes::{ChangeKind, Changes, KindCount};
pub use contacts::{Contact, Departure};
pub use difference::Difference;
pub use divergence::{Divergence, Outcome};
pub use model::{Checkpoint, Replay};
pub use notes::{Note, NoteChange, NoteError, Notes};
pub use parting::{FirstMismatch, Mismatch, Parting};
pub use playback::Playback;
pub(crate) use recorder::Recorder;
pub use scenario::{NoContact, Scenario, Verdict};
pub(crate) use size::MAX_EVENTS;
pub use stream::InputStream;
pub use timeline::{Edit, ParamTimeline};
