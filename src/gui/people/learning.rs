//! What one person's latest matches on one device say of them.

use jiff::Timestamp;

use super::history::Played;
use crate::analysis::{Fit, Miss, MissCause, ReturnCheck, TooLittlePlay, fit_profile};
use crate::params::{Profile, Side};
use crate::replay::Replay;
use crate::store;

/// The misses that are kept from one match, the last first.
const MISSES_A_MATCH: usize = 20;

#[derive(Clone, Debug)]
pub struct Learnt {
    /// What it was learnt from, newest first.
    pub matches: Vec<Played>,
    pub fit: Result<Fit, TooLittlePlay>,
    /// On balls that the profile was not fitted to.
    pub check: Option<ReturnCheck>,
    /// Newest first.
    pub misses: Vec<MissedBall>,
}

/// A ball that could have been returned.
#[derive(Clone, Debug)]
pub struct MissedBall {
    pub side: Side,
    pub date: Timestamp,
    /// It starts as the ball is sent, at 0-0.
    pub clip: Replay,
}

impl Learnt {
    pub fn of(matches: Vec<Played>) -> Self {
        let read = |played: &Played| Some((store::read_replay(&played.path).ok()?, played.side));
        let replays: Vec<_> = matches.iter().filter_map(read).collect();
        let plays: Vec<_> = replays.iter().map(|(replay, side)| (replay, *side)).collect();
        Self {
            fit: fit_profile(&plays),
            check: ReturnCheck::held_out(&plays).ok(),
            misses: plays.iter().flat_map(|(replay, side)| missed_balls(replay, *side)).collect(),
            matches,
        }
    }

    pub fn profile(&self) -> Option<Profile> {
        Some(self.fit.ok()?.profile)
    }
}

fn missed_balls(replay: &Replay, side: Side) -> impl Iterator<Item = MissedBall> {
    let is_theirs = move |miss: &Miss| {
        miss.side == side && replay.about.players_at(miss.sent).of(side).stand_in().is_person()
    };
    let ball = move |miss: Miss| {
        let mut clip = replay.cut("", miss.sent, miss.lost)?;
        clip.start.as_mut()?.score = [0, 0];
        Some(MissedBall { side, date: replay.about.recorded.unwrap_or_default(), clip })
    };
    let misses = Miss::all_after(replay, 0).rev().filter(is_theirs);
    misses.filter(|miss| miss.cause != MissCause::OutOfReach).filter_map(ball).take(MISSES_A_MATCH)
}
