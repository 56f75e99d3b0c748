use super::limits::{MAX_EDITS, MAX_TICKS};
use super::size::{self, MAX_BODY_BYTES};
use super::{Checkpoint, EarlierLineup, Edit, Lineup, Replay};
use crate::params::{Change, Param};
use crate::sim::{Event, Inputs, Side, State, Tick};

/// Adds to a replay as its match is played, and knows when it is full.
#[derive(Debug)]
pub(crate) struct Recorder {
    pub replay: Replay,
    bytes: usize,
}

impl Recorder {
    pub const LAST_TICK: Tick = MAX_TICKS;

    /// Goes on from the end of `replay`, which holds today's results and no input past its end.
    pub fn resume(replay: Replay) -> Self {
        Self { bytes: size::body_bytes(&replay), replay }
    }

    /// Whether the replay has reached one of its limits, so that no more ticks can be played.
    pub fn is_full(&self) -> bool {
        self.replay.ticks() >= Self::LAST_TICK
            || self.bytes >= MAX_BODY_BYTES
            || self.replay.tuning.change_count() + Param::ALL.len() > MAX_EDITS
    }

    /// `players` play the leap that follows.
    pub fn record_players(&mut self, players: Lineup) {
        let (until, about) = (self.replay.ticks(), &mut self.replay.about);
        let leaving = std::mem::replace(&mut about.players, players);
        if until > 0 && leaving != about.players {
            self.bytes += size::lineup_bytes(&leaving);
            about.earlier_players.push(EarlierLineup { until, players: leaving });
        }
    }

    /// `changes` have passed the checked setter, and a leap follows.
    pub fn record_edit(&mut self, changes: Vec<Change>) {
        let edit = Edit { tick: self.replay.ticks(), changes };
        self.bytes += size::edit_bytes(&edit);
        self.replay.tuning.push(edit).expect("the edit leads to values that were checked");
    }

    /// `inputs` were held up to `state`, whose tick had `events`.
    pub fn record_leap(&mut self, inputs: Inputs, events: Vec<Event>, state: State) {
        let tick = self.replay.ticks();
        for side in Side::BOTH {
            let stream = &mut self.replay.inputs[side];
            let previous = stream.changes().last().copied();
            if stream.push(tick, inputs[side]) {
                self.bytes += size::input_bytes(inputs[side], previous, tick);
            }
        }
        self.replay.end = state;
        if !events.is_empty() {
            let checkpoint = Checkpoint { events, state };
            self.bytes += size::checkpoint_bytes(&checkpoint);
            self.replay.checkpoints.push(checkpoint);
        }
    }
}
