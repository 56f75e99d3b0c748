use std::path::PathBuf;

use anyhow::Result;

use super::ticks::check_within;
use super::window;
use crate::launch::Launch;
use crate::sim::Tick;
use crate::store::{Watchable, read_watchable};

/// Open a replay or a scenario in the viewer
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab watch match.ron
  ponglab watch match.ron --tick 1200
  ponglab watch after.ron --ghost before.ron")]
pub struct Watch {
    /// The replay or scenario
    file: PathBuf,

    /// Open it at this tick; 120 make a second
    #[arg(long, value_name = "N")]
    tick: Option<Tick>,

    /// Show this replay too, in outline, and open where the two part
    #[arg(long, value_name = "OTHER")]
    ghost: Option<PathBuf>,
}

impl Watch {
    pub fn run(self) -> Result<()> {
        let Self { file: path, tick, ghost } = self;
        let Watchable { replay, verdict } = read_watchable(&path)?;
        check_within("--tick", tick.unwrap_or(0), &path, &replay)?;
        let read = |path: PathBuf| read_watchable(&path).map(|it| (path, Box::new(it.replay)));
        let ghost = ghost.map(read).transpose()?;
        window::open(Launch::Watch { path, replay: Box::new(replay), verdict, ghost, tick })
    }
}
