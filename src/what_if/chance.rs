//! The chance of winning from one moment of a match.

use crate::balance::{Estimate, MatchBatch, Metric, Progress};
use crate::params::{Players, Side};
use crate::sim::{Game, State};

/// Played first, to see whether these players ever finish a match.
const TRIAL_MATCHES: u64 = 20;

/// How often the left wins from the moment of a what-if, over [`MatchBatch::USUAL_MATCHES`] matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// `None` if too many matches go on for an hour.
    pub with_change: Option<Estimate>,
    /// On the same seeds.
    pub without: Option<Estimate>,
    /// Whether the match is endless, so that a win is taking 11 more points first.
    pub is_endless: bool,
}

/// A match at the moment of a what-if, with the change and without.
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
        let [with_change, without] = games.map(|game| {
            let game = if game.params().is_endless() { finite(&game) } else { game };
            left_wins(&game, players, progress)
        });
        (!progress.is_cancelled()).then_some(Chances { with_change, without, is_endless })
    }
}

impl Chances {
    /// Like `38% with the change, 52% without`, for `side`.
    pub fn describe(&self, side: Side) -> String {
        let percent = |it: Estimate| match [it.value, 1.0 - it.value][side] * 100.0 {
            ..1.0 => "under 1%".to_owned(),
            99.0.. => "over 99%".to_owned(),
            percent => format!("{percent:.0}%"),
        };
        let [with, without] = [self.with_change, self.without]
            .map(|chance| chance.map_or("no result within an hour".to_owned(), percent));
        let mut text = if self.with_change == self.without {
            format!("{with} either way")
        } else {
            format!("{with} with the change, {without} without")
        };
        if self.is_endless {
            text +=
                &format!(" (endless play counts to {} more points)", MatchBatch::ENDLESS_PLAYED_TO);
        }
        text
    }
}

/// An endless `game` with a score to play to, counted from now.
fn finite(game: &Game) -> Game {
    let state = State { score: [0, 0], ..*game.state() };
    Game::resume(MatchBatch::finite(game.params()), game.seed(), state)
}

fn left_wins(game: &Game, players: Players, progress: &Progress) -> Option<Estimate> {
    let usual = MatchBatch::between(players);
    let play = |matches| {
        let stats = MatchBatch { matches, ..usual }.run_from(game, progress)?;
        Metric::LeftWinRate.of(&stats).filter(|_| !stats.is_cut_short())
    };
    play(TRIAL_MATCHES).and_then(|_| play(usual.matches))
}
