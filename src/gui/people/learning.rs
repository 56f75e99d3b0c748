//! What one person's latest matches on one device say of them.

use jiff::Timestamp;

use super::history::{Played, first_own_tick};
use crate::analysis::{Fit, Miss, MissCause, ReturnCheck, RuleSet, TooLittlePlay, fit_profile};
use crate::params::{Profile, Side};
use crate::replay::Replay;
use crate::sim::Game;
use crate::store;

/// The misses that are kept from one match, the last first.
const MISSES_A_MATCH: usize = 20;

#[derive(Clone, Debug)]
pub struct Learnt {
    /// What it was learnt from, newest first.
    pub matches: Vec<Played>,
    pub fit: Result<Fit, TooLittlePlay>,
    /// On balls that the profile was not fitted to. It takes twice as long as the fit, and comes later.
    pub check: Option<ReturnCheck>,
    /// Newest first.
    pub misses: Vec<MissedBall>,
}

/// A ball that could have been returned.
#[derive(Clone, Debug)]
pub struct MissedBall {
    pub date: Timestamp,
    pub rules: RuleSet,
    /// As the ball is sent.
    pub game: Game,
}

impl Learnt {
    pub fn of(matches: &[Played]) -> Self {
        with_plays(matches, |plays| Self {
            fit: fit_profile(plays),
            check: None,
            misses: plays.iter().flat_map(|(replay, side)| missed_balls(replay, *side)).collect(),
            matches: matches.to_vec(),
        })
    }

    pub fn check_once(&mut self) {
        if self.fit.is_ok() && self.check.is_none() {
            self.check = with_plays(&self.matches, |plays| ReturnCheck::held_out(plays).ok());
        }
    }

    pub fn profile(&self) -> Option<Profile> {
        Some(self.fit.ok()?.profile)
    }
}

fn with_plays<T>(matches: &[Played], work: impl FnOnce(&[(&Replay, Side)]) -> T) -> T {
    let read = |played: &Played| Some((store::read_replay(&played.path).ok()?, played.side));
    let replays: Vec<_> = matches.iter().filter_map(read).collect();
    work(&replays.iter().map(|(replay, side)| (replay, *side)).collect::<Vec<_>>())
}

fn missed_balls(replay: &Replay, side: Side) -> impl Iterator<Item = MissedBall> {
    let is_worth_drilling = move |miss: &Miss| {
        miss.side == side
            && miss.cause != MissCause::OutOfReach
            && miss.sent > first_own_tick(replay)
            && replay.about.players_at(miss.sent).of(side).stand_in().is_person()
    };
    let misses = Miss::all_after(replay, 0).rev().filter(is_worth_drilling);
    misses.take(MISSES_A_MATCH).map(|miss| {
        let (game, date) = (replay.seek(miss.sent), replay.about.recorded.unwrap_or_default());
        MissedBall { date, rules: RuleSet::of(game.params()), game }
    })
}
