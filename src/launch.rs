//! What the command line asks the window to open on.

use std::path::PathBuf;

use crate::params::{Params, Players, Preset};
use crate::replay::Replay;
use crate::sim::Tick;

#[derive(Clone, Debug)]
pub enum Launch {
    Title,
    Play {
        /// `None` goes on with the tuning that the window was last closed with.
        tuning: Option<ChosenTuning>,
        players: Players,
        seed: Option<u64>,
    },
    Watch {
        path: PathBuf,
        replay: Box<Replay>,
        tick: Option<Tick>,
    },
}

/// What `--preset` and `--set` came to.
#[derive(Clone, Debug)]
pub struct ChosenTuning {
    pub preset: Preset,
    /// The preset's file, unless it is built in.
    pub file: Option<PathBuf>,
    /// The preset's values with `--set` applied.
    pub params: Params,
}
