//! How a game moves through time.

use super::contact::sweep_tick;
use super::input::Course;
use super::retune::confine;
use super::weight::Motion;
use super::{Event, Flight, Game, Inputs, Mechanics, Phase, Side, Tick};
use crate::params::Param;

/// What stays the same throughout a leap.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub courses: [Course; 2],
    pub mechanics: Mechanics,
}

impl Game {
    /// Holds `inputs` for up to `ticks`, stopping early after a tick with a serve, a return or a
    /// point. Returns the ticks played, which is 0 only if asked for none or if play cannot go on.
    #[inline(always)]
    pub fn leap(&mut self, inputs: &Inputs, ticks: Tick, on_event: &mut impl FnMut(Event)) -> Tick {
        self.leap_with(Mechanics::All, inputs, ticks, on_event)
    }

    /// [`Self::leap`], for a caller that knows [`Self::mechanics`].
    #[inline(always)]
    pub(crate) fn leap_with(
        &mut self,
        mechanics: Mechanics,
        inputs: &Inputs,
        ticks: Tick,
        on_event: &mut impl FnMut(Event),
    ) -> Tick {
        let (start, held) = (self.state.tick, self.hold(inputs, mechanics));
        let end = start.saturating_add(ticks);
        match self.state.phase {
            Phase::Rally { returns } => self.rally(held, end, returns, on_event),
            Phase::Countdown { waited, loser } if end > start => {
                let due = self.rules.countdown.saturating_sub(waited).max(1);
                self.wait(held, due.min(end - start));
                if due <= end - start {
                    self.state.ball = self.serve(loser);
                    self.state.phase = Phase::Rally { returns: 0 };
                    on_event(Event::Serve);
                }
            }
            Phase::Countdown { .. } | Phase::Over => {}
        }
        self.state.tick - start
    }

    /// Holds `inputs` for `ticks`, or until the match is over.
    #[inline(always)]
    pub fn advance(&mut self, inputs: Inputs, ticks: Tick) {
        let ticks = ticks.min(Tick::MAX - self.state.tick);
        // Most short steps are free flight, which is small enough to run in the caller's own loop.
        let has_flown = match self.mechanics() {
            Mechanics::Plain => self.fly_if_clear(Mechanics::Plain, &inputs, ticks),
            Mechanics::WallGain | Mechanics::All => {
                self.fly_if_clear(Mechanics::All, &inputs, ticks)
            }
        };
        if !has_flown {
            self.advance_in_leaps(&inputs, ticks);
        }
    }

    /// Plays `ticks` if they are all steady and clear, and says whether it did.
    #[inline(always)]
    fn fly_if_clear(&mut self, mechanics: Mechanics, inputs: &Inputs, ticks: Tick) -> bool {
        if ticks == 0 || !self.state.in_rally() {
            return false;
        }
        let flight = Flight::new(&self.rules, self.state.ball, mechanics);
        let steady = flight.steady_ticks(ticks);
        let pace = |side: Side| self.rules.paddles[side].speed;
        let is_clear = flight.clear_ticks(&self.state.paddles, pace, steady) == ticks;
        if is_clear {
            let held = self.hold(inputs, mechanics);
            self.fly_ball(held, ticks, &mut |_| {});
            self.move_paddles(held, ticks);
        }
        is_clear
    }

    #[inline(never)]
    fn advance_in_leaps(&mut self, inputs: &Inputs, mut ticks: Tick) {
        while ticks > 0 {
            match self.leap(inputs, ticks, &mut |_| {}) {
                0 => break,
                played => ticks -= played,
            }
        }
    }

    /// Moves through `ticks` that are known to hold no serve, return or point, such as those between
    /// two checkpoints. Where that is so, it equals [`Self::advance`]; where today's rules would
    /// have it otherwise, the ball flies on as it did when recorded.
    pub fn coast(&mut self, inputs: Inputs, ticks: Tick) {
        let held = self.hold(&inputs, Mechanics::All);
        let ticks = ticks.min(Tick::MAX - self.state.tick);
        match self.state.phase {
            _ if ticks == 0 => {}
            Phase::Rally { .. } => {
                self.state.ball = self.flight_with(held).after(ticks).ball();
                self.move_paddles(held, ticks);
            }
            Phase::Countdown { .. } => self.wait(held, ticks),
            Phase::Over => self.state.tick += ticks,
        }
        self.state = confine(self.state, &self.rules);
    }

