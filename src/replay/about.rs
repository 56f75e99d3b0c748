//! What a replay says about itself. None of it affects play.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Notes;
use crate::format::quoted;
use crate::params::{Device, PlayerKind, Players, Profile, Side};
use crate::sim::Tick;

/// A replay's header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// Empty unless someone has given it one.
    pub name: String,
    /// Free text.
    pub description: String,
    /// When play began. Headless recordings leave it out, so that the same command gives the same
    /// bytes.
    pub recorded: Option<jiff::Timestamp>,
    /// The name of the preset that the match began with.
    pub preset: String,
    /// Who played the end of the match, which is all of it unless there are earlier players.
    pub players: Lineup,
    /// Who played before a seat changed hands, in order.
    pub earlier_players: Vec<EarlierLineup>,
    /// Which of the window's people a person on each side is. Names never enter a replay.
    pub persons: [PersonNumber; 2],
    /// Whether a person played some of it in slow motion.
    pub slowed: bool,
    /// What a branch or a clip was made from.
    pub source: Option<Origin>,
    /// Remarks on its moments.
    pub notes: Notes,
}

impl About {
    /// Who played the tick that follows `tick`.
    pub fn players_at(&self, tick: Tick) -> &Lineup {
        let later = self.earlier_players.iter().find(|earlier| tick < earlier.until);
        later.map_or(&self.players, |earlier| &earlier.players)
    }

    /// What the last person to play `side` played with. `None` if no person did.
    pub fn last_device(&self, side: Side) -> Option<Device> {
        let earlier = self.earlier_players.iter().map(|it| &it.players);
        earlier.chain([&self.players]).rev().find_map(|lineup| match lineup.of(side) {
            PlayerId::BuiltIn(PlayerKind::Person(device)) => Some(*device),
            _ => None,
        })
    }

    /// The header of the part from `from` up to `to`, with `from` as tick 0.
    pub(super) fn between(&self, source: Origin, from: Tick, to: Tick) -> Self {
        let within = self.earlier_players.iter().filter(|it| from < it.until && it.until < to);
        let moved = |it: &EarlierLineup| EarlierLineup { until: it.until - from, ..it.clone() };
        Self {
            preset: self.preset.clone(),
            players: self.players_at(to.saturating_sub(1).max(from)).clone(),
            earlier_players: within.map(moved).collect(),
            persons: self.persons,
            slowed: self.slowed,
            source: Some(source),
            notes: self.notes.between(from, to),
            ..Self::default()
        }
    }
}

/// Stands for one of the people who play on a machine, and means nothing on another. The first is 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct PersonNumber(pub u32);

/// The replay that a branch or a clip was made from.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    /// Its name, usually that of its file.
    pub replay: String,
    /// The tick there at which this replay parts from it.
    pub tick: Tick,
}

/// Who played one side.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "StoredId")]
pub enum PlayerId {
    /// A person on some device, the AI, the follower or a profile.
    BuiltIn(PlayerKind),
    /// A player from another crate, by the name that it was seated under.
    Bot(String),
}

#[derive(Deserialize)]
enum StoredId {
    Keys,
    Mouse,
    Ai,
    Follower,
    Profile(Profile),
    Bot(String),
}

impl From<StoredId> for PlayerId {
    fn from(stored: StoredId) -> Self {
        match stored {
            StoredId::Keys => PlayerKind::KEYS.into(),
            StoredId::Mouse => PlayerKind::MOUSE.into(),
            StoredId::Ai => PlayerKind::Ai.into(),
            StoredId::Follower => PlayerKind::Follower.into(),
            StoredId::Profile(profile) => PlayerKind::Profile(profile).into(),
            StoredId::Bot(name) => Self::Bot(name),
        }
    }
}

impl From<PlayerKind> for PlayerId {
    fn from(kind: PlayerKind) -> Self {
        Self::BuiltIn(kind)
    }
}

impl PlayerId {
    /// The built-in player to seat in its place: itself, or the AI for a bot.
    pub fn stand_in(&self) -> PlayerKind {
        match self {
            Self::BuiltIn(kind) => *kind,
            Self::Bot(_) => PlayerKind::Ai,
        }
    }

    fn to_ron(&self) -> String {
        match self {
            Self::BuiltIn(kind) => kind.to_ron(),
            Self::Bot(name) => format!("Bot({})", quoted(name)),
        }
    }
}

/// `keys`, `ai` and so on, `profile:DEVICE`, or `bot:NAME`.
impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(PlayerKind::Profile(it)) => write!(f, "profile:{}", it.device().name()),
            Self::BuiltIn(kind) => f.write_str(kind.name()),
            Self::Bot(name) => write!(f, "bot:{name}"),
        }
    }
}

/// Who played the two sides.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lineup {
    /// The left paddle's player.
    pub left: PlayerId,
    /// The right paddle's player.
    pub right: PlayerId,
}

impl Default for Lineup {
    fn default() -> Self {
        Players::default().into()
    }
}

impl From<Players> for Lineup {
    fn from(players: Players) -> Self {
        Self { left: players.left.into(), right: players.right.into() }
    }
}

impl Lineup {
    /// The player of `side`.
    pub fn of(&self, side: Side) -> &PlayerId {
        [&self.left, &self.right][side]
    }

    /// Each side's [`PlayerId::stand_in`].
    pub fn stand_ins(&self) -> Players {
        Players { left: self.left.stand_in(), right: self.right.stand_in() }
    }

    pub(super) fn to_ron(&self) -> String {
        format!("(left: {}, right: {})", self.left.to_ron(), self.right.to_ron())
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v {}", self.left, self.right)
    }
}

/// Players who had the seats until one changed hands.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EarlierLineup {
    /// The tick of the change.
    pub until: Tick,
    /// Who played up to it.
    pub players: Lineup,
}

impl EarlierLineup {
    pub(super) fn to_ron(&self) -> String {
        format!("(until: {}, players: {})", self.until, self.players.to_ron())
    }
}
