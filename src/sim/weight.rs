//! A paddle that takes time to speed up and to stop, in closed form.
//!
//! In each tick it goes as fast toward its target as it may, and as still lets it stop there. Its
//! speed is how far it went in the last tick. Ticks in which that changes evenly are taken as one.

use super::units::round;
use super::{Acceleration, Length, Side, Span, Speed, State, TICKS_PER_SECOND};

/// How quickly a paddle's speed can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    /// The most that it gains in a tick.
    pub acceleration: Acceleration,
    /// The most that it loses in a tick.
    pub braking: Acceleration,
    /// The most ticks by which speeding up and stopping make a move from rest longer.
    pub delay: i64,
    stops_at_once: bool,
}

/// A paddle's height and speed.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub y: Length,
    pub speed: Speed,
}

impl Motion {
    #[inline(always)]
    pub fn of(state: &State, side: Side) -> Self {
        Self { y: state.paddles[side], speed: state.paddle_speeds[side] }
    }
}

/// Some ticks in which a paddle does not turn round. Toward its target is positive.
#[derive(Clone, Copy)]
struct Run {
    ticks: i64,
    travel: Length,
    last_speed: Speed,
}

impl Run {
    /// Each tick is faster by `change` than the one before, which had `speed`.
    #[inline(always)]
    fn ramp(speed: Speed, change: Acceleration, ticks: i64) -> Self {
        let last_speed = speed + change * ticks;
        Self { ticks, travel: ((speed + change + last_speed) * ticks) >> 1, last_speed }
    }
}

/// The quickest way to cover a distance and stop: each tick is slower by all of the braking, down
/// to `last_speed`, and the last `longer_ticks` go one unit further to make up the remainder.
struct Stop {
    braking: Acceleration,
    ticks: i64,
    last_speed: Speed,
    longer_ticks: i64,
}

impl Stop {
    #[inline(always)]
    fn within(distance: Length, braking: Acceleration) -> Self {
        let covered_in = |ticks: i64| braking * ((ticks * (ticks + 1)) >> 1);
        let mut ticks = (distance as f64 * (2.0 / braking as f64)).sqrt() as i64;
        ticks += i64::from(covered_in(ticks) < distance);
        let rest = distance - covered_in(ticks - 1);
        Self { braking, ticks, last_speed: rest / ticks, longer_ticks: rest % ticks }
    }

    #[inline(always)]
    fn first_speed(&self) -> Speed {
        self.last_speed + self.braking * (self.ticks - 1)
    }

    #[inline(always)]
    fn run(&self, most_ticks: i64) -> Run {
        let ticks = self.ticks.min(most_ticks);
        let even = Run::ramp(self.first_speed() + self.braking, -self.braking, ticks);
        let longer = (ticks + self.longer_ticks - self.ticks).max(0);
        let last_speed = if most_ticks > ticks { 0 } else { even.last_speed + longer.min(1) };
        Run { ticks: most_ticks, travel: even.travel + longer, last_speed }
    }
}

impl Weight {
    /// `None` for a paddle that starts and stops at once.
    pub(super) fn new(full_speed: Speed, accel_ms: f64, stop_ms: f64) -> Option<Self> {
        if accel_ms == 0.0 && stop_ms == 0.0 {
            return None;
        }
        let change = |ms: f64| {
            let ticks = (ms * f64::from(TICKS_PER_SECOND) / 1000.0).max(1.0);
            round((full_speed as f64 / ticks).ceil()).max(1)
        };
        let (acceleration, braking) = (change(accel_ms), change(stop_ms));
        // Each ramp loses half of its ticks. The rest is for the parts of ticks at their ends.
        let delay = (full_speed / acceleration + full_speed / braking) / 2 + 4;
        Some(Self { acceleration, braking, delay, stops_at_once: braking >= full_speed })
    }

    /// `from` after `ticks` of making for `target` at up to `limit`. A wall stops it dead.
    #[inline(always)]
    pub(super) fn carry(
        &self,
        from: Motion,
        span: Span,
        target: Length,
        limit: Speed,
        ticks: i64,
    ) -> Motion {
        // A paddle that is under way and can stop in time is there no later than one at rest.
        let (gap, speed) = (target - from.y, from.speed);
        // Half of the time a paddle is at rest on its target.
        if (gap | speed) == 0 {
            return from;
        }
        let has_time = (ticks - self.delay).max(0) * limit >= gap.abs();
        let can_stop = || {
            let stop = Run::ramp(speed.abs(), -self.braking, speed.abs() / self.braking);
            (ticks >= self.delay) & (speed.abs() <= limit) & (stop.travel <= gap * speed.signum())
        };
        if has_time && (speed == 0 || can_stop()) {
            return Motion { y: span.clamp(target), speed: 0 };
        }
        self.carry_in_runs(from, &span, target, limit, ticks)
    }

