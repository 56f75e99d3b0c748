//! A tick in which the ball may touch a paddle or a goal, swept instant by instant.
//!
//! The tick is cut into [`INSTANTS`] and every length is scaled up by as much. Speeds then stay whole
//! numbers, and a tick without a touch comes out exactly as free flight does.

use super::bounce::{Touch, rebound};
use super::curve::spin_of_return;
use super::units::round;
use super::{Ball, Event, Length, Mechanics, Rules, Side, Span};

const INSTANTS: i64 = 1 << 20;

/// One tick in progress, in scaled lengths.
struct SweptTick<'a> {
    rules: &'a Rules,
    mechanics: Mechanics,
    span: Span,
    ball: Ball,
    now: i64,
    /// Where each paddle starts and ends the tick, unscaled. It moves evenly between the two.
    paddles: [(Length, Length); 2],
}

/// What a swept tick came to.
pub(super) struct Outcome {
    pub ball: Ball,
    pub returns: u32,
    /// The side whose goal the ball reached.
    pub loser: Option<Side>,
}

/// Moves `start` through one tick of a rally that has had `returns` returns.
#[inline(always)]
pub(super) fn sweep_tick(
    rules: &Rules,
    mechanics: Mechanics,
    start: Ball,
    paddles: [(Length, Length); 2],
    mut returns: u32,
    on_event: &mut impl FnMut(Event),
) -> Outcome {
    let (is_bent, returns_before) = (mechanics == Mechanics::All && start.is_bent(rules), returns);
    let vy = if is_bent { start.next_fall(rules) } else { start.vy };
    let mut sweep = SweptTick {
        rules,
        mechanics,
        span: Span {
            top: rules.ball_span.top * INSTANTS,
            bottom: rules.ball_span.bottom * INSTANTS,
        },
        ball: Ball { x: start.x * INSTANTS, y: start.y * INSTANTS, vy, ..start },
        now: 0,
        paddles,
    };
    while let Some(instant) = sweep.first_touch() {
        sweep.fly_to(instant, on_event);
        returns = returns.saturating_add(1);
        on_event(sweep.hit(returns));
    }
    let loser = sweep.finish(on_event);

    // The way travelled is what gets rounded, toward zero, so that no direction is favoured.
    let settle = |from: Length, to: Length| from + (to - from * INSTANTS) / INSTANTS;
    let mut ball =
        Ball { x: settle(start.x, sweep.ball.x), y: settle(start.y, sweep.ball.y), ..sweep.ball };
    // A return begins a new flight, which bends from the next tick.
    if is_bent && returns == returns_before {
        let mut free = start;
        free.fly_bent(rules, 1);
        ball = if loser.is_some() { Ball { x: ball.x, y: ball.y, ..free } } else { free };
    }
    Outcome { ball, returns, loser }
}

/// The first whole instant by which `speed` has covered `distance`.
#[inline(always)]
fn time_to_cover(distance: Length, speed: i64) -> i64 {
    distance.unsigned_abs().div_ceil(speed.unsigned_abs()) as i64
}

impl SweptTick<'_> {
    #[inline(always)]
    fn goal_distance(&self) -> Length {
        let to_side = [self.ball.x, self.rules.width * INSTANTS - self.ball.x][self.ball.heading()];
        to_side - self.rules.radius * INSTANTS
    }

    #[inline(always)]
    fn paddle_at(&self, side: Side, instant: i64) -> Length {
        let (from, to) = self.paddles[side];
        from * INSTANTS + (to - from) * instant
    }

    /// The first and last instants left in this tick at which the ball is level with the paddle
    /// that it heads for, and short of the goal.
    #[inline(always)]
    fn level_with_paddle(&self) -> Option<(i64, i64)> {
        let (distance, speed) = (self.goal_distance(), self.ball.vx.abs());
        let to_face = (distance - self.rules.paddle_face * INSTANTS).max(0);
        let to_back = distance - (self.rules.past_paddle() * INSTANTS).max(1);
        if to_face > speed * (INSTANTS - self.now) || to_back < 0 {
            return None;
        }
        let first = self.now + time_to_cover(to_face, speed);
        Some((first, INSTANTS.min(self.now + to_back / speed)))
    }

    /// Follows the ball from wall to wall; on each stretch its gap to the paddle changes evenly.
    #[inline(always)]
    fn first_touch(&self) -> Option<i64> {
        let (mut instant, last) = self.level_with_paddle()?;
        let side = self.ball.heading();
        let (from, to) = self.paddles[side];
        while instant <= last {
            let ball = self.span.reflect(self.ball.y, self.ball.vy, instant - self.now);
            let offset = ball.y - self.paddle_at(side, instant);
            let gap = offset.abs() - self.rules.reach(side) * INSTANTS;
            if gap <= 0 {
                return Some(instant);
            }
            let to_wall = match ball.vy {
                0 => INSTANTS + 1,
                vy => time_to_cover(self.span.room(ball.y, vy), vy),
            };
            let closing = (to - from - ball.vy) * offset.signum();
            instant += match closing {
                1.. => time_to_cover(gap, closing).min(to_wall),
                _ => to_wall,
            };
        }
        None
    }

    #[inline(always)]
    fn fly_to(&mut self, instant: i64, on_event: &mut impl FnMut(Event)) {
        for _ in
            0..self.ball.fly_straight(self.rules, self.mechanics, self.span, instant - self.now)
        {
            on_event(Event::Wall);
        }
        self.now = instant;
    }

    #[inline(always)]
    fn hit(&mut self, number: u32) -> Event {
        let side = self.ball.heading();
        let (from, to) = self.paddles[side];
        let half_height = self.rules.paddles[side].half_height * INSTANTS;
        let offset = (self.ball.y - self.paddle_at(side, self.now)) as f64 / half_height as f64;
        let bends = self.mechanics == Mechanics::All && self.rules.bends_flight();
        let touch = Touch {
            side,
            vx: self.ball.vx,
            vy: self.ball.vy,
            offset: offset.clamp(-1.0, 1.0),
            paddle_speed: to - from,
            number,
            bends,
            is_low: bends && self.stays_below(2 * self.rules.paddles[side].half_height),
        };
        (self.ball.vx, self.ball.vy) = rebound(self.rules, &touch);
        self.ball.spin =
            if bends { spin_of_return(self.rules, side, self.ball.vx, to - from) } else { 0 };
        let offset = round(touch.offset * 100.0) as i8;
        Event::Hit { side, offset }
    }

    /// Whether the top of the ball's arc under gravity is less than `height` from the floor.
    #[inline(always)]
    fn stays_below(&self, height: Length) -> bool {
        let gravity = self.rules.gravity;
        let above_floor = self.span.room(self.ball.y, gravity) / INSTANTS;
        self.ball.vy.pow(2) < 2 * gravity.abs() * (height - above_floor)
    }

    /// Flies to the end of the tick, or to the goal if that comes first.
    #[inline(always)]
    fn finish(&mut self, on_event: &mut impl FnMut(Event)) -> Option<Side> {
        let (distance, side) = (self.goal_distance(), self.ball.heading());
        if distance > self.ball.vx.abs() * (INSTANTS - self.now) {
            self.fly_to(INSTANTS, on_event);
            return None;
        }
        let goal = self.ball.x + distance * side.direction();
        self.fly_to(self.now + time_to_cover(distance, self.ball.vx), on_event);
        self.ball.x = goal;
        Some(side)
    }
}
