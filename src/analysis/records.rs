//! A person's best results under one set of rules.

use super::MatchStats;
use crate::params::{Change, Params, PlayerKind, Side};
use crate::replay::{PlayerId, Replay};

/// The parameters that bear on play, apart from the skills. Records are kept for each of these.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet(String);

impl RuleSet {
    /// Those of `params`.
    pub fn of(params: &Params) -> Self {
        let is_a_rule = |(param, _): &Change| {
            param.bears_on_play() && Side::BOTH.iter().all(|side| side.params().skill != *param)
        };
        let changes = params.changes_from(&Params::default()).into_iter().filter(is_a_rule);
        Self(changes.map(|(param, value)| format!("{param}={value} ")).collect())
    }
}

/// The best of some matches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Records {
    /// The highest skill of an AI that was beaten.
    pub ai_beaten: Option<f64>,
    /// The same for a follower.
    pub follower_beaten: Option<f64>,
    /// In returns.
    pub longest_rally: u32,
}

impl Records {
    /// What `side` achieved in one match. `None` unless a person played all of it from its start, at
    /// full speed, against one opponent, and with no live edit but of the look.
    pub fn of(replay: &Replay, side: Side) -> Option<Self> {
        let about = &replay.about;
        let mut changes = replay.tuning.edits().iter().flat_map(|edit| &edit.changes);
        let counts = matches!(about.players.of(side), PlayerId::BuiltIn(PlayerKind::Person(_)))
            && about.earlier_players.is_empty()
            && about.source.is_none()
            && replay.start.is_none()
            && !about.slowed
            && !changes.any(|(param, _)| param.bears_on_play());
        let beaten = |kind: PlayerKind| {
            let has_won = replay.end.winner() == Some(side);
            let skill = replay.tuning.initial().number(side.other().params().skill);
            (has_won && *about.players.of(side.other()) == kind.into()).then_some(skill)
        };
        counts.then(|| Self {
            ai_beaten: beaten(PlayerKind::Ai),
            follower_beaten: beaten(PlayerKind::Follower),
            longest_rally: MatchStats::of(replay).longest_rally,
        })
    }

    /// The better of each.
    #[must_use]
    pub fn best(self, other: Self) -> Self {
        let higher = |a: Option<f64>, b| a.into_iter().chain(b).reduce(f64::max);
        Self {
            ai_beaten: higher(self.ai_beaten, other.ai_beaten),
            follower_beaten: higher(self.follower_beaten, other.follower_beaten),
            longest_rally: self.longest_rally.max(other.longest_rally),
        }
    }
}
