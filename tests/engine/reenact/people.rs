//! Small models of a person on keys and of one with a mouse.

use ponglab::params::Side;
use ponglab::player::{Cue, Observation};
use ponglab::sim::random::Stream;
use ponglab::sim::units::to_px;
use ponglab::sim::{Game, Input, Tick};

/// Looks at the ball a few times a second, and misjudges it less as it nears.
pub struct Person {
    side: Side,
    random: Stream,
    next_look: Tick,
    /// Where it wants the paddle, in px.
    wanted: f64,
    pointer: f64,
}

impl Person {
    pub fn new(game: &Game, side: Side) -> Self {
        let (random, middle) =
            (Stream::for_player(!game.seed(), side), to_px(game.rules().height) / 2.0);
        Self { side, random, next_look: 0, wanted: middle, pointer: middle }
    }

    fn look(&mut self, game: &Game) {
        let (tick, rules) = (game.state().tick, game.rules());
        if tick < self.next_look {
            return;
        }
        self.next_look = tick + 20 + self.random.below(30) as Tick;
        let slip = self.random.below(2001) as f64 / 1000.0 - 1.0;
        let half = to_px(rules.paddles[self.side].half_height);
        match Observation::new(game, self.side, Cue::Timer).incoming() {
            Some(flight) => {
                let arrival = flight.arrival();
                self.wanted =
                    to_px(arrival.y) + slip * half * (1.1 + f64::from(arrival.ticks) / 60.0);
            }
            None if self.random.below(3) == 0 => {
                self.wanted = to_px(rules.height) / 2.0 + slip * half;
            }
            None => {}
        }
    }

    /// What it holds for the next tick.
    pub fn keys(&mut self, game: &Game) -> Input {
        self.look(game);
        let gap = self.wanted - to_px(game.state().paddles[self.side]);
        if gap.abs() <= to_px(game.rules().paddles[self.side].speed) {
            Input::Stay
        } else if gap < 0.0 {
            Input::Up
        } else {
            Input::Down
        }
    }

    /// The pointer closes in on its place, and is read sixty times a second.
    pub fn mouse(&mut self, game: &Game) -> Input {
        self.look(game);
        if game.state().tick.is_multiple_of(2) {
            self.pointer += (self.wanted - self.pointer) * 0.2;
        }
        Input::To(self.pointer.clamp(0.0, to_px(game.rules().height)).round() as u16)
    }
}
