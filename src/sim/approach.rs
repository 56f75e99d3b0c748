//! The ball's way to the face of a paddle. No paddle can touch it there, so its flight is worked out
//! once, for both the game and the player who receives it, however often that player looks.

use super::arrival::Crossing;
use super::input::Course;
use super::leap::Held;
use super::weight::Motion;
use super::{
    Acceleration, Arrival, Ball, Event, Flight, Game, Input, Inputs, Length, Mechanics, Phase,
    Rules, Side, Speed, State, Tick,
};

/// One moment of an approach. Only the receiver's paddle is kept up to date; the ball and the
/// opponent are worked out when they are asked for.
pub(crate) struct Approach<'a> {
    pub rules: &'a Rules,
    pub mechanics: Mechanics,
    /// The receiver's.
    pub side: Side,
    start: &'a State,
    crossing: Crossing,
    elapsed: Tick,
    receiver: Motion,
    receiver_course: Course,
    opponent_course: Course,
}

/// An approach that has been played to its last whole tick.
pub(crate) struct Arrived {
    arrival: Arrival,
    paddles: [Motion; 2],
    courses: [Course; 2],
}

impl Game {
    /// The ball's approach, if it comes to the paddle's face in the middle of a tick before `end`.
    #[inline(always)]
    pub(crate) fn approach(
        &self,
        mechanics: Mechanics,
        inputs: &Inputs,
        end: Tick,
    ) -> Option<Approach<'_>> {
        let (rules, state) = (&self.rules, &self.state);
        let reach = state.ball.vx.abs() * i64::from(end - state.tick);
        if !state.in_rally() || !(1..reach).contains(&rules.to_face(&state.ball)) {
            return None;
        }
        let approach = Approach::new(rules, state, mechanics, inputs);
        // A ball that is at the face just as a tick ends can be returned in that tick.
        if approach.crossing.short_by > 0 { Some(approach) } else { None }
    }

    /// Takes up this game's [`Self::approach`], and plays the tick in which the ball comes to the
    /// face. True if that held a return or a point.
    #[inline(always)]
    pub(crate) fn arrive(
        &mut self,
        mechanics: Mechanics,
        arrived: &Arrived,
        on_event: &mut impl FnMut(Event),
    ) -> bool {
        let (state, [left, right]) = (&mut self.state, arrived.paddles);
        let Phase::Rally { returns } = state.phase else { return false };
        state.tick += arrived.arrival.ticks;
        state.ball = arrived.arrival.ball;
        (state.paddles, state.paddle_speeds) = ([left.y, right.y], [left.speed, right.speed]);
        for _ in 0..arrived.arrival.walls {
            on_event(Event::Wall);
        }
        self.close_tick(Held { courses: arrived.courses, mechanics }, returns, on_event)
    }
}

impl<'a> Approach<'a> {
    /// From `start`, which is in a rally, with the players holding `inputs`.
    #[inline(always)]
    pub fn new(rules: &'a Rules, start: &'a State, mechanics: Mechanics, inputs: &Inputs) -> Self {
        let side = start.ball.heading();
        Self {
            rules,
            mechanics,
            side,
            start,
            crossing: Flight::new(rules, start.ball, mechanics).crossing(),
            elapsed: 0,
            receiver: Motion::of(start, side),
            receiver_course: inputs[side].course(&rules.paddles[side]),
            opponent_course: inputs[side.other()].course(&rules.paddles[side.other()]),
        }
    }

    #[inline(always)]
    pub fn now(&self) -> Tick {
        self.start.tick + self.elapsed
    }

    /// The whole ticks until the ball arrives.
    #[inline(always)]
    pub fn to_go(&self) -> Tick {
        self.crossing.arrival.ticks - self.elapsed
    }

    /// Goes on by `ticks`, which are at most [`Self::to_go`].
    #[inline(always)]
    pub fn pass(&mut self, ticks: Tick) {
        self.receiver = self.carry(self.side, self.receiver_course, self.receiver, ticks);
        self.elapsed += ticks;
    }

