use super::limits::{self, MAX_BODY_BYTES, MAX_EDITS, MAX_TICKS};
use super::{About, Checkpoint, Edit, Replay, Tuning};
use crate::params::Params;
use crate::sim::{Advance, Event, Game, Inputs, Side, Tick};

/// A game that writes down all that it is given. Its replay is whole after every leap.
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
    game: Game,
    /// The game as the last tick left it, while an edit waits for the next. However often values
    /// change between two ticks, only the sum of it acts and is recorded.
    before_edit: Option<Game>,
    bytes: usize,
}

impl Recorder {
    pub fn new(about: About, params: Params, seed: u64) -> Self {
        let end = *Game::new(params.clone(), seed).state();
        Self::resume(Replay {
            about,
            seed,
            tuning: Tuning::new(params),
            start: None,
            inputs: Default::default(),
            checkpoints: Vec::new(),
            end,
        })
    }

    /// Goes on from the end of `replay`, which holds today's results and no input past its end.
    pub(super) fn resume(replay: Replay) -> Self {
        Self {
            game: replay.seek(replay.ticks()),
            before_edit: None,
            bytes: limits::body_bytes(&replay),
            replay,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn into_replay(self) -> Replay {
        self.replay
    }

    pub fn about_mut(&mut self) -> &mut About {
        &mut self.replay.about
    }

    /// Makes a live edit, which acts from the next tick.
    pub fn retune(&mut self, params: Params) {
        if let Some(game) = self.before_edit.take() {
            self.game = game;
        }
        if params != *self.game.params() {
            self.before_edit = Some(self.game.clone());
            self.game.retune(params);
        }
    }

    /// Whether the replay has reached one of its [`limits`], so that no more ticks can be played.
    pub fn is_full(&self) -> bool {
        self.replay.ticks() >= MAX_TICKS
            || self.bytes >= MAX_BODY_BYTES
            || self.replay.tuning.change_count() + crate::params::Param::ALL.len() > MAX_EDITS
    }

    fn record_what_is_given(&mut self, inputs: &Inputs) {
        let tick = self.replay.ticks();
        if let Some(before) = self.before_edit.take() {
            let changes = self.game.params().changes_from(before.params());
            let edit = Edit { tick, changes };
            self.bytes += limits::edit_bytes(&edit);
            self.replay.tuning.push(edit).expect("the edit leads to values that were checked");
        }
        for side in Side::BOTH {
            let stream = &mut self.replay.inputs[side];
            let previous = stream.changes().last().copied();
            if stream.push(tick, inputs[side]) {
                self.bytes += limits::input_bytes(inputs[side], previous, tick);
            }
        }
    }
}

impl Advance for Recorder {
    fn game(&self) -> &Game {
        &self.game
    }

    fn leap(&mut self, inputs: &Inputs, ticks: Tick, on_event: &mut impl FnMut(Event)) -> Tick {
        if ticks == 0 || self.is_full() || self.game.state().is_over() {
            return 0;
        }
        self.record_what_is_given(inputs);
        let mut events = Vec::new();
        let ticks = ticks.min(MAX_TICKS - self.replay.ticks());
        let played = self.game.leap(inputs, ticks, &mut |event| {
            events.extend((event != Event::Wall).then_some(event));
            on_event(event);
        });
        let state = *self.game.state();
        self.replay.end = state;
        if !events.is_empty() {
            let checkpoint = Checkpoint { events, state };
            self.bytes += limits::checkpoint_bytes(&checkpoint);
            self.replay.checkpoints.push(checkpoint);
        }
        played
    }
}
