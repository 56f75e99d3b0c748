//! When and where a flight comes to the paddle that it heads for.

use super::span::Vertical;
use super::{Ball, Flight, Length, Tick};

/// The ball as it comes level with the face of the paddle that it heads for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The whole ticks until then. It is 0 for a ball that is already there, or past.
    pub ticks: Tick,
    /// The ball after those ticks, less than a tick short of the face.
    pub ball: Ball,
    /// Its height at the face.
    pub y: Length,
    /// The walls that it meets on the way.
    pub walls: i64,
}

/// An arrival, and what happens on the way to it. Ticks count from the start of the flight.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub arrival: Arrival,
    /// How far the arrival's ball is from the face.
    pub short_by: Length,
    /// The ticks after which a wall has ended any spin.
    pub spin_ends: Tick,
    /// The ticks after which it has met its last wall, or 0.
    pub last_wall: Tick,
}

impl Flight<'_> {
    /// When and where the ball reaches the paddle's line.
    #[inline(always)]
    pub fn arrival(self) -> Arrival {
        self.crossing().arrival
    }

    #[inline(always)]
    pub(super) fn crossing(mut self) -> Crossing {
        // Nothing in flight changes the speed across.
        let (distance, across) = (self.rules.to_face(&self.ball).max(0), self.ball.vx.abs());
        let whole = Tick::try_from(distance / across).unwrap_or(Tick::MAX);
        let short_by = distance % across;
        let (mut ticks, mut walls, mut spin_ends, mut last_wall) = (0, 0, Tick::MAX, 0);

        // From wall to wall, for as long as each changes the flight.
        while ticks < whole && !self.is_only_reflected() {
            let steady = self.steady_ticks(whole - ticks);
            let met = self.fly(steady);
            (ticks, walls) = (ticks + steady, walls + met);
            if met > 0 {
                (spin_ends, last_wall) = (spin_ends.min(ticks), ticks);
            }
        }
        // The rest in one step, however many walls it holds.
        if ticks < whole {
            let (span, time) = (self.rules.ball_span, i64::from(whole - ticks));
            let Vertical { y, vy, walls: met } = span.reflect_far(self.ball.y, self.ball.vy, time);
            self.ball = Ball { x: self.ball.x + self.ball.vx * time, y, vy, ..self.ball };
            if vy != 0 {
                // A wall that it only touches as it arrives is not on its way.
                let behind = match span.room(y, -vy) {
                    0 => span.bottom - span.top,
                    room => room,
                };
                // If it met no wall here, the one behind it lies before this step.
                let since_wall = behind as Tick / vy.unsigned_abs() as Tick;
                last_wall = last_wall.max(whole.saturating_sub(since_wall));
            }
            walls += met;
        }

        let fall = self.ball.vy + self.acceleration() / 2;
        // Exact at these sizes. An integer division would branch on the sign, which is random.
        let y = self.ball.y + ((fall * short_by) as f64 / across as f64) as Length;
        let arrival = Arrival { ticks: whole, ball: self.ball, y, walls };
        Crossing { arrival, short_by, spin_ends, last_wall }
    }
}