    /// The receiver holds `input` from now on.
    #[inline(always)]
    pub fn hold(&mut self, input: Input) {
        self.receiver_course = input.course(&self.rules.paddles[self.side]);
    }

    /// Goes on to the last whole tick.
    #[inline(always)]
    pub fn finish(mut self) -> Arrived {
        self.pass(self.to_go());
        let (mut paddles, mut courses) = ([self.receiver; 2], [self.receiver_course; 2]);
        paddles[self.side.other()] = self.opponent_motion();
        courses[self.side.other()] = self.opponent_course;
        Arrived { arrival: self.crossing.arrival, paddles, courses }
    }

    /// This approach from its start, with the opponent's paddle as the one that is kept up to date.
    #[inline(always)]
    pub fn for_opponent(&self) -> Self {
        let side = self.side.other();
        Self {
            side,
            elapsed: 0,
            receiver: Motion::of(self.start, side),
            receiver_course: self.opponent_course,
            opponent_course: self.receiver_course,
            ..*self
        }
    }

    /// [`Self::finish`], where the opponent's paddle has gone as in [`Self::for_opponent`].
    #[inline(always)]
    pub fn finish_beside(mut self, mut opponent: Self) -> Arrived {
        self.pass(self.to_go());
        opponent.pass(opponent.to_go());
        let (left, right) =
            if self.side == Side::Left { (&self, &opponent) } else { (&opponent, &self) };
        Arrived {
            arrival: self.crossing.arrival,
            paddles: [left.receiver, right.receiver],
            courses: [left.receiver_course, right.receiver_course],
        }
    }

    /// The height and the speed of the paddle that is kept up to date.
    #[inline(always)]
    pub fn paddle(&self) -> (Length, Speed) {
        (self.receiver.y, self.receiver.speed)
    }

    /// The ball as it is now, and its arrival from there.
    #[inline(always)]
    pub fn ball_and_arrival(&self) -> (Ball, Arrival) {
        let mut flight = Flight::new(self.rules, self.start.ball, self.mechanics);
        let arrival = self.crossing.arrival;
        let walls = arrival.walls - flight.fly_through(self.elapsed);
        (flight.ball(), Arrival { ticks: self.to_go(), walls, ..arrival })
    }

    /// Whether the ball has yet to bounce before it arrives.
    #[inline(always)]
    pub fn has_wall_ahead(&self) -> bool {
        self.elapsed < self.crossing.last_wall
    }

    /// What gravity now adds to the ball's speed in a tick, which is nothing once it rolls.
    #[inline(always)]
    pub fn gravity(&self) -> Acceleration {
        let is_bent = self.has_wall_ahead() | self.crossing.arrival.ball.is_bent(self.rules);
        if is_bent { self.rules.gravity } else { 0 }
    }

    /// The ball's spin now.
    #[inline(always)]
    pub fn spin(&self) -> Acceleration {
        if self.elapsed < self.crossing.spin_ends { self.start.ball.spin } else { 0 }
    }

    /// Where the receiver's paddle would be after holding `input` for `ticks`.
    #[inline(always)]
    pub fn paddle_after(&self, input: Input, ticks: Tick) -> Length {
        self.carry(self.side, input.course(&self.rules.paddles[self.side]), self.receiver, ticks).y
    }

    /// Where the opponent's paddle is now.
    #[inline(always)]
    pub fn opponent(&self) -> Length {
        self.opponent_motion().y
    }

    #[inline(always)]
    fn opponent_motion(&self) -> Motion {
        let side = self.side.other();
        self.carry(side, self.opponent_course, Motion::of(self.start, side), self.elapsed)
    }

    #[inline(always)]
    fn carry(&self, side: Side, course: Course, from: Motion, ticks: Tick) -> Motion {
        match self.mechanics {
            Mechanics::Plain | Mechanics::WallGain => {
                Motion { y: course.carry(from.y, ticks.into()), speed: 0 }
            }
            Mechanics::All => course.carry_weight(&self.rules.paddles[side], from, ticks),
        }
    }
}
