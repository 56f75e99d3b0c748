//! The play from one tick with a serve, a return or a point to the next.

use std::cell::Cell;
use std::ops::Range;

use super::report::WallMove;
use super::script::Script;
use crate::params::Params;
use crate::sim::{Event, Game, Input, Length, Side, Tick};

/// Recorded edits at their new tick. Several share one only where a leg has no room for more.
#[derive(Clone, Debug)]
pub(super) struct TimedEdit {
    pub tick: Tick,
    /// The values after it.
    pub params: Params,
    /// Which of the recorded edits it makes.
    pub recorded: Range<usize>,
}

/// All that is fed to the game during a leg.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub inputs: [Script; 2],
    pub edits: Vec<TimedEdit>,
}

/// A plan, and what came of it.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    pub plan: Plan,
    /// After the leg's last tick.
    pub game: Game,
    /// Of that tick, without walls.
    pub events: Vec<Event>,
    /// The contact of the story that comes next.
    pub next_contact: usize,
    /// The recorded edit that comes next.
    pub next_edit: usize,
    pub is_corrected: bool,
    /// How far a wall kept the return from its recorded place on the paddle.
    pub moved_by_wall: Option<WallMove>,
}

/// Where the paddles were before and after one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub before: [Length; 2],
    pub after: [Length; 2],
}

/// Counts the leaps that are played, which bounds the search by its work and not by a clock.
#[derive(Debug, Default)]
pub(super) struct Work(Cell<usize>);

impl Work {
    pub fn leaps(&self) -> usize {
        self.0.get()
    }
}

impl Leg {
    /// Stands for all that comes before the first leg.
    pub fn opening(game: Game) -> Self {
        Self {
            plan: Plan::default(),
            game,
            events: Vec::new(),
            next_contact: 0,
            next_edit: 0,
            is_corrected: false,
            moved_by_wall: None,
        }
    }

    pub fn end(&self) -> Tick {
        self.game.state().tick
    }

    /// A leg that follows this one by `plan`, and is still to be played.
    pub fn followed_by(&self, plan: Plan) -> Self {
        let Self { next_contact, next_edit, .. } = *self;
        Self { plan, next_contact, next_edit, ..Self::opening(self.game.clone()) }
    }

    /// Plays on through the next tick with a serve, a return or a point, but not past `until`.
    /// Gives the paddles' step in the tick `watched`, or in the last leap if play stops before it.
    pub fn play(&mut self, until: Tick, watched: Tick, work: &Work) -> Step {
        let (start, game, events) = (self.end(), &mut self.game, &mut self.events);
        let mut scripts = self.plan.inputs.each_ref().map(|script| script.held_from(start));
        let mut edits = &self.plan.edits[self.plan.edits.partition_point(|it| it.tick < start)..];
        let mut step = Step { before: game.state().paddles, after: game.state().paddles };
        events.clear();
        while events.is_empty() && game.state().tick < until && !game.state().is_over() {
            let now = game.state().tick;
            if let Some(edit) = edits.first().filter(|edit| edit.tick <= now) {
                game.retune(edit.params.clone());
                (self.next_edit, edits) = (edit.recorded.end, &edits[1..]);
            }
            let mut end = edits.first().map_or(until, |edit| edit.tick.min(until));
            if now < watched {
                end = end.min((watched - 1).max(now + 1));
            }
            let inputs = Side::BOTH.map(|side| {
                let script = &mut scripts[side];
                if script.get(1).is_some_and(|(tick, _)| *tick <= now) {
                    *script = &script[1..];
                }
                end = script.get(1).map_or(end, |(tick, _)| end.min(*tick));
                script.first().map_or(Input::Stay, |(_, input)| *input)
            });
            let before = game.state().paddles;
            game.leap(&inputs, end - now, &mut |event| {
                if event != Event::Wall {
                    events.push(event);
                }
            });
            if now < watched {
                step = Step { before, after: game.state().paddles };
            }
            work.0.set(work.leaps() + 1);
        }
        self.next_contact += events.len();
        step
    }
}
