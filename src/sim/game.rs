use super::contact::sweep_tick;
use super::input::Course;
use super::retune::{carry_over, confine};
use super::serve::serve;
use super::{Ball, Event, Flight, Inputs, Length, Phase, Rules, Side, State, Tick};
use crate::params::{Param, Params};

type Courses = [Course; 2];

/// A match in progress: its rules, its seed and its state.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    seed: u64,
    state: State,
}

impl Game {
    /// A match at tick 0, counting down to its first serve.
    pub fn new(params: Params, seed: u64) -> Self {
        let rules = Rules::new(params);
        let state = State {
            tick: 0,
            ball: rules.centred_ball(),
            paddles: [rules.height / 2; 2],
            score: [0, 0],
            phase: Phase::Countdown { waited: 0, loser: None },
        };
        Self { rules, seed, state }
    }

    /// A match that goes on from `state`. Anything outside the court is moved into it.
    pub fn resume(params: Params, seed: u64, state: State) -> Self {
        let rules = Rules::new(params);
        let state = confine(state, &rules);
        Self { rules, seed, state }
    }

    /// Everything that changes as the match is played.
    #[inline(always)]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The parameters in the simulation's own units.
    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The parameters that are in force.
    pub fn params(&self) -> &Params {
        &self.rules.params
    }

