//! A replay is inputs plus checkpoints. The inputs alone give the match; the checkpoints say what
//! they gave when it was recorded.

mod branch;
pub mod journal;
pub mod limits;
mod lists;
mod playback;
mod read;
mod recorder;
mod rows;
mod stream;
mod tuning;
mod verify;
mod write;

pub use playback::Playback;
pub use recorder::Recorder;
pub use rows::{Pixels, PixelsASecond};
pub use stream::InputStream;
pub use tuning::{Edit, Tuning};
pub use verify::{Difference, Divergence, Outcome};

use serde::Deserialize;

use crate::params::{Players, Side};
use crate::sim::{Event, Game, Inputs, State, Tick};

/// The version of the files that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u64 = 1;

/// A recorded match.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub about: About,
    pub seed: u64,
    pub tuning: Tuning,
    /// The state at tick 0 of a clip. A whole match starts afresh.
    pub start: Option<State>,
    pub inputs: [InputStream; 2],
    /// One for each tick with a serve, a return or a point, in order.
    pub checkpoints: Vec<Checkpoint>,
    pub end: State,
}

/// What a replay says about itself. None of it affects play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub name: String,
    pub description: String,
    /// Left out by headless recordings, so that the same command gives the same bytes.
    pub recorded: Option<jiff::Timestamp>,
    /// The name of the preset that the match began with.
    pub preset: String,
    /// Who held the seats last.
    pub players: Players,
    pub source: Option<Origin>,
}

/// The replay that a branch or a clip was made from, and the tick there at which it parts from it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub replay: String,
    pub tick: Tick,
}

/// The whole state after a tick, and that tick's serve, returns and point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub events: Vec<Event>,
    pub state: State,
}

impl Checkpoint {
    pub fn has_point(&self) -> bool {
        self.events.iter().any(|event| event.is_point())
    }
}

impl Replay {
    pub fn ticks(&self) -> Tick {
        self.end.tick
    }

    pub fn returns(&self) -> usize {
        let events = self.checkpoints.iter().flat_map(|checkpoint| &checkpoint.events);
        events.filter(|event| event.is_hit()).count()
    }

    /// What the players hold during the tick that follows `tick`.
    pub fn inputs_at(&self, tick: Tick) -> Inputs {
        Side::BOTH.map(|side| self.inputs[side].at(tick))
    }

    /// The checkpoints at or before `tick`.
    pub fn checkpoints_to(&self, tick: Tick) -> &[Checkpoint] {
        let count = self.checkpoints.partition_point(|checkpoint| checkpoint.state.tick <= tick);
        &self.checkpoints[..count]
    }

    /// The game at tick 0.
    pub fn opening(&self) -> Game {
        let params = self.tuning.initial().clone();
        match self.start {
            Some(state) => Game::resume(params, self.seed, state),
            None => Game::new(params, self.seed),
        }
    }
}
