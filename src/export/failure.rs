//! The picture of a test that has failed.

use std::ops::ControlFlow;

use super::{Export, ExportError, Format, Options};
use crate::render::{Effects, Ghost, GhostKind, rally_around};
use crate::replay::{Divergence, Replay};
use crate::sim::Tick;

/// Two balls are plainly apart at this many radii.
const APART_RADII: i64 = 6;

/// A PNG of the rally in which `replay` diverges, with the ball of today's rules as a ghost. It shows
/// the first moment at which the two balls are plainly apart, or else the divergence itself.
pub fn divergence_png(replay: &Replay, divergence: &Divergence) -> Result<Vec<u8>, ExportError> {
    let today = replay.clone().rerun()?;
    let first = divergence.tick.min(replay.ticks());
    let are_apart = |tick: &Tick| {
        let (recorded, now) = (replay.seek(*tick), today.seek(*tick));
        let (one, other) = (recorded.state().ball, now.state().ball);
        (one.x - other.x).abs().max((one.y - other.y).abs()) > APART_RADII * recorded.rules().radius
    };
    let last = rally_around(replay, first).1.min(rally_around(&today, first).1);
    let moment = (first..=last).find(are_apart).unwrap_or(first);
    moment_png(replay, moment, vec![Ghost { replay: &today, kind: GhostKind::Today, from: first }])
}

/// A PNG of `replay` at `tick`, with no effect to hide a ball or to move it.
pub fn moment_png<'a>(
    replay: &'a Replay,
    tick: Tick,
    ghosts: Vec<Ghost<'a>>,
) -> Result<Vec<u8>, ExportError> {
    let effects = Effects::default();
    let options = Options { ghosts, effects, ..Options::new(Format::Png, tick, tick) };
    let mut png = Vec::new();
    Export::new(replay, options)?.write(&mut png, &mut |_| ControlFlow::Continue(()))?;
    Ok(png)
}
