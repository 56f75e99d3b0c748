//! The human-like opponent. It reacts late, guesses where the ball will arrive, and corrects the
//! guess as the ball nears.

use super::Traits;
use super::aim::best_offset;
use super::view::{Move, UNTIL_SOMETHING_HAPPENS, View};
use crate::sim::random::Stream;
use crate::sim::{Input, Length, TICKS_PER_SECOND, Tick};

/// The last correction comes with this share of the ball's way left, or a reaction time if longer.
const LAST_LOOK_SHARE: f64 = 0.25;
/// Looks are at least this far apart: a person does not keep changing their mind.
const LEAST_GAP: Tick = 12;
/// A wait for the last look that is longer than this gets another in the middle.
const LONG_WAIT: Tick = 100;
/// The extra error for each wall that lies ahead of the ball.
const WALL_PENALTY: f64 = 0.35;

#[derive(Clone, Debug)]
pub(super) struct Predictor {
    random: Stream,
    /// How this approach is misjudged, in standard deviations. It stays the same from look to look,
    /// so that corrections close in from one side and the paddle never jitters.
    slip: f64,
    /// Settled at the first look of an approach.
    plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    /// From the paddle's centre to where it means to meet the ball.
    aim: f64,
    /// The ticks that the ball has left at the last look.
    last_look: f64,
    target: Length,
}

impl Predictor {
    pub fn new(random: Stream) -> Self {
        Self { random, slip: 0.0, plan: None }
    }

    /// A serve, a return or a point has just happened.
    #[inline]
    pub fn notice(&mut self, view: &View<'_>, traits: &Traits) -> Move {
        if !view.ball_is_coming() {
            return Move {
                input: Some(Input::To(view.pixel(view.rules.height / 2))),
                hold: UNTIL_SOMETHING_HAPPENS,
            };
        }
        let bits = self.random.bits();
        let share = |field: u32| f64::from((bits >> (12 * field)) as u32 & 0xfff) / 4095.0;
        // Three even draws add up to a bell curve; one time in sixteen, attention lapses.
        let lapse = if bits >> 60 == 0 { 2.5 } else { 1.0 };
        self.slip = (share(0) + share(1) + share(2) - 1.5) * 2.0 * lapse;
        self.plan = None;
        Move { input: None, hold: (traits.reaction_ticks() * (0.85 + 0.3 * share(3))) as Tick }
    }

    /// The hold has run out.
    #[inline]
    pub fn look(&mut self, view: &View<'_>, traits: &Traits) -> Move {
        if !view.ball_is_coming() {
            return self.notice(view, traits);
        }
        let (rules, ball) = (view.rules, view.ball);
        let half_height = rules.paddles[view.side].half_height;
        let ticks_left =
            (rules.to_goal(ball) - rules.paddle_face).max(0) as f64 / ball.vx.abs() as f64;
        let arrival = rules.ball_span.fly(ball.y, ball.vy, ticks_left as i64);
        let arrival_y =
            arrival.y as f64 + arrival.vy as f64 * (ticks_left - (ticks_left as i64) as f64);

        // It acts on what it saw a reaction time ago, when the ball had that much further to go.
        let speed = ball.speed();
        let way = speed * (ticks_left + traits.reaction_ticks());
        let courts_a_second = speed * (f64::from(TICKS_PER_SECOND) / rules.width as f64);
        let hardness =
            (0.5 + courts_a_second) * (1.0 + WALL_PENALTY * arrival.bounces.min(4) as f64);
        let error = self.slip * traits.error_percent * 0.01 * way * hardness;

        let plan = self.plan.get_or_insert_with(|| Plan {
            aim: best_offset(view, arrival) * traits.aim_percent * 0.01 * half_height as f64,
            last_look: (ticks_left * LAST_LOOK_SHARE).max(traits.reaction_ticks()),
            target: -rules.height,
        });
        let target = rules.paddles[view.side].span.clamp((arrival_y + error - plan.aim) as Length);
        // A correction too small to matter would only be a twitch.
        let worth_moving = (target - plan.target).abs() > half_height / 8;
        if worth_moving {
            plan.target = target;
        }
        let hold = match (ticks_left - plan.last_look) as Tick {
            0 => UNTIL_SOMETHING_HAPPENS,
            wait if wait > LONG_WAIT => wait / 2,
            wait => wait.max(LEAST_GAP),
        };
        Move { input: worth_moving.then(|| Input::To(view.pixel(target))), hold }
    }
}
