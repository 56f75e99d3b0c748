//! Where the ball will be, and when it next touches something. Leaps, seeks, the players and the
//! drawing of the court all ask here.

use std::hint::select_unpredictable;

use super::{Acceleration, Ball, Length, Mechanics, Rules, Side, Span, Speed, Tick};

/// The ball's flight from one moment of a rally, with no paddle or goal in its way.
#[derive(Clone, Copy, Debug)]
pub struct Flight<'a> {
    pub(super) rules: &'a Rules,
    pub(super) ball: Ball,
    mechanics: Mechanics,
}

impl<'a> Flight<'a> {
    /// `ball` is inside the court, and moves across it.
    #[inline(always)]
    pub(crate) fn new(rules: &'a Rules, ball: Ball, mechanics: Mechanics) -> Self {
        Self { rules, ball, mechanics }
    }

    /// The ball as this flight begins.
    #[inline(always)]
    pub fn ball(&self) -> Ball {
        self.ball
    }

    /// Whether gravity or spin bends it. A ball that rolls along a wall goes straight.
    #[inline(always)]
    pub fn is_bent(&self) -> bool {
        self.mechanics == Mechanics::All && self.ball.is_bent(self.rules)
    }

    /// What gravity and spin together add to the ball's downward speed in each tick.
    #[inline(always)]
    pub fn acceleration(&self) -> Acceleration {
        if self.is_bent() { self.ball.acceleration(self.rules) } else { 0 }
    }

    /// The rest of the flight after `ticks`.
    #[must_use]
    #[inline(always)]
    pub fn after(mut self, ticks: Tick) -> Self {
        self.fly_through(ticks);
        self
    }

    /// Flies through any `ticks`, and gives the walls met.
    #[inline(always)]
    pub(super) fn fly_through(&mut self, mut ticks: Tick) -> i64 {
        let mut walls = 0;
        while ticks > 0 {
            let steady = self.steady_ticks(ticks);
            walls += self.fly(steady);
            ticks -= steady;
        }
        walls
    }

    /// The flight from `ticks` earlier, as an onlooker would trace it back: along its line or its
    /// curve, and reflected at the walls.
    #[must_use]
    #[inline(always)]
    pub fn traced_back(self, ticks: Tick) -> Self {
        let Ball { x, y, vx, vy, spin } = self.ball;
        if self.is_bent() {
            let reversed = |ball: Ball| Ball { vx: -ball.vx, vy: -ball.vy, ..ball };
            let past = Self { ball: reversed(self.ball), ..self }.after(ticks);
            return Self { ball: reversed(past.ball), ..self };
        }
        let past = self.rules.ball_span.reflect(y, -vy, ticks.into());
        let x = x - vx * i64::from(ticks);
        Self { ball: Ball { x, y: past.y, vx, vy: -past.vy, spin }, ..self }
    }

    /// Whether it is straight, and stays as it is however many walls reflect it.
    #[inline(always)]
    pub(super) fn is_only_reflected(&self) -> bool {
        self.mechanics == Mechanics::Plain
            || !self.is_bent() && self.ball.is_only_reflected(self.rules)
    }

    /// Whether the ball bounces off a wall before `ticks` have passed. On a curve, a graze counts.
    #[inline(always)]
    pub fn has_wall_within(&self, ticks: Tick) -> bool {
        if self.is_bent() {
            return !self.ball.clears_walls(self.rules, ticks);
        }
        self.room() < self.ball.vy.abs() * i64::from(ticks)
    }

    /// The ticks after which the ball has bounced off the next wall, unless it flies level.
    #[inline(always)]
    pub fn ticks_past_wall(&self) -> Option<i64> {
        if self.is_bent() {
            let free = self.ball.ticks_on_parabola(self.rules, Tick::MAX);
            return (free < Tick::MAX).then_some(i64::from(free) + 1);
        }
        Some(self.room().checked_div(self.ball.vy.abs())? + 1)
    }

    #[inline(always)]
    fn room(&self) -> Length {
        self.rules.ball_span.room(self.ball.y, self.ball.vy)
    }

    /// How many of the next `ticks` can be flown in one go: all, or up to and including the first
    /// that takes the ball off its line or its parabola.
    #[inline(always)]
    pub(super) fn steady_ticks(&self, ticks: Tick) -> Tick {
        if self.is_bent() {
            return ticks.min(self.ball.ticks_on_parabola(self.rules, ticks).saturating_add(1));
        }
        if self.is_only_reflected() || !self.has_wall_within(ticks) {
            return ticks;
        }
        self.room().unsigned_abs().div_ceil(self.ball.vy.unsigned_abs()).max(1) as Tick
    }

    /// `ticks`, or fewer if the ball comes to the face of a paddle in them.
    #[inline(always)]
    pub(super) fn ticks_to_face(&self, ticks: Tick) -> Tick {
        let (distance, across) = (self.rules.to_face(&self.ball), self.ball.vx.abs());
        if distance <= 0 || distance > across * i64::from(ticks) {
            return ticks;
        }
        ((distance - 1) / across + 1) as Tick
    }

    /// How many of the next `ticks`, which are steady, are sure to hold no return or point, while
    /// each of the `paddles` moves no faster than its `pace`. Too few costs only time.
    #[inline(always)]
    pub(super) fn clear_ticks(
        &self,
        paddles: &[Length; 2],
        pace: impl Fn(Side) -> Speed,
        ticks: Tick,
    ) -> Tick {
        let (rules, ball) = (self.rules, &self.ball);
        let short_of = |distance: Length, speed: i64| {
            if distance > speed * i64::from(ticks) {
                ticks
            } else {
                ((distance - 1).max(0) / speed.max(1)) as Tick
            }
        };
        let to_goal = rules.to_goal(ball);
        if to_goal > rules.paddle_face {
            return short_of(to_goal - rules.paddle_face, ball.vx.abs());
        }
        let before_goal = short_of(to_goal, ball.vx.abs());
        if to_goal < rules.past_paddle() {
            return before_goal;
        }
        let side = ball.heading();
        let offset = ball.y - paddles[side];
        // A ball that goes away from a paddle at rest passes it in one leap.
        let is_leaving = ((offset ^ ball.vy) >= 0) & !self.has_wall_within(before_goal);
        let closing = select_unpredictable(is_leaving, 0, ball.vy.abs())
            + self.acceleration().abs() * i64::from(before_goal)
            + pace(side);
        before_goal.min(short_of(offset.abs() - rules.reach(side), closing))
    }

    /// Flies through steady `ticks`, and gives the walls met.
    #[inline(always)]
    pub(super) fn fly(&mut self, ticks: Tick) -> i64 {
        if self.is_bent() {
            self.ball.fly_bent(self.rules, ticks.into())
        } else {
            self.ball.fly_straight(self.rules, self.mechanics, self.rules.ball_span, ticks.into())
        }
    }
}

impl Ball {
    /// Flies straight through steady ticks or part of one, and gives the walls met. `span` and `time` are
    /// in the same scale as the ball's position.
    #[inline(always)]
    pub(super) fn fly_straight(
        &mut self,
        rules: &Rules,
        mechanics: Mechanics,
        span: Span,
        time: i64,
    ) -> i64 {
        let vertical = span.reflect(self.y, self.vy, time);
        self.x += self.vx * time;
        (self.y, self.vy) = (vertical.y, vertical.vy);
        if mechanics != Mechanics::Plain && vertical.walls > 0 {
            self.leave_walls(rules, vertical.walls);
        }
        vertical.walls
    }
}
