use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use super::output::{print, shown, tell};
use super::ticks::TickRange;
use crate::format::text::count;
use crate::sim::units::clock;
use crate::store::{Cause, Overwrite, read_watchable, stem_of, write_replay};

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

    /// Where to save the clip
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// Replace OUT if it exists
    #[arg(short, long)]
    force: bool,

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
        let overwrite = if self.force { Overwrite::Replace } else { Overwrite::Refuse };
        match write_replay(&self.output, &clip, overwrite) {
            Err(error) if matches!(error.cause, Cause::Exists) => {
                bail!("{error}; --force replaces it")
            }
            written => written?,
        }
        let name = shown(&self.output);
        if let Err(divergence) = clip.verify() {
            let tick = divergence.tick;
            tell(
                "warning",
                format_args!("{name} keeps the recorded results, and diverges at its tick {tick}"),
            );
        }
        let start = clip.about.source.as_ref().map_or(0, |source| source.tick);
        print(format_args!(
            "{name}: ticks {start} to {}, which is {} with {}",
            start + clip.ticks(),
            clock(clip.ticks()),
            count(clip.returns(), "return")
        ))
    }
}
