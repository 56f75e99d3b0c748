//! Arguments that name ticks of a replay.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::replay::Replay;
use crate::sim::Tick;

#[derive(Debug, clap::Args)]
pub struct TickRange {
    /// The first tick; 120 make a second [default: 0]
    #[arg(long, value_name = "TICK")]
    from: Option<Tick>,

    /// The last tick [default: the end]
    #[arg(long, value_name = "TICK")]
    to: Option<Tick>,
}

impl TickRange {
    /// The tick that it ends on, or else the one that it starts on, if either is named.
    pub fn last_named(&self) -> Option<Tick> {
        self.to.or(self.from)
    }

    /// The first and last ticks in `replay`. A last tick past its end stands for the end.
    pub fn within(&self, path: &Path, replay: &Replay) -> Result<(Tick, Tick)> {
        let (from, to) = (self.from.unwrap_or(0), self.to.unwrap_or(Tick::MAX));
        ensure!(from <= to, "--from is {from}, but must not be after --to, which is {to}");
        check_within("--from", from, path, replay)?;
        Ok((from, to.min(replay.ticks())))
    }
}

pub fn check_within(option: &str, tick: Tick, path: &Path, replay: &Replay) -> Result<()> {
    let end = replay.ticks();
    ensure!(tick <= end, "{option} is {tick}, but {} ends at tick {end}", path.display());
    Ok(())
}
