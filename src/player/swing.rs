//! Meeting the ball with a moving paddle, to curve it away from the opponent.

use super::Decision;
use crate::sim::units::{PIXEL, to_px_per_second};
use crate::sim::{Approach, Input, Length, Speed, Tick};

/// The longest run-up. A paddle too heavy to reach its speed in that time swings more slowly.
const LONGEST_RUN_UP: i64 = 12;

/// A paddle waits short of its place, and sets off so as to pass it as the ball arrives.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swing {
    start: Length,
    /// Until it sets off.
    wait: Tick,
    /// Down is positive.
    speed: Speed,
}

impl Swing {
    /// For a ball that is to be met at `place` after `ticks`.
    /// `None` if the ball cannot be curved, or there is no time or no room.
    #[inline(always)]
    pub fn plan(approach: &Approach<'_>, place: Length, ticks: Tick) -> Option<Self> {
        let (rules, paddle) = (approach.rules, &approach.rules.paddles[approach.side]);
        if rules.curve == 0.0 || paddle.speed == 0 {
            return None;
        }
        let gain = paddle.weight.map_or(paddle.speed, |weight| weight.acceleration);
        let run_up = (paddle.speed / gain).min(LONGEST_RUN_UP);
        let opponent = approach.opponent();
        let direction = if opponent + place < rules.height { 1 } else { -1 };
        let speed = gain * run_up * direction;
        let travel = speed * (run_up + 2) / 2;
        let (start, wait) = (place - travel, ticks.checked_sub(run_up as Tick)?);

        let has_room = [start, place + travel].into_iter().all(|y| paddle.span.clamp(y) == y);
        if !has_room || wait == 0 {
            return None;
        }
        let reached = approach.paddle_after(Input::To(approach.rules.pixel(start)), wait);
        ((reached - start).abs() <= PIXEL).then_some(Self { start, wait, speed })
    }

    #[inline(always)]
    pub fn prepare(&self, approach: &Approach<'_>) -> Decision {
        Decision::hold(Input::To(approach.rules.pixel(self.start)), self.wait)
    }

    #[inline(always)]
    pub fn begin(&self, approach: &Approach<'_>) -> Decision {
        let y = approach.rules.pixel(self.speed.signum() * approach.rules.height);
        let px_per_second = to_px_per_second(self.speed.abs()) as u16;
        Decision::until_event(Input::Glide { y, px_per_second })
    }
}
