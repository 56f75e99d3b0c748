use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::destination::Destination;
use super::output::{shown, tell};
use super::ticks::TickRange;
use crate::format::text::count;
use crate::sim::units::clock;
use crate::store::{read_watchable, stem_of};

/// Cut a part out of a replay, as a replay of its own
///
/// It runs from the checkpoint at or before --from to the one at or after --to. A checkpoint is a
/// tick with a serve, a return or a point. The clip keeps the recorded results, so it diverges
/// wherever that part of the whole does.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  ponglab clip match.ron -o rally.ron --from 1200 --to 1800
  ponglab clip match.ron -o opening.ron --to 600 --description 'The first serve.'")]
pub struct Clip {
    /// The replay, or a scenario as it plays today
    file: PathBuf,

    #[command(flatten)]
    output: Destination,

    #[command(flatten)]
    range: TickRange,

    /// A description to keep in the clip
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
}

impl Clip {
    pub fn run(self) -> Result<()> {
        let replay = read_watchable(&self.file)?.replay;
        let (from, to) = self.range.within(&self.file, &replay)?;
        let mut clip = replay.cut(&stem_of(&self.file), from, to).ok_or_else(|| {
            anyhow!("there is no play to clip from tick {from} to tick {to}; widen the range")
        })?;
        clip.about.description = self.description.unwrap_or_default();
        self.output.write(&clip)?;
        let name = shown(&self.output.path);
        if let Err(divergence) = clip.verify() {
            let tick = divergence.tick;
            tell(
                "warning",
                format_args!("{name} keeps the recorded results, and diverges at its tick {tick}"),
            );
        }
        let start = clip.about.source.as_ref().map_or(0, |source| source.tick);
        self.output.report(format_args!(
            "ticks {start} to {}, which is {} with {}",
            start + clip.ticks(),
            clock(clip.ticks()),
            count(clip.returns(), "return")
        ))
    }
}
