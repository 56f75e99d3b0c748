//! One step, from a recorded checkpoint to the next, as today's rules play it.

use super::kind::{ChangeKind, Kinds};
use crate::replay::{Playback, Replay};
use crate::sim::{Ball, Event, Game, Inputs, Length, Rules, State, Tick};

/// A ball within the court's height over this of a wall may have met one that has since moved.
const NEAR_WALL: i64 = 20;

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
    /// The state after it, had the ball touched no paddle and no goal.
    pub untouched: State,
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
        let (inputs, mut coasting) = (stretch.inputs_at(last), before.clone());
        let now = PlayedTick::play(before.clone(), inputs, ticks - last);
        coasting.coast(inputs, ticks - last);
        let untouched = *coasting.state();
        let recorded = State { tick: ticks, ..*recorded };
        meets_wall |= now.meets_wall;
        Self { events, recorded, stretch, early, before, now, untouched, meets_wall }
    }

    pub fn agrees(&self) -> bool {
        self.early.is_none() && self.now.events == self.events && self.now.state == self.recorded
    }

    pub fn kinds(&self) -> Kinds {
        Kinds::in_step(self.before.state().in_rally(), self.meets_wall, self.events)
    }

    /// Whether the ball meets a wall today, or could have when it was recorded.
    pub fn may_meet_wall(&self) -> bool {
        let (rules, start) = (self.before.rules(), self.stretch.opening().state().ball);
        let is_near = |ball| wall_distance(rules, ball) <= rules.height / NEAR_WALL;
        self.meets_wall
            || start.vy.signum() != self.untouched.ball.vy.signum()
            || [start, self.untouched.ball, self.recorded.ball].into_iter().any(is_near)
    }

    /// What could have moved the ball by too little to be told from rounding.
    pub fn flight_causes(&self) -> Kinds {
        Kinds::default().with(ChangeKind::Flight).with_if(ChangeKind::Wall, self.may_meet_wall())
    }

    /// The last tick again, from another state.
    pub fn last_tick_from(&self, state: State) -> PlayedTick {
        let game = Game::resume(self.before.params().clone(), self.before.seed(), state);
        PlayedTick::play(game, self.stretch.inputs_at(self.before.state().tick), 1)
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

pub(super) fn wall_distance(rules: &Rules, ball: Ball) -> Length {
    (ball.y - rules.ball_span.top).min(rules.ball_span.bottom - ball.y)
}
