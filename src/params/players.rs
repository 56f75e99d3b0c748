//! The built-in players that a preset, an argument or a setting can name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Device, Profile, Side};
use crate::format::text::unknown;

/// A kind of player that is built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredKind", into = "StoredKind")]
pub enum PlayerKind {
    /// Someone whose inputs are handed to the session.
    Person(Device),
    /// Predicts where the ball will arrive, as a person does.
    Ai,
    /// Moves toward the height that the ball had a moment ago.
    Follower,
    /// Plays as a person with these traits does, on their device.
    Profile(Profile),
}

/// As files have it.
#[derive(Debug, Serialize, Deserialize)]
enum StoredKind {
    Keys,
    Mouse,
    Ai,
    Follower,
    Profile(Profile),
}

impl From<StoredKind> for PlayerKind {
    fn from(stored: StoredKind) -> Self {
        match stored {
            StoredKind::Keys => Self::KEYS,
            StoredKind::Mouse => Self::MOUSE,
            StoredKind::Ai => Self::Ai,
            StoredKind::Follower => Self::Follower,
            StoredKind::Profile(profile) => Self::Profile(profile),
        }
    }
}

impl From<PlayerKind> for StoredKind {
    fn from(kind: PlayerKind) -> Self {
        match kind {
            PlayerKind::KEYS => Self::Keys,
            PlayerKind::MOUSE => Self::Mouse,
            PlayerKind::Ai => Self::Ai,
            PlayerKind::Follower => Self::Follower,
            PlayerKind::Profile(profile) => Self::Profile(profile),
        }
    }
}

impl PlayerKind {
    /// A person at the keyboard.
    pub const KEYS: Self = Self::Person(Device::Keys);
    /// A person with the mouse.
    pub const MOUSE: Self = Self::Person(Device::Mouse);
    /// Every kind that a word alone names, people first.
    pub const ALL: [Self; 4] = [Self::KEYS, Self::MOUSE, Self::Ai, Self::Follower];

    /// Whether it is a person, on any device.
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// Whether a side's skill sets how well it plays.
    pub fn has_skill(self) -> bool {
        matches!(self, Self::Ai | Self::Follower)
    }

    /// As arguments have it, except that they name a profile by its file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person(device) => device.name(),
            Self::Ai => "ai",
            Self::Follower => "follower",
            Self::Profile(_) => "profile",
        }
    }

    pub(crate) fn to_ron(self) -> String {
        format!("{:?}", StoredKind::from(self))
    }
}

impl FromStr for PlayerKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text.trim());
        let refusal = || unknown("player", text, &Self::ALL.map(Self::name));
        Self::ALL.into_iter().find(named).ok_or_else(refusal)
    }
}

/// Who is to play each side. The default is the keys against the AI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Players {
    /// The left paddle's player.
    pub left: PlayerKind,
    /// The right paddle's player.
    pub right: PlayerKind,
}

impl Default for Players {
    fn default() -> Self {
        Self { left: PlayerKind::KEYS, right: PlayerKind::Ai }
    }
}

impl Players {
    /// The AI on both sides.
    pub const AI: Self = Self { left: PlayerKind::Ai, right: PlayerKind::Ai };

    /// The player of `side`.
    pub fn of(self, side: Side) -> PlayerKind {
        [self.left, self.right][side]
    }

    /// The same with `kind` playing `side`.
    #[must_use]
    pub fn with(self, side: Side, kind: PlayerKind) -> Self {
        match side {
            Side::Left => Self { left: kind, ..self },
            Side::Right => Self { right: kind, ..self },
        }
    }

    /// The sides that people play.
    pub fn people(self) -> impl DoubleEndedIterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |side| self.of(*side).is_person())
    }

    /// The same with the AI in place of any person.
    #[must_use]
    pub fn headless(self) -> Self {
        self.with_people_as([PlayerKind::Ai; 2])
    }

    /// The same with each of `stand_ins` in place of a person on its side.
    #[must_use]
    pub fn with_people_as(self, stand_ins: [PlayerKind; 2]) -> Self {
        self.people().fold(self, |players, side| players.with(side, stand_ins[side]))
    }

    pub(crate) fn to_ron(self) -> String {
        format!("(left: {}, right: {})", self.left.to_ron(), self.right.to_ron())
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v {}", self.left.name(), self.right.name())
    }
}
