//! What is kept of any number of matches. It is all whole numbers, so the order in which matches are
//! added, and with it the number of threads, cannot change a result.

use std::ops::Add;

use super::ratio::Ratio;
use crate::analysis::{Rally, RallyCounter};
use crate::sim::{Event, Side, State};

/// With fewer matches or points than this, there is no figure to go by.
pub(super) const LEAST_EVIDENCE: u64 = 30;

/// The totals of some matches. [`Metric::of`](super::Metric::of) turns them into figures, and `+`
/// joins those of different seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BatchStats {
    /// Finished or not.
    pub matches: u64,
    /// The matches that the left won.
    pub left_wins: u64,
    /// Over all matches, finished or not.
    pub ticks: u64,
    /// Over all matches, finished or not.
    pub returns: u64,
    /// Ticks for each finished match.
    pub(super) lengths: Ratio,
    /// Returns for each point.
    pub(super) rallies: Ratio,
    /// Out of all points.
    pub(super) won_by_receiver: Ratio,
    /// Out of all points.
    pub(super) served_to_left: Ratio,
}

impl BatchStats {
    /// The matches that had a winner.
    pub fn finished(&self) -> u64 {
        self.lengths.denominator()
    }

    /// The matches that were stopped at the time limit.
    pub fn unfinished(&self) -> u64 {
        self.matches.saturating_sub(self.finished())
    }

    /// Over all matches, finished or not.
    pub fn points(&self) -> u64 {
        self.rallies.denominator()
    }

    /// The mean rally, rounded down, if every rally that was cut off had ended there.
    pub fn least_mean_rally(&self) -> u64 {
        self.returns / (self.points() + self.unfinished()).max(1)
    }

    /// The returns and the points, which is what the time of play goes on.
    pub(super) fn shots(&self) -> u64 {
        self.returns + self.points()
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
    counter: RallyCounter,
    /// Those of the rallies that have ended.
    returns: u64,
    points: u64,
    won_by_receiver: u64,
    served_to_left: u64,
}

impl Collector {
    /// With those of a rally that is cut off, or the very longest would be those that never count.
    fn returns(&self) -> u64 {
        self.returns + u64::from(self.counter.open_returns())
    }

    /// As [`BatchStats::shots`].
    pub fn shots(&self) -> u64 {
        self.returns() + self.points
    }

    /// Gives the rally that `event` ends, if it is a point.
    #[inline]
    pub fn note(&mut self, event: Event) -> Option<Rally> {
        let rally = self.counter.note(event)?;
        self.returns += u64::from(rally.returns);
        self.points += 1;
        self.won_by_receiver += u64::from(rally.receiver() == rally.winner);
        self.served_to_left += u64::from(rally.receiver() == Side::Left);
        Some(rally)
    }

    pub fn finish(self, end: &State) -> BatchStats {
        let (ticks, points) = (end.tick.into(), self.points);
        BatchStats {
            matches: 1,
            left_wins: u64::from(end.winner() == Some(Side::Left)),
            ticks,
            returns: self.returns(),
            lengths: if end.is_over() { Ratio::of_match(ticks, 1) } else { Ratio::default() },
            rallies: Ratio::of_match(self.returns(), points),
            won_by_receiver: Ratio::of_match(self.won_by_receiver, points),
            served_to_left: Ratio::of_match(self.served_to_left, points),
        }
    }
}
