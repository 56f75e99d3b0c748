//! A drill: the balls that someone missed lately, one after another.

use crate::params::Players;
use crate::replay::Replay;
use crate::session::Session;
use crate::sim::{Game, Phase, State};

/// How long a return is watched, and a miss is left on the court, before the next ball.
const RETURN_SECONDS: f64 = 0.5;
const MISS_SECONDS: f64 = 1.4;

#[derive(Clone, Debug)]
pub struct Drill {
    /// As each is sent.
    balls: Vec<Game>,
    /// For each ball before the one in play, whether it was returned.
    results: Vec<bool>,
    /// That of the ball in play, and the seconds until the next.
    result: Option<(bool, f64)>,
}

impl Drill {
    pub fn new(balls: Vec<Game>) -> Self {
        Self { balls, results: Vec::new(), result: None }
    }

    pub(super) fn restarted(self) -> Self {
        Self::new(self.balls)
    }

    pub(super) fn balls(&self) -> usize {
        self.balls.len()
    }

    pub(super) fn returned(&self) -> usize {
        self.results.iter().filter(|is_returned| **is_returned).count()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.results.len() >= self.balls.len()
    }

    /// Whether the court stands still, to show a miss.
    pub(super) fn is_showing_a_miss(&self) -> bool {
        matches!(self.result, Some((false, _)))
    }

    /// Like `Ball 3 of 10`.
    pub(super) fn progress(&self) -> String {
        format!("Ball {} of {}", (self.results.len() + 1).min(self.balls()), self.balls())
    }

    /// Sends the ball that is due, anew if it was in play.
    pub(super) fn serve(&mut self, players: Players) -> Option<Session> {
        self.result = None;
        let game = self.balls.get(self.results.len())?;
        let mut start =
            State { tick: 0, score: [0, 0], phase: Phase::Rally { returns: 0 }, ..*game.state() };
        // It was missed on the other side.
        if !players.of(start.ball.heading()).is_person() {
            (start.ball.x, start.ball.vx) = (game.rules().width - start.ball.x, -start.ball.vx);
            start.paddles.reverse();
            start.paddle_speeds.reverse();
        }
        let unplayed = Replay::unplayed(game.params().clone(), game.seed());
        Session::take_over(&Replay { start: Some(start), ..unplayed }, "", 0, players).ok()
    }

    /// Follows `played`, which is the ball in play, for `seconds`. True once the next is due.
    pub(super) fn follow(&mut self, played: &Replay, seconds: f64) -> bool {
        let Some(first) = played.events().next().filter(|_| !self.is_finished()) else {
            return false;
        };
        let pause = if first.is_hit() { RETURN_SECONDS } else { MISS_SECONDS };
        let (is_returned, left) = self.result.get_or_insert((first.is_hit(), pause));
        *left -= seconds;
        let is_due = *left <= 0.0 || played.end.is_over();
        if is_due {
            self.results.push(*is_returned);
        }
        is_due
    }
}
