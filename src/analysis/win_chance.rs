//! The chance of winning a match from a score, if either side is as likely to take each point.

use crate::params::{Param, Params};

pub(super) struct WinChance {
    to_win: u32,
    win_by: u32,
    /// By one's own points and then the opponent's, both below `to_win`.
    table: Vec<f64>,
}

impl WinChance {
    /// `None` for a match without an end.
    pub fn under(params: &Params) -> Option<Self> {
        let to_win = params.number(Param::ScoreToWin) as u32;
        let win_by = params.number(Param::ScoreWinBy) as u32;
        let table = vec![0.0; (to_win * to_win) as usize];
        let mut chance = Self { to_win, win_by, table };
        for own in (0..to_win).rev() {
            for other in (0..to_win).rev() {
                chance.table[(own * to_win + other) as usize] =
                    f64::midpoint(chance.at(own + 1, other), chance.at(own, other + 1));
            }
        }
        (to_win > 0).then_some(chance)
    }

    /// For the side that has `own` points.
    pub fn at(&self, own: u32, other: u32) -> f64 {
        if own.max(other) < self.to_win {
            return self.table[(own * self.to_win + other) as usize];
        }
        // From here only the lead counts, which makes it the gambler's ruin.
        let lead = f64::from(own) - f64::from(other);
        (0.5 + lead / f64::from(2 * self.win_by)).clamp(0.0, 1.0)
    }
}
