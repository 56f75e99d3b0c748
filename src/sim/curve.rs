//! Flight that gravity or spin bends, in closed form.
//!
//! Within a tick the ball moves straight, at the mean of its speeds before and after. So it is on
//! its parabola after every tick, and a contact is found as it is in straight flight.

use std::hint::select_unpredictable;

use super::bounce::{at_speed, no_steeper_than_a_return};
use super::rules::{FASTEST, MOST_SPIN};
use super::units::{magnitude, round};
use super::{Acceleration, Ball, Length, Rules, Side, Speed, Tick};

/// A ball that would rise from a wall for no longer than this rolls along it instead.
const SHORTEST_RISE_TICKS: i64 = 6;

/// The spin of a return at `vx`, by a paddle that moves at `paddle_speed`. It goes by the square of
/// the speed across, so that a fast ball takes the same path as a slow one.
#[inline(always)]
pub(super) fn spin_of_return(
    rules: &Rules,
    side: Side,
    vx: Speed,
    paddle_speed: Speed,
) -> Acceleration {
    if rules.curve == 0.0 || paddle_speed == 0 {
        return 0;
    }
    let share = rules.curve * paddle_speed as f64 / rules.paddles[side].speed as f64;
    round(share * (vx * vx) as f64 / rules.width as f64).clamp(-MOST_SPIN, MOST_SPIN)
}

impl Ball {
    /// Whether its vertical speed changes between walls.
    #[inline(always)]
    pub(super) fn is_bent(&self, rules: &Rules) -> bool {
        (self.spin | rules.gravity) != 0
            && ((self.spin | self.vy) != 0 || rules.ball_span.room(self.y, rules.gravity) != 0)
    }

    /// Scales the velocity of a bent flight, and then brings it to a slope and a speed that a
    /// straight one could have.
    pub(super) fn scale_within_limits(&mut self, rules: &Rules, scale: f64) {
        let (across, down) = (self.vx.abs() as f64, self.vy as f64);
        let speed = (magnitude(across, down) * scale).clamp(rules.slowest_speed(), rules.top_speed);
        let (across, down) = at_speed((across, no_steeper_than_a_return(across, down)), speed);
        self.set_velocity(across, down);
    }

    /// Of a ball whose flight is bent.
    #[inline(always)]
    pub(super) fn acceleration(&self, rules: &Rules) -> Acceleration {
        rules.gravity + self.spin
    }

    /// How far a bent flight falls in the next tick, with no wall in the way.
    #[inline(always)]
    pub(super) fn next_fall(&self, rules: &Rules) -> Speed {
        self.vy + self.acceleration(rules) / 2
    }

    #[inline(always)]
    fn fall_in(&self, rules: &Rules, ticks: i64) -> Length {
        self.next_fall(rules) * ticks + self.acceleration(rules) * ((ticks * (ticks - 1)) >> 1)
    }

    /// Whether a bent flight is sure to meet no wall in `ticks`. It takes no root and no branch.
    #[inline(always)]
    pub(super) fn clears_walls(&self, rules: &Rules, ticks: Tick) -> bool {
        let (acceleration, span) = (self.acceleration(rules), rules.ball_span);
        // Any longer could overflow.
        let time = i64::from(ticks.min(1 << 16));
        let (y, vy) = (self.y + self.fall_in(rules, time), self.vy + acceleration * time);
        let turns = (self.vy ^ vy) < 0;
        let to_wall = span.room(self.y, -acceleration);
        let peaks_short = (self.vy.abs() + 1).pow(2) < 2 * acceleration.abs() * to_wall;
        (span.top < y)
            & (y < span.bottom)
            & (!turns | peaks_short)
            & (vy.abs() <= FASTEST)
            & (time == i64::from(ticks))
    }

    /// How many of the next `ticks` of a bent flight are sure to meet no wall, and to stay under
    /// the limit on speed. Too few costs only time.
    #[inline(always)]
    pub(super) fn ticks_on_parabola(&self, rules: &Rules, ticks: Tick) -> Tick {
        if self.clears_walls(rules, ticks) {
            return ticks;
        }
        let (acceleration, span) = (self.acceleration(rules), rules.ball_span);
        if acceleration == 0 {
            let to_wall = (span.room(self.y, self.vy) - 1).max(0).checked_div(self.vy.abs());
            return to_wall.map_or(ticks, |to_wall| to_wall.min(ticks.into()) as Tick);
        }
        // After n ticks the ball has gone `speed` n + `pull` n² / 2 the way that it is pulled.
        let pull = acceleration.abs();
        let twice_speed = 2 * self.next_fall(rules) * acceleration.signum() - pull;
        let square_at = |way: Length| twice_speed * twice_speed + 8 * pull * way;
        let behind = square_at(-span.room(self.y, -acceleration));
        let ahead = square_at(span.room(self.y, acceleration));
        // Which wall comes first cannot be foreseen, so no branch depends on it.
        let is_behind = (twice_speed < 0) & (behind >= 0);
        let (square, sign) = select_unpredictable(is_behind, (behind, -1), (ahead, 1));
        // Twice its speed at that wall, less enough for the rounding to leave the ball short of it.
        let at_wall = (square as f64).sqrt() as i64 * sign - 2;
        let free = ((at_wall - twice_speed) / (2 * pull)).clamp(0, ticks.into());
        if (self.vy + acceleration * free).abs() > FASTEST { 0 } else { free as Tick }
    }

    /// Flies through `ticks` of a bent flight, of which all but the last are on its parabola. Gives
    /// the walls met.
    #[inline(always)]
    pub(super) fn fly_bent(&mut self, rules: &Rules, ticks: i64) -> i64 {
        if ticks == 0 {
            return 0;
        }
        let acceleration = self.acceleration(rules);
        self.x += self.vx * ticks;
        self.y += self.fall_in(rules, ticks - 1);
        self.vy += acceleration * (ticks - 1);

        let last = rules.ball_span.reflect(self.y, self.next_fall(rules), 1);
        let vy = if last.walls == 0 {
            self.vy + acceleration
        } else {
            // From the height gained or lost, or each bounce would add or take a little energy.
            let square = self.vy * self.vy + 2 * acceleration * (last.y - self.y);
            round((square.max(0) as f64).sqrt()) * last.vy.signum()
        };
        (self.y, self.vy) = (last.y, vy.clamp(-FASTEST, FASTEST));
        if last.walls > 0 {
            self.leave_walls(rules, last.walls);
            self.roll_if_spent(rules);
        }
        last.walls
    }

    /// Ever smaller bounces would come ever faster.
    #[inline(always)]
    fn roll_if_spent(&mut self, rules: &Rules) {
        let (gravity, height) = (rules.gravity, rules.ball_span.room(self.y, rules.gravity));
        let square_at_wall = self.vy * self.vy + 2 * gravity.abs() * height;
        if square_at_wall <= (SHORTEST_RISE_TICKS * gravity).pow(2) {
            (self.y, self.vy) = (self.y + height * gravity.signum(), 0);
        }
    }
}
