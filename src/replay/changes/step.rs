//! One step, from a recorded checkpoint to the next, as today's rules play it.

use super::kind::Kinds;
use crate::replay::{Playback, Replay};
use crate::sim::{Event, Game, Inputs, State, Tick};

/// Its ticks are counted from its start.
pub(super) struct Step<'a> {
    /// The recorded events of its last tick.
    pub events: &'a [Event],
    /// The recorded state after them.
    pub recorded: State,
    /// Its inputs and edits, from its recorded start.
    pub stretch: Replay,
    /// Today's first serve, return or point, if that comes before the last tick.
    pub early: Option<(Tick, Event)>,
    /// Today's game as the last tick begins, as if nothing had come early.
    pub before: Game,
    /// Today's last tick.
    pub now: PlayedTick,
    pub meets_wall: bool,
}

pub(super) struct PlayedTick {
    /// Without walls.
    pub events: Vec<Event>,
    pub meets_wall: bool,
    pub state: State,
}

impl<'a> Step<'a> {
    pub fn play(replay: &Replay, start: &State, events: &'a [Event], recorded: &State) -> Self {
        let ticks = recorded.tick.saturating_sub(start.tick);
        let last = ticks.saturating_sub(1);
        let stretch = replay.stretch(start, recorded.tick);

        let (mut playback, mut first, mut meets_wall) = (Playback::new(&stretch), None, false);
        playback.leap(last, &mut |event| match event {
            Event::Wall => meets_wall = true,
            _ => first = first.or(Some(event)),
        });
        let early = first.map(|event| (playback.game().state().tick, event));
        let mut before = if early.is_some() { stretch.seek(last) } else { playback.game().clone() };
        if stretch.tuning.edits().last().is_some_and(|edit| edit.tick == last) {
            before.retune(stretch.tuning.latest().clone());
        }
        let now = PlayedTick::play(before.clone(), stretch.inputs_at(last), ticks - last);
        let recorded = State { tick: ticks, ..*recorded };
        meets_wall |= now.meets_wall;
        Self { events, recorded, stretch, early, before, now, meets_wall }
    }

    pub fn agrees(&self) -> bool {
        self.early.is_none() && self.now.events == self.events && self.now.state == self.recorded
    }

    pub fn kinds(&self) -> Kinds {
        Kinds::in_step(self.before.state().in_rally(), self.meets_wall, self.events)
    }

    /// The state after the last tick, had the ball touched no paddle and no goal.
    pub fn untouched(&self) -> State {
        let mut game = self.before.clone();
        game.coast(self.last_inputs(), self.recorded.tick.min(1));
        *game.state()
    }

    /// The last tick again, from another state.
    pub fn last_tick_from(&self, state: State) -> PlayedTick {
        let game = Game::resume(self.before.params().clone(), self.before.seed(), state);
        PlayedTick::play(game, self.last_inputs(), 1)
    }

    fn last_inputs(&self) -> Inputs {
        self.stretch.inputs_at(self.recorded.tick.saturating_sub(1))
    }
}

impl PlayedTick {
    fn play(mut game: Game, inputs: Inputs, ticks: Tick) -> Self {
        let (mut events, mut meets_wall) = (Vec::new(), false);
        game.leap(&inputs, ticks, &mut |event| match event {
            Event::Wall => meets_wall = true,
            _ => events.push(event),
        });
        Self { events, meets_wall, state: *game.state() }
    }
}
