use super::Format;
use crate::render::{Effects, Ghost};
use crate::replay::Replay;
use crate::sim::{Event, TICKS_PER_SECOND, Tick};

/// How long a rally is shown before its serve and after its point.
const MARGIN_TICKS: Tick = TICKS_PER_SECOND / 2;

/// What to export.
#[derive(Clone, Debug)]
pub struct Options<'a> {
    /// What it is saved as.
    pub format: Format,
    /// The first tick. A PNG does not use it.
    pub from: Tick,
    /// The last tick, which is the one that a PNG shows. One past the end stands for the end.
    pub to: Tick,
    /// In pixels; the height follows from the court. `None` makes the longer side 800.
    pub width: Option<u32>,
    /// They are drawn, but are not part of the clip that a picture carries.
    pub ghosts: Vec<Ghost<'a>>,
    /// Which of the preset's effects are drawn.
    pub effects: Effects,
}

impl Options<'_> {
    /// At the usual size, with every effect and no ghost.
    pub fn new(format: Format, from: Tick, to: Tick) -> Self {
        Self { format, from, to, width: None, ghosts: Vec::new(), effects: Effects::ALL }
    }
}

/// The ticks that show the rally in which `tick` lies: from just before its serve until just after
/// its point.
pub fn rally_ticks(replay: &Replay, tick: Tick) -> (Tick, Tick) {
    let (from, to) = replay.rally_at(tick);
    let mut checkpoints = replay.checkpoints_between(from, to).iter();
    let serve = checkpoints.find(|it| it.events.contains(&Event::Serve));
    let start = serve.map_or(from, |it| it.state.tick.saturating_sub(MARGIN_TICKS));
    let next_serve = replay.checkpoints.get(replay.checkpoints_to(to).len());
    let latest = next_serve.map_or(replay.ticks(), |it| it.state.tick);
    (start.max(from), (to + MARGIN_TICKS).min(latest))
}
