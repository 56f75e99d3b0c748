//! What the command line asks the window to open on.

use std::path::PathBuf;

use crate::params::{Params, Players, Preset};
use crate::replay::{Replay, Verdict};
use crate::sim::Tick;

/// What the window shows first.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a process has one")]
pub enum Launch {
    /// The title screen.
    Title,
    /// A match that has already started.
    Play {
        /// `None` goes on with the tuning that the window was last closed with.
        tuning: Option<ChosenTuning>,
        /// Who plays it.
        players: Players,
        /// `None` takes a random one.
        seed: Option<u64>,
    },
    /// A replay or a scenario in the viewer.
    Watch {
        /// Where it was read from.
        path: PathBuf,
        /// What that file holds. For a scenario, it is what today's rules make of it.
        replay: Box<Replay>,
        /// For a scenario, whether it got what it expects.
        verdict: Option<Verdict>,
        /// A second replay to show as a ghost, and where it was read from.
        ghost: Option<(PathBuf, Box<Replay>)>,
        /// Where to pause. `None` plays from the start, or goes to where the ghost parts from it.
        tick: Option<Tick>,
    },
}

/// What `--preset` and `--set` came to.
#[derive(Clone, Debug)]
pub struct ChosenTuning {
    /// As it is built in or saved.
    pub preset: Preset,
    /// The preset's file, unless it is built in.
    pub file: Option<PathBuf>,
    /// The preset's values with `--set` applied.
    pub params: Params,
}
