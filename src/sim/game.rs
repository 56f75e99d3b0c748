use super::retune::{carry_over, confine};
use super::serve::serve;
use super::{Ball, Flight, Mechanics, Phase, Rules, Side, State, Tick};
use crate::params::Params;

/// A match in progress: its rules, its seed and its state.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    seed: u64,
    pub(super) state: State,
}

impl Game {
    /// A match at tick 0, counting down to its first serve.
    pub fn new(params: Params, seed: u64) -> Self {
        let mut rules = Rules::new(params);
        let mut state = State {
            tick: 0,
            ball: rules.centred_ball(),
            paddles: [rules.height / 2; 2],
            paddle_speeds: [0; 2],
            score: rules.head_starts,
            phase: Phase::Countdown { waited: 0, loser: None },
        };
        rules.follow_score(&mut state);
        Self { rules, seed, state }
    }

    /// A match that goes on from `state`. Anything outside the court is moved into it.
    pub fn resume(params: Params, seed: u64, mut state: State) -> Self {
        let mut rules = Rules::new(params);
        rules.follow_score(&mut state);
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

    /// The points that have been won in play, which leaves out head starts.
    #[inline]
    pub fn points_played(&self) -> u64 {
        self.rules.points_played(&self.state)
    }

    /// The ball's coming flight, during a rally.
    #[inline(always)]
    pub fn flight(&self) -> Option<Flight<'_>> {
        self.state.in_rally().then(|| Flight::new(&self.rules, self.state.ball, Mechanics::All))
    }

    /// The least that play needs, until the next edit.
    #[inline(always)]
    pub(crate) fn mechanics(&self) -> Mechanics {
        if self.state.ball.spin == 0 { self.rules.mechanics } else { Mechanics::All }
    }

    /// Makes a live edit, which acts from the next tick.
    pub fn retune(&mut self, params: Params) {
        let mut rules = Rules::new(params);
        self.state = carry_over(self.state, &self.rules, &mut rules);
        self.rules = rules;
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

    pub(super) fn serve(&self, loser: Option<Side>) -> Ball {
        serve(&self.rules, self.seed, self.points_played(), loser)
    }
}
