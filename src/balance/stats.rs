//! What is kept of any number of matches. It is all whole numbers, so the order in which matches are
//! added, and with it the number of threads, cannot change a result.

use std::ops::Add;

use crate::analysis::RallyCounter;
use crate::sim::{Event, Side, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BatchStats {
    pub matches: u64,
    pub left_wins: u64,
    /// Over all matches, finished or not. So is `returns`.
    pub ticks: u64,
    pub returns: u64,
    /// The ticks of each finished match.
    pub(super) lengths: Sums,
    /// The returns, counted against the rallies that ended in a point. The next two count among those.
    pub(super) rallies: Sums,
    pub(super) won_by_receiver: u64,
    pub(super) served_to_left: u64,
}

/// Enough of a list of numbers to give its mean and its spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    pub count: u64,
    pub total: u64,
    pub squares: u128,
}

impl Sums {
    #[inline]
    fn of(number: u64) -> Self {
        Self { count: 1, total: number, squares: u128::from(number).pow(2) }
    }
}

impl Add for Sums {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            total: self.total + other.total,
            squares: self.squares + other.squares,
        }
    }
}

impl BatchStats {
    pub fn finished(&self) -> u64 {
        self.lengths.count
    }

    /// The matches that were stopped at the time limit.
    pub fn unfinished(&self) -> u64 {
        self.matches - self.finished()
    }

    pub fn points(&self) -> u64 {
        self.rallies.count
    }
}

impl Add for BatchStats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            matches: self.matches + other.matches,
            left_wins: self.left_wins + other.left_wins,
            ticks: self.ticks + other.ticks,
            returns: self.returns + other.returns,
            lengths: self.lengths + other.lengths,
            rallies: self.rallies + other.rallies,
            won_by_receiver: self.won_by_receiver + other.won_by_receiver,
            served_to_left: self.served_to_left + other.served_to_left,
        }
    }
}

/// Gathers one match's statistics from its events.
#[derive(Default)]
pub(super) struct Collector {
    stats: BatchStats,
    counter: RallyCounter,
}

impl Collector {
    pub fn returns(&self) -> u64 {
        self.stats.rallies.total + u64::from(self.counter.open_returns())
    }

    #[inline]
    pub fn note(&mut self, event: Event) {
        if let Some(rally) = self.counter.note(event) {
            let stats = &mut self.stats;
            stats.rallies = stats.rallies + Sums::of(rally.returns.into());
            stats.won_by_receiver += u64::from(rally.receiver() == rally.winner);
            stats.served_to_left += u64::from(rally.receiver() == Side::Left);
        }
    }

    pub fn finish(self, end: &State) -> BatchStats {
        // Were a rally that is cut off left out, the very longest would be those that never count.
        let cut_off = Sums { count: 0, ..Sums::of(self.counter.open_returns().into()) };
        BatchStats {
            matches: 1,
            returns: self.returns(),
            rallies: self.stats.rallies + cut_off,
            left_wins: u64::from(end.winner() == Some(Side::Left)),
            ticks: end.tick.into(),
            lengths: if end.is_over() { Sums::of(end.tick.into()) } else { Sums::default() },
            ..self.stats
        }
    }
}
