//! A replay that is being watched, with the other futures that can be drawn beside it.

use std::path::Path;

use super::{MatchStats, Motion, Transport};
use crate::params::{Change, Params};
use crate::replay::{Checkpoint, Divergence, Replay};
use crate::sim::{Event, Tick};

#[derive(Debug)]
pub struct Viewer {
    pub replay: Replay,
    /// What it is called, here and by its branches.
    pub name: String,
    pub transport: Transport,
    pub figures: MatchStats,
    pub divergence: Option<Box<Divergence>>,
    /// The same inputs under today's rules, if those give something else.
    pub today: Option<Replay>,
    pub what_if: Option<WhatIf>,
    /// Whether it is a match of a sweep, so that leaving it leads back to the Balance tab.
    pub is_from_lab: bool,
}

#[derive(Debug)]
pub struct WhatIf {
    pub tick: Tick,
    pub changes: Vec<Change>,
    pub replay: Replay,
    /// The first return or point that is not as recorded.
    pub first_difference: Option<(Tick, Event)>,
}

impl Viewer {
    pub fn new(replay: Replay, name: String, transport: Transport) -> Self {
        let divergence = replay.verify().err();
        let today = divergence.as_ref().and_then(|_| replay.clone().rerun().ok());
        let figures = MatchStats::of(&replay);
        Self {
            replay,
            name,
            transport,
            figures,
            divergence,
            today,
            what_if: None,
            is_from_lab: false,
        }
    }

    /// Paused at `tick` if one is given, or else playing from the start.
    pub fn of_file(path: &Path, replay: Replay, tick: Option<Tick>) -> Self {
        let motion = if tick.is_some() { Motion::Paused } else { Motion::Forward };
        let transport = Transport::new(tick.unwrap_or(0).min(replay.ticks()), motion);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self::new(replay, name, transport)
    }

    /// The values under which the tick after the playhead was recorded.
    pub fn recorded_params(&self) -> Params {
        self.replay.tuning.at(self.transport.tick() + 1)
    }

    /// The values at the playhead, with those of the what-if once that has begun.
    pub fn params(&self) -> Params {
        match self.what_if.as_ref().filter(|what_if| what_if.tick <= self.transport.tick()) {
            Some(what_if) => what_if.replay.tuning.at(self.transport.tick() + 1),
            None => self.recorded_params(),
        }
    }

    /// Starts a what-if at the playhead, or adds to the one that has begun by then.
    pub fn ask_what_if(&mut self, changes: &[Change]) -> Result<(), String> {
        self.transport.motion = Motion::Paused;
        let here = self.transport.tick().min(self.replay.ticks().saturating_sub(1));
        let tick = self.what_if.as_ref().map_or(here, |what_if| what_if.tick.min(here));
        let earlier = self.what_if.iter().flat_map(|what_if| &what_if.changes);
        let recorded = self.replay.tuning.at(tick + 1);
        let wanted = recorded.with(earlier.chain(changes)).map_err(|error| error.to_string())?;
        let changes = wanted.changes_from(&recorded);
        if changes.is_empty() {
            self.what_if = None;
            return Ok(());
        }
        let replay =
            self.replay.what_if(&self.name, tick, &changes).map_err(|error| error.to_string())?;
        let first_difference = first_difference(&self.replay, &replay, tick);
        self.what_if = Some(WhatIf { tick, changes, replay, first_difference });
        Ok(())
    }
}

fn first_difference(recorded: &Replay, changed: &Replay, from: Tick) -> Option<(Tick, Event)> {
    fn contacts(replay: &Replay, from: Tick) -> impl Iterator<Item = (Tick, Event)> {
        let later = &replay.checkpoints[replay.checkpoints_to(from).len()..];
        let events = later
            .iter()
            .flat_map(|Checkpoint { events, state }| events.iter().map(|e| (state.tick, *e)));
        events.filter(|(_, event)| *event != Event::Serve)
    }
    let (mut recorded, mut changed) = (contacts(recorded, from), contacts(changed, from));
    loop {
        match (changed.next(), recorded.next()) {
            (Some(one), Some(other)) if one == other => {}
            (one, other) => return one.into_iter().chain(other).min_by_key(|(tick, _)| *tick),
        }
    }
}
