//! The moments of a match that are most worth watching.

use std::fmt;

use super::win_chance::WinChance;
use super::{MatchStats, Save};
use crate::format::text::count;
use crate::replay::Replay;
use crate::sim::{Event, Side, TICKS_PER_SECOND, Tick};

/// A moment that stands out. It displays as a few words about its [`Feat`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    /// When it happens.
    pub tick: Tick,
    /// What happens.
    pub feat: Feat,
}

/// What makes a moment a highlight. Of moments that are equal, the first is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// The serve of the rally with the most returns.
    LongestRally {
        /// How many it has.
        returns: u32,
    },
    /// The serve, return or edit after which the ball is fastest.
    FastestBall {
        /// Along its path.
        px_per_second: f64,
    },
    /// The return nearest to an end of the paddle; of those that are as near, the fastest.
    NarrowestSave {
        /// Who made it.
        side: Side,
        /// As in [`Event::Hit`].
        offset: i8,
    },
    /// The point that raised the winner's chance most, of those whose gain was never given back.
    /// The chance is by the score alone, as if each point were a toss of a coin.
    TurningPoint {
        /// Who took the point and the match.
        winner: Side,
        /// After the point.
        score: [u32; 2],
        /// The winner's chance before the point, from 0 to 1.
        chance_before: f64,
        /// The winner's chance after it.
        chance_after: f64,
    },
}

impl Highlight {
    /// Like "Longest rally".
    pub fn title(&self) -> &'static str {
        match self.feat {
            Feat::LongestRally { .. } => "Longest rally",
            Feat::FastestBall { .. } => "Fastest ball",
            Feat::NarrowestSave { .. } => "Narrowest save",
            Feat::TurningPoint { .. } => "Turning point",
        }
    }

    /// Where to start watching, so as to see it come about.
    pub fn lead_in(&self) -> Tick {
        let ticks = match self.feat {
            Feat::LongestRally { .. } => TICKS_PER_SECOND / 2,
            Feat::FastestBall { .. } | Feat::NarrowestSave { .. } => 2 * TICKS_PER_SECOND,
            Feat::TurningPoint { .. } => 4 * TICKS_PER_SECOND,
        };
        self.tick.saturating_sub(ticks)
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.feat {
            Feat::LongestRally { returns } => f.write_str(&count(returns as usize, "return")),
            Feat::FastestBall { px_per_second } => write!(f, "{px_per_second:.0} px/s"),
            Feat::NarrowestSave { side, offset: -100 | 100 } => {
                write!(f, "{}, off the very end of the paddle", side.name())
            }
            Feat::NarrowestSave { side, offset } => {
                let (side, out) = (side.name(), offset.unsigned_abs());
                write!(f, "{side}, {out}% of the way to the paddle's end")
            }
            Feat::TurningPoint { winner, score: [left, right], chance_before, chance_after } => {
                let (before, after) = (100.0 * chance_before, 100.0 * chance_after);
                let winner = winner.name();
                write!(f, "{left}-{right}, {winner}'s chance from {before:.0}% to {after:.0}%")
            }
        }
    }
}

/// The highlights of `replay`, whose figures are `stats`, in the order of [`Feat`]. A match has
/// none before its first serve, no longest rally or save without a return, and no turning point
/// until it is won.
pub fn highlights(replay: &Replay, stats: &MatchStats) -> Vec<Highlight> {
    let longest = (stats.longest_rally > 0).then_some(Highlight {
        tick: stats.longest_rally_served,
        feat: Feat::LongestRally { returns: stats.longest_rally },
    });
    let fastest = (stats.top_speed > 0.0).then_some(Highlight {
        tick: stats.top_speed_reached,
        feat: Feat::FastestBall { px_per_second: stats.top_speed },
    });
    let narrowest = stats.narrowest_save.map(|Save { tick, side, offset, .. }| Highlight {
        tick,
        feat: Feat::NarrowestSave { side, offset },
    });
    [longest, fastest, narrowest, turning_point(replay)].into_iter().flatten().collect()
}

fn turning_point(replay: &Replay) -> Option<Highlight> {
    // Swings that are equal may differ in their last bits.
    const ROUNDING: f64 = 1e-12;
    let winner = replay.end.winner()?;
    let chance = WinChance::under(&replay.tuning.at(replay.ticks()))?;
    let (mut best, mut largest_swing, mut lowest_later) = (None, 0.0, 1.0_f64);
    for point in replay.checkpoints.iter().rev().filter(|it| it.has_point()) {
        let score = point.state.score;
        let (own, other) = (score[winner], score[winner.other()]);
        let chance_after = chance.at(own, other);
        lowest_later = lowest_later.min(chance_after);
        let chance_before = chance.at(own.saturating_sub(1), other);
        let swing = chance_after - chance_before;
        if point.events.contains(&Event::Point(winner))
            && lowest_later > chance_before + ROUNDING
            && swing > largest_swing - ROUNDING
        {
            let feat = Feat::TurningPoint { winner, score, chance_before, chance_after };
            (best, largest_swing) = (Some(Highlight { tick: point.state.tick, feat }), swing);
        }
    }
    best
}