    #[inline(always)]
    fn wait(&mut self, held: Held, ticks: Tick) {
        if let Phase::Countdown { waited, .. } = &mut self.state.phase {
            if *waited == 0 && self.rules.params.flag(Param::ServeRecentre) {
                self.state.paddles = [self.rules.height / 2; 2];
                self.state.paddle_speeds = [0; 2];
            }
            *waited = waited.saturating_add(ticks);
        }
        self.state.ball = self.rules.centred_ball();
        self.move_paddles(held, ticks);
    }

    #[inline(always)]
    fn rally(&mut self, held: Held, end: Tick, returns: u32, on_event: &mut impl FnMut(Event)) {
        // The paddles are moved only when they can matter, and not at each wall on the way.
        let mut unmoved = 0;
        while self.state.tick < end {
            let (flight, left) = (self.flight_with(held), end - self.state.tick - unmoved);
            // A wall beyond the paddle is not worth finding on a curve.
            let steady = flight.steady_ticks(if flight.is_bent() {
                flight.ticks_to_face(left)
            } else {
                left
            });
            let pace = |side: Side| held.courses[side].pace(Motion::of(&self.state, side));
            let clear = flight.clear_ticks(&self.state.paddles, pace, steady);
            if clear > 0 {
                self.fly_ball(held, clear, on_event);
                unmoved += clear;
                let is_far = self.rules.to_face(&self.state.ball) > 0;
                if held.mechanics == Mechanics::All && clear == steady && clear < left && is_far {
                    continue;
                }
            }
            if unmoved > 0 {
                self.move_paddles(held, std::mem::take(&mut unmoved));
            }
            if clear < steady && self.close_tick(held, returns, on_event) {
                break;
            }
        }
    }

    #[inline(always)]
    fn flight_with(&self, held: Held) -> Flight<'_> {
        Flight::new(&self.rules, self.state.ball, held.mechanics)
    }

    /// Moves the ball through `ticks` that are steady and clear.
    #[inline(always)]
    fn fly_ball(&mut self, held: Held, ticks: Tick, on_event: &mut impl FnMut(Event)) {
        let mut flight = self.flight_with(held);
        for _ in 0..flight.fly(ticks) {
            on_event(Event::Wall);
        }
        self.state.ball = flight.ball();
    }

    /// Moves the paddles and the clock.
    #[inline(always)]
    fn move_paddles(&mut self, held: Held, ticks: Tick) {
        if held.mechanics == Mechanics::All && self.rules.paddles[0].weight.is_some() {
            self.move_weighted_paddle(Side::Left, held, ticks);
            self.move_weighted_paddle(Side::Right, held, ticks);
        } else {
            let carry =
                |side: Side| held.courses[side].carry(self.state.paddles[side], ticks.into());
            self.state.paddles = [carry(Side::Left), carry(Side::Right)];
        }
        self.state.tick += ticks;
    }

    #[inline(always)]
    fn hold(&self, inputs: &Inputs, mechanics: Mechanics) -> Held {
        let ([left, right], paddles) = (inputs, &self.rules.paddles);
        Held { courses: [left.course(&paddles[0]), right.course(&paddles[1])], mechanics }
    }

    #[inline(always)]
    fn move_weighted_paddle(&mut self, side: Side, held: Held, ticks: Tick) {
        let state = &mut self.state;
        let from = Motion::of(state, side);
        let to = held.courses[side].carry_weight(&self.rules.paddles[side], from, ticks);
        (state.paddles[side], state.paddle_speeds[side]) = (to.y, to.speed);
    }

    /// Plays one tick near a paddle or a goal. True if it held a return or a point.
    #[inline(always)]
    pub(super) fn close_tick(
        &mut self,
        held: Held,
        returns: u32,
        on_event: &mut impl FnMut(Event),
    ) -> bool {
        let from = self.state.paddles;
        self.move_paddles(held, 1);
        let to = self.state.paddles;
        let paths = [(from[0], to[0]), (from[1], to[1])];
        let outcome =
            sweep_tick(&self.rules, held.mechanics, self.state.ball, paths, returns, on_event);
        let state = &mut self.state;
        state.ball = outcome.ball;
        state.phase = Phase::Rally { returns: outcome.returns };
        let Some(loser) = outcome.loser else {
            return outcome.returns != returns;
        };
        state.score[loser.other()] = state.score[loser.other()].saturating_add(1);
        self.rules.follow_score(state);
        state.phase = if self.rules.ends_at(state.score) {
            Phase::Over
        } else {
            Phase::Countdown { waited: 0, loser: Some(loser) }
        };
        on_event(Event::Point(loser.other()));
        true
    }
}
