//! The simple opponent of the classics. It moves toward the height that the ball had a moment ago,
//! and never toward where the ball will arrive.
//!
//! Deciding that anew on every tick would fill a replay with inputs. The same path comes from two
//! long moves: close the gap at full speed, then keep pace with the ball until it turns.

use super::{Cue, Decision, Observation, Player, Traits};
use crate::params::{PlayerKind, Side};
use crate::sim::random::Stream;
use crate::sim::units::{PIXEL, to_px_per_second};
use crate::sim::{Flight, Game, Input, Tick};

const LEAST_HOLD: i64 = 3;
/// How often it looks where the ball or its paddle keeps no even pace. It looks half as often
/// while the ball goes away.
const PURSUIT_HOLD: Tick = 18;

#[derive(Clone, Debug)]
pub(crate) struct Follower {
    traits: Traits,
    random: Stream,
    /// This approach's lag, as a multiple of the usual one.
    lag_factor: f64,
}

impl Player for Follower {
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        if seen.cue == Cue::Timer {
            return self.follow(seen);
        }
        if seen.incoming().is_some() {
            // With a fixed lag it would return either every ball of some slope or none. The rare
            // long lapse is what lets even the best follower be beaten.
            let lapse = if self.random.below(16) == 0 { 3.5 } else { 1.0 };
            self.lag_factor = (0.6 + self.random.below(1000) as f64 / 1250.0) * lapse;
        }
        Decision::wait(self.lag())
    }

    fn notice_edit(&mut self, before: &Observation<'_>, now: &Observation<'_>) -> Option<Tick> {
        let earlier = self.follow(before);
        self.traits = Traits::of(&now.rules.params, now.side, PlayerKind::Follower);
        (self.follow(now) != earlier).then(|| self.traits.reaction_ticks() as Tick)
    }
}

impl Follower {
    pub fn new(game: &Game, side: Side) -> Self {
        Self {
            traits: Traits::of(game.params(), side, PlayerKind::Follower),
            random: Stream::for_player(game.seed(), side),
            lag_factor: 1.0,
        }
    }

    fn lag(&self) -> Tick {
        (self.traits.reaction_ticks() * self.lag_factor) as Tick
    }

    fn follow(&self, seen: &Observation<'_>) -> Decision {
        let Some(lagging) = seen.flight().map(|flight| flight.traced_back(self.lag())) else {
            return Decision::until_event(Input::To(seen.pixel(seen.rules.height / 2)));
        };
        let is_bent = lagging.is_bent() || seen.flight().is_some_and(|flight| flight.is_bent());
        if is_bent || seen.rules.paddles[seen.side].weight.is_some() {
            return pursue(seen, lagging);
        }
        let (y, vy) = (lagging.ball().y, lagging.ball().vy);
        let Some(to_wall) = lagging.ticks_past_wall() else {
            return Decision::until_event(Input::To(seen.pixel(y)));
        };
        let (paddle, paddle_y) = (&seen.rules.paddles[seen.side], seen.state.paddles[seen.side]);
        let gap = paddle.span.clamp(y) - paddle_y;
        // Near a wall the ball goes where the paddle's centre cannot.
        let out_of_reach = (paddle.span.top - seen.rules.ball_span.top).max(0) / vy.abs();
        let to_reach = (paddle.span.clamp(y) - y) / vy;
        let toward = |sign: i64| seen.pixel(sign * seen.rules.height);

        let (input, hold) = if gap.abs() > vy.abs() * LEAST_HOLD + PIXEL {
            let closing = paddle.speed - vy * gap.signum();
            let to_meet = (y - paddle_y).abs() / closing.max(1) + 1;
            if to_meet < to_wall {
                (Input::To(seen.pixel(y + vy * to_meet)), to_meet)
            } else {
                (Input::To(toward(gap.signum())), to_wall)
            }
        } else if to_reach > 0 {
            (Input::To(toward(-vy.signum())), to_reach + 1)
        } else {
            let px_per_second = to_px_per_second(vy.abs()).ceil() as u16;
            (Input::Glide { y: toward(vy.signum()), px_per_second }, to_wall + out_of_reach)
        };
        Decision::hold(input, hold.clamp(LEAST_HOLD, Tick::MAX.into()) as Tick)
    }
}

/// Glides so as to meet the `lagging` ball a little later, and later still with a heavy paddle.
fn pursue(seen: &Observation<'_>, lagging: Flight<'_>) -> Decision {
    let paddle = &seen.rules.paddles[seen.side];
    let hold = if seen.incoming().is_some() { PURSUIT_HOLD } else { 2 * PURSUIT_HOLD };
    let ticks = i64::from(hold) + paddle.weight.map_or(0, |weight| weight.delay);
    let y = paddle.span.clamp(lagging.after(ticks as Tick).ball().y);
    let speed = (y - seen.state.paddles[seen.side]).abs() / ticks;
    let px_per_second = to_px_per_second(speed).ceil() as u16;
    Decision::hold(Input::Glide { y: seen.pixel(y), px_per_second }, hold)
}
