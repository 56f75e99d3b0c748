//! A replay's serves, returns and points, with how the ball left each.

use super::{Checkpoint, Playback, Replay};
use crate::sim::{Event, State};

/// One serve, return or point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// Never a wall.
    pub event: Event,
    /// After its tick.
    pub state: State,
    /// `None` for a point, and for a return that another follows within the tick.
    pub departure: Option<Departure>,
}

/// How the ball leaves a serve or a return.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    /// Along its path.
    pub px_per_second: f64,
    /// From the horizontal, toward either side. Down is positive.
    pub degrees: f64,
}

impl Replay {
    /// The serves, returns and points as they were recorded, in order.
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        self.checkpoints.iter().flat_map(|checkpoint| self.contacts_at(checkpoint))
    }

    /// Those of one of its checkpoints.
    pub(crate) fn contacts_at(&self, checkpoint: &Checkpoint) -> impl Iterator<Item = Contact> {
        let last = checkpoint.events.iter().rposition(|event| !event.is_point());
        checkpoint.events.iter().enumerate().map(move |(index, &event)| Contact {
            event,
            state: checkpoint.state,
            departure: (last == Some(index)).then(|| self.departure(checkpoint)),
        })
    }

    fn departure(&self, checkpoint: &Checkpoint) -> Departure {
        let ball = checkpoint.state.ball;
        let vy = if self.is_turned_by_wall(&checkpoint.state) { -ball.vy } else { ball.vy };
        let degrees = libm::atan2(vy as f64, ball.vx.abs() as f64).to_degrees();
        Departure { px_per_second: ball.px_per_second(), degrees }
    }

    /// Whether a wall turned the ball between its return and `state`. Checkpoints keep no walls, so
    /// a tick that ends beside one is played again.
    fn is_turned_by_wall(&self, state: &State) -> bool {
        let game = self.seek(state.tick);
        if game.rules().ball_span.clamp(state.ball.y - state.ball.vy)
            == state.ball.y - state.ball.vy
        {
            return false;
        }
        let tick = self.stretch(self.seek(state.tick.saturating_sub(1)).state(), state.tick);
        let (mut has_return, mut is_turned) = (false, false);
        Playback::new(&tick).leap(1, &mut |event| match event {
            Event::Hit { .. } => (has_return, is_turned) = (true, false),
            Event::Wall => is_turned = has_return && !is_turned,
            Event::Serve | Event::Point(_) => {}
        });
        is_turned
    }
}