    #[inline(never)]
    fn carry_in_runs(
        &self,
        from: Motion,
        span: &Span,
        target: Length,
        limit: Speed,
        mut ticks: i64,
    ) -> Motion {
        let Motion { mut y, mut speed } = from;
        while ticks > 0 {
            speed = if span.room(y, speed) == 0 { 0 } else { speed };
            if speed == 0 && (limit == 0 || span.clamp(target) == y) {
                break;
            }
            let direction = if target == y { -speed.signum() } else { (target - y).signum() };
            let (distance, toward) = ((target - y).abs(), speed * direction);
            let mut run = self.next_run(distance, toward, limit, ticks);
            let room = span.room(y, run.travel * direction);
            if run.travel.abs() > room {
                run = self.run_within(room, distance, toward, limit, run.ticks);
            }
            (y, speed) = (y + run.travel * direction, run.last_speed * direction);
            ticks -= run.ticks;
        }
        Motion { y, speed }
    }

    /// In place of a run that goes further than `room`: a first part of it that does not, or else
    /// the tick in which the wall stops it.
    #[cold]
    fn run_within(
        &self,
        room: Length,
        distance: Length,
        speed: Speed,
        limit: Speed,
        mut ticks: i64,
    ) -> Run {
        loop {
            ticks = (ticks / 2).max(1);
            let run = self.next_run(distance, speed, limit, ticks);
            if run.travel.abs() <= room {
                return run;
            }
            if ticks == 1 {
                return Run::ramp(room * run.travel.signum(), 0, 1);
            }
        }
    }

    #[inline(always)]
    fn next_run(&self, distance: Length, mut speed: Speed, limit: Speed, most_ticks: i64) -> Run {
        let braking = self.braking;
        if speed < 0 {
            if self.stops_at_once && distance > 0 {
                speed = 0;
            } else if -speed <= braking {
                return Run::ramp(0, 0, 1);
            } else {
                return Run::ramp(speed, braking, most_ticks.min((-speed - 1) / braking));
            }
        }
        if speed - limit >= braking {
            return Run::ramp(speed, -braking, most_ticks.min((speed - limit) / braking));
        }
        if limit == 0 {
            return Run::ramp(0, 0, 1);
        }
        let wanted = limit.min(speed + self.acceleration);
        if self.room_to_spare(distance, wanted) < 0 {
            self.brake(distance, speed, wanted, most_ticks)
        } else if wanted == limit {
            self.cruise(distance, limit, most_ticks)
        } else {
            self.speed_up(distance, speed, limit, most_ticks)
        }
    }

    /// The run of a paddle that may be too near to its target to go on to the speed `wanted`.
    #[inline(always)]
    fn brake(&self, distance: Length, speed: Speed, wanted: Speed, most_ticks: i64) -> Run {
        let braking = self.braking;
        let stop = Stop::within(distance, braking);
        if stop.first_speed() > wanted {
            Run::ramp(wanted, 0, 1)
        } else if stop.first_speed() >= speed - braking {
            stop.run(most_ticks)
        } else {
            // It was too fast and too near when it got this target.
            Run::ramp(speed, -braking, most_ticks.min((speed - 1) / braking))
        }
    }

    /// What is left of `distance` after a tick at `speed` and a stop, times twice the braking.
    /// It errs toward too little, which costs only time: that tick and the
    /// stop cover at most (speed + braking / 2)² / (2 braking).
    #[inline(always)]
    fn room_to_spare(&self, distance: Length, speed: Speed) -> i64 {
        2 * self.braking * distance - (speed + (self.braking + 1) / 2).pow(2)
    }

    /// Up to `most_ticks` at `limit` that need no braking. The first needs none.
    #[inline(always)]
    fn cruise(&self, distance: Length, limit: Speed, most_ticks: i64) -> Run {
        let (spare, used_in_a_tick) =
            (self.room_to_spare(distance, limit), 2 * self.braking * limit);
        let ticks = spare.unsigned_abs() / used_in_a_tick.unsigned_abs() + 1;
        Run::ramp(limit, 0, most_ticks.min(ticks as i64))
    }

    /// Up to `most_ticks` of speeding up that need no braking. The first needs none.
    #[inline(always)]
    fn speed_up(&self, distance: Length, speed: Speed, limit: Speed, most_ticks: i64) -> Run {
        let gain = self.acceleration;
        let whole = Run::ramp(speed, gain, most_ticks.min((limit - speed) / gain));
        if self.room_to_spare(distance - whole.travel + whole.last_speed, whole.last_speed) >= 0 {
            return whole;
        }
        self.speed_up_to_peak(distance, speed, whole.ticks)
    }

    /// The bound of [`Self::room_to_spare`], solved for the speed.
    #[inline(always)]
    fn speed_up_to_peak(&self, distance: Length, speed: Speed, most_ticks: i64) -> Run {
        let gain = self.acceleration;
        let room = gain * (2 * distance - self.braking / 4 - 1) + speed * (speed + gain);
        let share = self.braking as f64 / (gain + self.braking) as f64;
        let peak = (room.max(0) as f64 * share).sqrt() as i64 - 1;
        Run::ramp(speed, gain, ((peak - speed) / gain).clamp(1, most_ticks))
    }
}
