//! What the means hide. It is gathered apart from a batch's figures, so sweeps do not pay for it.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::{BatchStats, MatchBatch, Progress};
use crate::analysis::{Miss, MissCause, Rally};
use crate::params::Params;
use crate::replay::Replay;
use crate::session::Session;
use crate::sim::Game;

/// A spread takes at most the play of this many forecasts.
const FORECASTS: u64 = 4;
/// Why a ball was missed is read from a recording, which is slow. Matches are recorded until this
/// many points have been explained, which gives each share to about 2 points either way.
const EXPLAINED_POINTS: u64 = 2000;

/// How a point ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The serve was not returned, for whatever cause.
    Ace,
    /// A return was missed.
    Missed(MissCause),
}

impl Ending {
    /// In the order that tables show them.
    pub const ALL: [Self; 5] = [
        Self::Ace,
        Self::Missed(MissCause::OutOfReach),
        Self::Missed(MissCause::Late),
        Self::Missed(MissCause::Misjudged),
        Self::Missed(MissCause::Overshot),
    ];

    /// As a heading has it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ace => "Ace",
            Self::Missed(cause) => cause.label(),
        }
    }

    /// As JSON has it, like `out_of_reach`.
    pub fn name(self) -> String {
        self.label().to_lowercase().replace(' ', "_")
    }
}

/// How the rallies and the final scores of some matches are distributed, and how their points ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// The totals of the matches that it is of.
    pub stats: BatchStats,
    /// How many rallies had each number of returns. One that was cut off is not among them.
    pub rallies: BTreeMap<u32, u64>,
    /// How many finished matches had each score, the left's first.
    pub scores: BTreeMap<[u32; 2], u64>,
    /// Of each point that was explained.
    endings: Vec<Ending>,
}

impl Spread {
    /// Plays, on this thread, as many of the first matches of `batch` as take about a tenth of a
    /// second. `None` if it was cancelled.
    pub fn measure(params: &Params, batch: &MatchBatch, progress: &Progress) -> Option<Self> {
        let each = Budget::forecast(params);
        let mut spread = Self::default();
        for number in 0..batch.matches {
            let seed = batch.seed(number);
            let mut session = if spread.explained_points() < EXPLAINED_POINTS {
                Session::recorded(params.clone(), seed, batch.players)
            } else {
                Session::new(Game::new(params.clone(), seed), batch.players)
            };
            let mut rallies = Vec::new();
            let played = batch.play_out(&mut session, each, progress, |rally| rallies.push(rally));
            spread.stats = spread.stats + played;
            for rally in &rallies {
                *spread.rallies.entry(rally.returns).or_default() += 1;
            }
            if session.game().state().is_over() {
                *spread.scores.entry(session.game().state().score).or_default() += 1;
            }
            if let Some(replay) = session.replay() {
                spread.explain(replay, &rallies);
            }
            if each.times(FORECASTS).is_spent_by(&spread.stats) || progress.is_cancelled() {
                break;
            }
        }
        (!progress.is_cancelled()).then_some(spread)
    }

    fn explain(&mut self, replay: &Replay, rallies: &[Rally]) {
        let rallies = rallies.iter().take(EXPLAINED_POINTS as usize);
        for (rally, miss) in rallies.zip(Miss::all_after(replay, 0)) {
            let ending = if rally.returns == 0 { Ending::Ace } else { Ending::Missed(miss.cause) };
            self.endings.push(ending);
        }
    }

    /// How many of the explained points ended in this way.
    pub fn ended(&self, ending: Ending) -> u64 {
        self.endings.iter().filter(|it| **it == ending).count() as u64
    }

    /// The points that [`Self::ended`] counts, which are those of the first matches.
    pub fn explained_points(&self) -> u64 {
        self.endings.len() as u64
    }

    /// The fewest returns that at least `share` of the rallies do not exceed. `None` with no rallies.
    pub fn rally_quantile(&self, share: f64) -> Option<u32> {
        let mut counted = 0;
        let reaches_share = |(_, count): &(&u32, &u64)| {
            counted += **count;
            counted as f64 >= share * self.stats.points() as f64
        };
        self.rallies.iter().find(reaches_share).map(|(returns, _)| *returns)
    }

    /// How many finished matches the left ended with each lead, which is negative for a loss.
    pub fn leads(&self) -> BTreeMap<i64, u64> {
        let mut leads = BTreeMap::new();
        for ([left, right], count) in &self.scores {
            *leads.entry(i64::from(*left) - i64::from(*right)).or_default() += count;
        }
        leads
    }
}
