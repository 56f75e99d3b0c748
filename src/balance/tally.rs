//! What is kept of any number of matches. It is all whole numbers, so the order in which matches are
//! added, and with it the number of threads, cannot change a result.

use std::ops::Add;

use crate::sim::{Event, Side, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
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

impl Tally {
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

impl Add for Tally {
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

/// Tallies one match from its events.
#[derive(Default)]
pub(super) struct Scorer(Tally);

impl Scorer {
    pub fn returns(&self) -> u64 {
        self.0.returns
    }

    #[inline]
    pub fn note(&mut self, event: Event) {
        let tally = &mut self.0;
        tally.returns += u64::from(event.is_hit());
        if let Event::Point(winner) = event {
            let returns = tally.returns - tally.rallies.total;
            // The sides take turns, and the receiver goes first.
            let receiver = if returns % 2 == 1 { winner } else { winner.other() };
            tally.rallies = tally.rallies + Sums::of(returns);
            tally.won_by_receiver += u64::from(receiver == winner);
            tally.served_to_left += u64::from(receiver == Side::Left);
        }
    }

    pub fn finish(self, end: &State) -> Tally {
        // Were a rally that is cut off left out, the very longest would be those that never count.
        let cut_off = Sums { count: 0, ..Sums::of(self.0.returns - self.0.rallies.total) };
        Tally {
            matches: 1,
            rallies: self.0.rallies + cut_off,
            left_wins: u64::from(end.winner() == Some(Side::Left)),
            ticks: end.tick.into(),
            lengths: if end.is_over() { Sums::of(end.tick.into()) } else { Sums::default() },
            ..self.0
        }
    }
}
