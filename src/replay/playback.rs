use super::limits::{self, TooLarge};
use super::{Checkpoint, Replay, size};
use crate::sim::{Event, Game, Inputs, Side, Tick};

/// Feeds a replay's inputs and edits to a game, under today's rules.
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    replay: &'a Replay,
    game: Game,
    inputs_taken: [usize; 2],
    edits_taken: usize,
}

impl<'a> Playback<'a> {
    /// At tick 0.
    pub fn new(replay: &'a Replay) -> Self {
        Self::from_game(replay, replay.opening())
    }

    fn from_game(replay: &'a Replay, game: Game) -> Self {
        let tick = game.state().tick;
        Self {
            replay,
            game,
            inputs_taken: Side::BOTH.map(|side| replay.inputs[side].count_to(tick)),
            edits_taken: replay.tuning.count_before(tick),
        }
    }

    /// The game as far as it has been played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays toward tick `end`, stopping early after a tick with a serve, a return or a point.
    /// False if no tick could be played.
    pub fn leap(&mut self, end: Tick, on_event: &mut impl FnMut(Event)) -> bool {
        let (start, mut happened) = (self.tick(), false);
        while !happened && self.tick() < end && !self.game.state().is_over() {
            let (inputs, ticks) = self.take_stretch(end);
            self.game.leap(&inputs, ticks, &mut |event| {
                happened |= event != Event::Wall;
                on_event(event);
            });
        }
        self.tick() > start
    }

    /// [`Self::leap`], with the events that a checkpoint holds left in `events`.
    pub(super) fn leap_to_checkpoint(&mut self, end: Tick, events: &mut Vec<Event>) -> bool {
        events.clear();
        self.leap(end, &mut |event| events.extend((event != Event::Wall).then_some(event)))
    }

    fn tick(&self) -> Tick {
        self.game.state().tick
    }

    /// Makes the edit that is due, and gives the inputs with the ticks for which nothing changes.
    fn take_stretch(&mut self, mut end: Tick) -> (Inputs, Tick) {
        let (now, edits) = (self.tick(), self.replay.tuning.edits());
        if edits.get(self.edits_taken).is_some_and(|edit| edit.tick <= now) {
            self.game.retune(edits[self.edits_taken].applied_to(self.game.params()));
            self.edits_taken += 1;
        }
        end = edits.get(self.edits_taken).map_or(end, |edit| end.min(edit.tick));
        let inputs = Side::BOTH.map(|side| {
            let (stream, taken) = (&self.replay.inputs[side], &mut self.inputs_taken[side]);
            let next = |taken: usize| stream.changes().get(taken).map_or(Tick::MAX, |(at, _)| *at);
            *taken += usize::from(next(*taken) <= now);
            end = end.min(next(*taken));
            stream.held_after(*taken)
        });
        (inputs, end - now)
    }
}

impl Replay {
    /// The game after `tick` ticks, as it was recorded.
    ///
    /// This follows the checkpoints, so it takes the same short time anywhere in a replay, and shows
    /// the recorded rallies and score even where today's rules would give others.
    pub fn seek(&self, tick: Tick) -> Game {
        let tick = tick.min(self.ticks());
        let known = match self.checkpoints_to(tick).last() {
            _ if tick == self.ticks() => Some(self.end),
            checkpoint => checkpoint.map(|checkpoint| checkpoint.state),
        };
        let resume =
            |state: crate::sim::State| Game::resume(self.tuning.at(state.tick), self.seed, state);
        let mut playback = Playback::from_game(self, known.map_or_else(|| self.opening(), resume));
        while playback.tick() < tick {
            let (inputs, ticks) = playback.take_stretch(tick);
            playback.game.coast(inputs, ticks);
        }
        playback.game
    }

    /// The same inputs and edits, with the results that today's rules give them.
    pub fn rerun(mut self) -> Result<Self, TooLarge> {
        if self.tuning.change_count() > limits::MAX_EDITS {
            return Err(TooLarge);
        }
        let end = self.input_ticks();
        self.checkpoints = Vec::new();
        let mut room = size::MAX_BODY_BYTES.saturating_sub(size::body_bytes(&self));
        let (mut checkpoints, mut events) = (Vec::new(), Vec::new());
        let mut playback = Playback::new(&self);
        while playback.leap_to_checkpoint(end, &mut events) && !events.is_empty() {
            let checkpoint = Checkpoint { events: events.clone(), state: *playback.game().state() };
            room = room.checked_sub(size::checkpoint_bytes(&checkpoint)).ok_or(TooLarge)?;
            checkpoints.push(checkpoint);
        }
        self.end = *playback.game().state();
        self.checkpoints = checkpoints;
        self.about.notes.end_at(self.end.tick);
        Ok(self)
    }

    /// How far the inputs and edits go. That is past the end only if new rules ended the match early.
    pub(super) fn input_ticks(&self) -> Tick {
        let inputs = self.inputs.iter().filter_map(|stream| stream.changes().last());
        let edit = self.tuning.edits().last().map(|edit| edit.tick);
        let last = inputs.map(|(tick, _)| *tick).chain(edit).max();
        last.map_or(self.ticks(), |tick| self.ticks().max(tick + 1))
    }
}
