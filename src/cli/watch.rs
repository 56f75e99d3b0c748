use std::path::PathBuf;

use anyhow::{Result, bail};

use super::window;
use crate::launch::Launch;
use crate::sim::Tick;
use crate::store::read_replay;

/// Open a replay in the viewer
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab watch match.ron
  ponglab watch match.ron --tick 1200")]
pub struct Watch {
    /// The replay
    file: PathBuf,

    /// Open it at this tick; 120 make a second
    #[arg(long, value_name = "N")]
    tick: Option<Tick>,
}

impl Watch {
    pub fn run(self) -> Result<()> {
        let Self { file: path, tick } = self;
        let replay = Box::new(read_replay(&path)?);
        if let Some(tick) = tick.filter(|tick| *tick > replay.ticks()) {
            bail!("--tick is {tick}, but {} ends at tick {}", path.display(), replay.ticks());
        }
        window::open(Launch::Watch { path, replay, tick })
    }
}
