//! Many seeded matches under one tuning.

use std::ops::Add;

use rayon::prelude::*;

use super::budget::Budget;
use super::stats::Collector;
use super::{BatchStats, Progress};
use crate::analysis::Rally;
use crate::params::{Param, Params, Players, Side};
use crate::replay::Replay;
use crate::session::Session;
use crate::sim::{Game, State, TICKS_PER_SECOND, Tick};

/// Threads take matches this many at a time, so that they seldom touch what they share.
const CHUNK: u64 = 16;
/// A long match stops this often to ask whether it is still wanted.
const SLICE: Tick = 60 * TICKS_PER_SECOND;

/// Match number `n` has the seed `first_seed + n`, as `record --seed` would give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchBatch {
    /// A person stands still; [`Self::between`] seats the AI in their place.
    pub players: Players,
    /// The seed of match number 0.
    pub first_seed: u64,
    /// How many to play.
    pub matches: u64,
    /// A match that gets this far is unfinished.
    pub max_ticks: Tick,
}

/// One match out of a batch, by its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The nearest to the mean.
    Typical,
    /// The one of the most ticks, finished or not.
    Longest,
    /// The one of the fewest.
    Shortest,
}

impl Pick {
    /// Every pick.
    pub const ALL: [Self; 3] = [Self::Typical, Self::Longest, Self::Shortest];

    /// In lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Typical => "typical",
            Self::Longest => "longest",
            Self::Shortest => "shortest",
        }
    }
}

impl MatchBatch {
    /// Enough to give a win rate to about 3 points either way.
    pub const USUAL_MATCHES: u64 = 1000;
    /// What [`Self::finite`] plays an endless match to, unless a head start is that large.
    pub const ENDLESS_PLAYED_TO: f64 = 11.0;

    /// The usual number of matches, of at most an hour, with the AI in place of any person.
    pub fn between(players: Players) -> Self {
        Self {
            players: players.headless(),
            first_seed: 0,
            matches: Self::USUAL_MATCHES,
            max_ticks: 3600 * TICKS_PER_SECOND,
        }
    }

    /// `params` with a score to play to, if they have none. The window and the commands both measure
    /// a tuning through this, because an endless match has no winner and no length.
    pub fn finite(params: &Params) -> Params {
        let [left, right] = Side::BOTH.map(|side| params.number(side.params().head_start));
        let to_win = Self::ENDLESS_PLAYED_TO.max(left.max(right) + 1.0);
        let played_to = || params.with_value(Param::ScoreToWin, to_win).ok();
        params.is_endless().then(played_to).flatten().unwrap_or_else(|| params.clone())
    }

    /// Plays every match, on all the threads of the current rayon pool. `None` if it was cancelled.
    pub fn run(&self, params: &Params, progress: &Progress) -> Option<BatchStats> {
        self.run_within(params, Budget::UNLIMITED, progress)
    }

    /// [`Self::run`], where each match goes on from the present moment of `game`, which counts as
    /// its tick 0.
    pub fn run_from(&self, game: &Game, progress: &Progress) -> Option<BatchStats> {
        let start = State { tick: 0, ..*game.state() };
        let play = |number| {
            let game = Game::resume(game.params().clone(), self.seed(number), start);
            self.play_out(
                &mut Session::new(game, self.players),
                Budget::UNLIMITED,
                progress,
                |_| {},
            )
        };
        self.reduce(progress, play, BatchStats::add)
    }

    /// [`Self::run`], where a match is also stopped as unfinished soon after it has spent `each`.
    pub(super) fn run_within(
        &self,
        params: &Params,
        each: Budget,
        progress: &Progress,
    ) -> Option<BatchStats> {
        let play = |number| self.play(params, number, each, progress);
        let total = self.reduce(progress, play, BatchStats::add);
        (!progress.is_cancelled()).then(|| total.unwrap_or_default())
    }

    /// Plays, on this thread, as many of the matches as take a few hundredths of a second.
    pub fn forecast(&self, params: &Params) -> BatchStats {
        let (budget, progress) = (Budget::forecast(params), Progress::default());
        let mut total = BatchStats::default();
        for number in 0..self.matches {
            total = total + self.play(params, number, budget, &progress);
            if budget.is_spent_by(&total) {
                break;
            }
        }
        total
    }

    /// Finds one match by playing them all again, and records it. `stats` is what they came to.
    /// `None` if it was cancelled, or there are no matches.
    pub fn record(
        &self,
        params: &Params,
        pick: Pick,
        stats: &BatchStats,
        progress: &Progress,
    ) -> Option<Replay> {
        let wanted = match pick {
            Pick::Typical => stats.ticks / stats.matches.max(1),
            Pick::Longest => u64::MAX,
            Pick::Shortest => 0,
        };
        let rank = |number| {
            let played = self.play(params, number, Budget::UNLIMITED, progress);
            (played.ticks.abs_diff(wanted), number)
        };
        let (_, number) = self.reduce(progress, rank, Ord::min)?;
        let mut session = Session::recorded(params.clone(), self.seed(number), self.players);
        session.play_to(self.max_ticks);
        session.into_replay()
    }

    /// How many times the usual number of matches it asks for, rounded up. Limits on work grow by this.
    pub(super) fn effort(&self) -> u64 {
        self.matches.div_ceil(Self::USUAL_MATCHES).max(1)
    }

    pub(super) fn seed(&self, number: u64) -> u64 {
        self.first_seed.wrapping_add(number)
    }

    /// Joins what `play` gives for each match's number. `None` if it was cancelled, or there are none.
    pub(super) fn reduce<T: Send>(
        &self,
        progress: &Progress,
        play: impl Fn(u64) -> T + Sync,
        join: impl Fn(T, T) -> T + Sync,
    ) -> Option<T> {
        let chunk = |chunk: u64| {
            let numbers = chunk * CHUNK..self.matches.min((chunk + 1).saturating_mul(CHUNK));
            let kept = numbers.clone().map(&play).reduce(&join);
            progress.add(numbers.end - numbers.start);
            kept.filter(|_| !progress.is_cancelled())
        };
        let chunks = (0..self.matches.div_ceil(CHUNK)).into_par_iter();
        chunks.map(chunk).try_reduce_with(|a, b| Some(join(a, b))).flatten()
    }

    /// Plays one match, which is stopped as unfinished soon after it has spent `budget`.
    pub(super) fn play(
        &self,
        params: &Params,
        number: u64,
        budget: Budget,
        progress: &Progress,
    ) -> BatchStats {
        let mut session = Session::new(Game::new(params.clone(), self.seed(number)), self.players);
        self.play_out(&mut session, budget, progress, |_| {})
    }

    /// [`Self::play`] for a session at its start, telling `on_rally` of each rally that ends.
    #[inline]
    pub(super) fn play_out(
        &self,
        session: &mut Session,
        budget: Budget,
        progress: &Progress,
        mut on_rally: impl FnMut(Rally),
    ) -> BatchStats {
        let (mut collector, mut until): (_, Tick) = (Collector::default(), 0);
        while !session.is_over()
            && until < self.max_ticks
            && budget.allows(collector.shots(), until.into())
            && !progress.is_cancelled()
        {
            until = self.max_ticks.min(until.saturating_add(SLICE));
            session.play_to_with(until, &mut |event| {
                if let Some(rally) = collector.note(event) {
                    on_rally(rally);
                }
            });
        }
        collector.finish(session.game().state())
    }
}