    /// Decides the serves, and the built-in players' slips.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ball's coming flight, during a rally.
    #[inline(always)]
    pub fn flight(&self) -> Option<Flight<'_>> {
        self.state.in_rally().then(|| Flight::new(&self.rules, self.state.ball))
    }

    /// Holds `inputs` for up to `ticks`, stopping early after a tick with a serve, a return or a
    /// point. Returns the ticks played, which is 0 only if asked for none or if play cannot go on.
    #[inline(always)]
    pub fn leap(&mut self, inputs: &Inputs, ticks: Tick, on_event: &mut impl FnMut(Event)) -> Tick {
        let (start, courses) = (self.state.tick, self.courses(inputs));
        let end = start.saturating_add(ticks);
        match self.state.phase {
            Phase::Rally { returns } => self.rally(courses, end, returns, on_event),
            Phase::Countdown { waited, loser } if end > start => {
                let due = self.rules.countdown.saturating_sub(waited).max(1);
                self.wait(courses, due.min(end - start));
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
        // Most short steps are free flight, which is small enough to run in the caller's own loop.
        let ticks = ticks.min(Tick::MAX - self.state.tick);
        let is_clear = |flight: Flight<'_>| {
            flight.clear_ticks(&self.state.paddles, flight.steady_ticks(ticks)) == ticks
        };
        if ticks > 0 && self.flight().is_some_and(is_clear) {
            self.fly(self.courses(&inputs), ticks, &mut |_| {});
        } else {
            self.advance_in_leaps(&inputs, ticks);
        }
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

    /// Makes a live edit, which acts from the next tick.
    pub fn retune(&mut self, params: Params) {
        let rules = Rules::new(params);
        self.state = carry_over(self.state, &self.rules, &rules);
        self.rules = rules;
    }

    /// Moves through `ticks` that are known to hold no serve, return or point, such as those between
    /// two checkpoints. Where that is so, it equals [`Self::advance`]; where today's rules would
    /// have it otherwise, the ball flies on as it did when recorded.
    pub fn coast(&mut self, inputs: Inputs, ticks: Tick) {
        let (courses, ticks) = (self.courses(&inputs), ticks.min(Tick::MAX - self.state.tick));
        match self.state.phase {
            _ if ticks == 0 => {}
            Phase::Rally { .. } => {
                self.state.ball = Flight::new(&self.rules, self.state.ball).after(ticks).ball();
                self.move_paddles(courses, ticks);
            }
            Phase::Countdown { .. } => self.wait(courses, ticks),
            Phase::Over => self.state.tick += ticks,
        }
        self.state = confine(self.state, &self.rules);
    }

    /// During a countdown, the serve that it leads to and the ticks until then.
    pub fn coming_serve(&self) -> Option<(Ball, Tick)> {
        match self.state.phase {
            Phase::Countdown { waited, loser } => {
                Some((self.serve(loser), self.rules.countdown.saturating_sub(waited)))
            }
            _ => None,
        }
    }

    /// Whether `side` wins the match by taking the next point.
    pub fn is_match_point(&self, side: Side) -> bool {
        let mut score = self.state.score;
        score[side] = score[side].saturating_add(1);
        !self.state.is_over() && score[side] > score[side.other()] && self.rules.ends_at(score)
    }

    fn serve(&self, loser: Option<Side>) -> Ball {
        serve(&self.rules, self.seed, self.state.points_played(), loser)
    }

    fn wait(&mut self, courses: Courses, ticks: Tick) {
        if let Phase::Countdown { waited, .. } = &mut self.state.phase {
            if *waited == 0 && self.rules.params.flag(Param::ServeRecentre) {
                self.state.paddles = [self.rules.height / 2; 2];
            }
            *waited = waited.saturating_add(ticks);
        }
        self.state.ball = self.rules.centred_ball();
        self.move_paddles(courses, ticks);
    }

    #[inline(always)]
    fn rally(
        &mut self,
        courses: Courses,
        end: Tick,
        returns: u32,
        on_event: &mut impl FnMut(Event),
    ) {
        while self.state.tick < end {
            let flight = Flight::new(&self.rules, self.state.ball);
            let steady = flight.steady_ticks(end - self.state.tick);
            let clear = flight.clear_ticks(&self.state.paddles, steady);
            if clear > 0 {
                self.fly(courses, clear, on_event);
            }
            if clear < steady && self.close_tick(courses, returns, on_event) {
                break;
            }
        }
    }

    /// Plays `ticks` that are steady and clear.
    #[inline(always)]
    fn fly(&mut self, courses: Courses, ticks: Tick, on_event: &mut impl FnMut(Event)) {
        for _ in 0..self.state.ball.fly(&self.rules, self.rules.ball_span, ticks.into()) {
            on_event(Event::Wall);
        }
        self.move_paddles(courses, ticks);
    }

    #[inline(always)]
    fn move_paddles(&mut self, courses: Courses, ticks: Tick) {
        self.state.paddles = self.paddles_after(courses, ticks);
        self.state.tick += ticks;
    }

    /// Plays one tick near a paddle or a goal. True if it held a return or a point.
    #[inline(always)]
    fn close_tick(
        &mut self,
        courses: Courses,
        returns: u32,
        on_event: &mut impl FnMut(Event),
    ) -> bool {
        let (from, to) = (self.state.paddles, self.paddles_after(courses, 1));
        let paths = [(from[0], to[0]), (from[1], to[1])];
        let outcome = sweep_tick(&self.rules, self.state.ball, paths, returns, on_event);
        let state = &mut self.state;
        state.tick += 1;
        state.ball = outcome.ball;
        state.paddles = to;
        state.phase = Phase::Rally { returns: outcome.returns };
        let Some(loser) = outcome.loser else {
            return outcome.returns != returns;
        };
        state.score[loser.other()] = state.score[loser.other()].saturating_add(1);
        state.phase = if self.rules.ends_at(state.score) {
            Phase::Over
        } else {
            Phase::Countdown { waited: 0, loser: Some(loser) }
        };
        on_event(Event::Point(loser.other()));
        true
    }

    #[inline(always)]
    fn paddles_after(&self, courses: Courses, ticks: Tick) -> [Length; 2] {
        let carry = |side: Side| courses[side].carry(self.state.paddles[side], ticks.into());
        [carry(Side::Left), carry(Side::Right)]
    }

    #[inline(always)]
    fn courses(&self, [left, right]: &Inputs) -> Courses {
        [left.course(&self.rules.paddles[0]), right.course(&self.rules.paddles[1])]
    }
}
