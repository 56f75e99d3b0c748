//! The human-like opponent. It reacts late, guesses where the ball will arrive, and corrects the
//! guess as the ball nears.

use super::Traits;
use super::aim::best_offset;
use super::view::{Move, UNTIL_SOMETHING_HAPPENS, View};
use crate::sim::random::Stream;
use crate::sim::{Input, Length, TICKS_PER_SECOND, Tick};

/// The last correction comes with one part in this many of the way left, or a reaction time if longer.
const LAST_LOOK_PART: i64 = 4;
/// Looks are at least this far apart: a person does not keep changing their mind.
const LEAST_GAP: i64 = 12;
/// A wait for the last look that is longer than this gets another in the middle.
const LONG_WAIT: i64 = TICKS_PER_SECOND as i64;
/// The extra error for each wall that lies ahead of the ball.
const WALL_PENALTY_PERCENT: i64 = 35;

#[derive(Clone, Debug)]
pub(super) struct Predictor {
    random: Stream,
    /// How this approach is misjudged, in standard deviations. It stays the same from look to look,
    /// so that corrections close in from one side and the paddle never jitters.
    slip: f64,
    /// Made at the first look of an approach, and again after a live edit.
    reading: Option<Reading>,
    /// Where it has sent the paddle during this approach.
    target: Length,
}

/// What a player makes of the ball's flight.
#[derive(Clone, Copy, Debug)]
struct Reading {
    /// Where it would send the paddle's centre if it judged without error.
    place: Length,
    /// How far off it is for each tick that the ball has to go: once the ball is past its last wall,
    /// and until then.
    drifts: [Length; 2],
    /// This and the next two are in ticks.
    reaction: i64,
    arrives: i64,
    last_look: i64,
}

/// Far enough from any paddle that the first guess is always worth a move.
const NOWHERE: Length = Length::MIN / 2;

impl Predictor {
    pub fn new(random: Stream) -> Self {
        Self { random, slip: 0.0, reading: None, target: NOWHERE }
    }

    /// A live edit may have changed the ball's flight.
    pub fn doubt(&mut self) {
        self.reading = None;
    }

    /// A serve, a return or a point has just happened.
    #[inline(always)]
    pub fn notice(&mut self, view: &View<'_>, traits: &Traits) -> Move {
        if !view.ball_is_coming() {
            return Move {
                input: Some(Input::To(view.pixel(view.rules.height / 2))),
                hold: UNTIL_SOMETHING_HAPPENS,
            };
        }
        let bits = self.random.bits();
        let draw = |field: u32| (bits >> (12 * field)) as i32 & 0xfff;
        // Three even draws add up to a bell curve; one time in sixteen, attention lapses.
        let bell = 2 * (draw(0) + draw(1) + draw(2)) - 3 * 0xfff;
        self.slip = f64::from(bell) * [1.0 / 4095.0, 2.5 / 4095.0][usize::from(bits >> 60 == 0)];
        (self.reading, self.target) = (None, NOWHERE);
        let promptness = 0.85 + f64::from(draw(3)) * (0.3 / 4095.0);
        Move { input: None, hold: (traits.reaction_ticks() * promptness) as Tick }
    }

    /// The hold has run out.
    #[inline(always)]
    pub fn look(&mut self, view: &View<'_>, traits: &Traits) -> Move {
        if !view.ball_is_coming() {
            return self.notice(view, traits);
        }
        let reading = match self.reading {
            Some(reading) => reading,
            None => *self.reading.insert(Reading::of(view, traits, self.slip)),
        };
        let (paddle, now) = (&view.rules.paddles[view.side], i64::from(view.now));
        let (ball, to_go) = (view.ball, (reading.arrives - now).max(0));
        let has_a_wall_ahead = view.rules.ball_span.room(ball.y, ball.vy) < ball.vy.abs() * to_go;
        // It acts on what it saw a reaction time ago, when the ball had that much further to go.
        let error = reading.drifts[usize::from(has_a_wall_ahead)] * (to_go + reading.reaction);
        let guess = reading.place + error;
        let target = paddle.span.clamp(guess);
        // A correction too small to matter would only be a twitch.
        if (target - self.target).abs() > paddle.half_height >> 3 {
            self.target = target;
        }
        let hold = match reading.last_look - now {
            ..=0 => UNTIL_SOMETHING_HAPPENS,
            wait if wait > LONG_WAIT => (wait / 2) as Tick,
            wait => wait.max(LEAST_GAP) as Tick,
        };
        Move { input: Some(Input::To(view.pixel(self.target))), hold }
    }
}

impl Reading {
    #[inline(always)]
    fn of(view: &View<'_>, traits: &Traits, slip: f64) -> Self {
        let (rules, ball) = (view.rules, view.ball);
        let (distance, across) = ((rules.to_goal(ball) - rules.paddle_face).max(0), ball.vx.abs());
        let (ticks_left, rest) = (distance / across, distance % across);
        let arrival = rules.ball_span.fly(ball.y, ball.vy, ticks_left);

        let speed = ball.speed();
        let courts_a_second = speed * (f64::from(TICKS_PER_SECOND) / rules.width as f64);
        let drift =
            (slip * (traits.error_percent * 0.01) * speed * (0.5 + courts_a_second)) as Length;
        let boldness = traits.aim_percent * 0.01 * rules.paddles[view.side].half_height as f64;
        let aim = best_offset(view, arrival) * boldness;
        let (arrives, reaction) =
            (i64::from(view.now) + ticks_left, traits.reaction_ticks() as i64);
        Self {
            place: arrival.y + arrival.vy * rest / across - aim as Length,
            drifts: [drift, drift + drift * arrival.bounces.min(4) * WALL_PENALTY_PERCENT / 100],
            reaction,
            arrives,
            last_look: arrives - (ticks_left / LAST_LOOK_PART).max(reaction),
        }
    }
}
