//! The simple opponent of the classics. It moves toward the height that the ball had a moment ago,
//! and never toward where the ball will arrive.
//!
//! Deciding that anew on every tick would fill a replay with inputs. The same path comes from two
//! long moves: close the gap at full speed, then keep pace with the ball until it turns.

use super::Traits;
use super::view::{Move, UNTIL_SOMETHING_HAPPENS, View};
use crate::sim::random::Stream;
use crate::sim::units::{PIXEL, to_px_per_second};
use crate::sim::{Input, Tick};

const LEAST_HOLD: i64 = 3;

#[derive(Clone, Debug)]
pub(super) struct Follower {
    random: Stream,
    /// This approach's lag, as a multiple of the usual one.
    drowsiness: f64,
}

impl Follower {
    pub fn new(random: Stream) -> Self {
        Self { random, drowsiness: 1.0 }
    }

    fn lag(&self, traits: &Traits) -> Tick {
        (traits.reaction_ticks() * self.drowsiness) as Tick
    }

    /// A serve, a return or a point has just happened.
    pub fn notice(&mut self, view: &View<'_>, traits: &Traits) -> Move {
        if view.ball_is_coming() {
            // With a fixed lag it would return either every ball of some slope or none. The rare
            // long lapse is what lets even the best follower be beaten.
            let lapse = if self.random.below(16) == 0 { 3.5 } else { 1.0 };
            self.drowsiness = (0.6 + self.random.below(1000) as f64 / 1250.0) * lapse;
        }
        Move { input: None, hold: self.lag(traits).max(1) }
    }

    /// The hold has run out.
    pub fn look(&self, view: &View<'_>, traits: &Traits) -> Move {
        let (span, paddle) = (view.rules.ball_span, &view.rules.paddles[view.side]);
        let past = span.fly(view.ball.y, -view.ball.vy, self.lag(traits).into());
        let (seen, vy) = (past.y, -past.vy);
        if !view.in_rally || vy == 0 {
            let y = if view.in_rally { seen } else { view.rules.height / 2 };
            return Move { input: Some(Input::To(view.pixel(y))), hold: UNTIL_SOMETHING_HAPPENS };
        }

        let gap = paddle.span.clamp(seen) - view.paddles[view.side];
        let to_wall = span.room(seen, vy) / vy.abs() + 1;
        // Near a wall the ball goes where the paddle's centre cannot.
        let out_of_reach = (paddle.span.top - span.top).max(0) / vy.abs();
        let to_reach = (paddle.span.clamp(seen) - seen) / vy;
        let toward = |sign: i64| view.pixel(sign * view.rules.height);

        let (input, hold) = if gap.abs() > vy.abs() * LEAST_HOLD + PIXEL {
            let closing = paddle.speed - vy * gap.signum();
            let to_meet = (seen - view.paddles[view.side]).abs() / closing.max(1) + 1;
            match to_meet < to_wall {
                true => (Input::To(view.pixel(seen + vy * to_meet)), to_meet),
                false => (Input::To(toward(gap.signum())), to_wall),
            }
        } else if to_reach > 0 {
            (Input::To(toward(-vy.signum())), to_reach + 1)
        } else {
            let glide = Input::Glide {
                y: toward(vy.signum()),
                px_per_second: to_px_per_second(vy.abs()).ceil() as u16,
            };
            (glide, to_wall + out_of_reach)
        };
        Move { input: Some(input), hold: hold.clamp(LEAST_HOLD, Tick::MAX.into()) as Tick }
    }
}
