//! The chance of winning from one moment of a match.

use crate::balance::{Estimate, MatchBatch, Metric, Progress};
use crate::params::{Players, Side};
use crate::sim::Game;

/// Played first, to see whether these players ever finish a match.
const TRIAL_MATCHES: u64 = 20;

/// How often the left wins from the turn of a what-if, over [`MatchBatch::USUAL_MATCHES`] matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// `None` if too many matches go on for an hour.
    pub with_change: Option<Estimate>,
    /// From the same contact of the recording, on the same seeds.
    pub without: Option<Estimate>,
    /// Whether the match is endless, so that a win is taking 11 more points first.
    pub is_endless: bool,
}

/// A match at the turn of a what-if, with the change and without.
#[derive(Clone, Debug)]
pub struct Fork {
    pub(super) games: [Game; 2],
    pub(super) players: Players,
}

impl Fork {
    /// Plays many matches on from each, with no further edits. `None` if it was cancelled.
    pub fn chances(self, progress: &Progress) -> Option<Chances> {
        let Self { games, players } = self;
        let [with, without] = &games;
        let is_endless = with.params().is_endless() || without.params().is_endless();
        let shared =
            Side::BOTH.map(|side| with.state().score[side].min(without.state().score[side]));
        let [with_change, without] = games.map(|game| {
            let game = if game.params().is_endless() { finite(&game, shared) } else { game };
            left_wins(&game, players, progress)
        });
        (!progress.is_cancelled()).then_some(Chances { with_change, without, is_endless })
    }
}

impl Chances {
    /// Like `38% with the change, 52% without`, for `side`.
    pub fn describe(&self, side: Side) -> String {
        let percent = |it: Estimate| format!("{:.0}%", [it.value, 1.0 - it.value][side] * 100.0);
        let [with, without] = [self.with_change, self.without]
            .map(|chance| chance.map_or("no result within an hour".to_owned(), percent));
        let mut text = format!("{with} with the change, {without} without");
        if self.is_endless {
            text += &format!(" (first to {} more points)", MatchBatch::ENDLESS_PLAYED_TO);
        }
        text
    }
}

/// An endless `game` with a score to play to, counted from the score `from`.
fn finite(game: &Game, from: [u32; 2]) -> Game {
    let mut state = *game.state();
    state.score = Side::BOTH.map(|side| state.score[side] - from[side]);
    Game::resume(MatchBatch::finite(game.params()), game.seed(), state)
}

fn left_wins(game: &Game, players: Players, progress: &Progress) -> Option<Estimate> {
    if let Some(winner) = game.state().winner() {
        let value = f64::from(winner == Side::Left);
        return Some(Estimate { value, low: value, high: value });
    }
    let usual = MatchBatch::between(players);
    let play = |matches| {
        let stats = MatchBatch { matches, ..usual }.run_from(game, progress)?;
        Metric::LeftWinRate.of(&stats).filter(|_| !stats.is_cut_short())
    };
    play(TRIAL_MATCHES).and_then(|_| play(usual.matches))
}
