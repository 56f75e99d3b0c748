//! A person's own choices of who plays and how hard. They lie over a preset and never enter it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::params::{Change, Device, Param, Params, PlayerKind, Players, Preset, Side, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    OnePlayer,
    TwoPlayers,
    Watch,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::OnePlayer, Self::TwoPlayers, Self::Watch];

    pub fn of(players: Players) -> Self {
        match players.people().count() {
            0 => Self::Watch,
            1 => Self::OnePlayer,
            _ => Self::TwoPlayers,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::OnePlayer => "One player",
            Self::TwoPlayers => "Two players",
            Self::Watch => "Watch the AI",
        }
    }
}

/// How much of the seating has been chosen. The preset suggests the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seating {
    #[default]
    AsPreset,
    Mode(Mode),
    Exactly(Players),
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Mode(Mode),
    Device(Device),
    Seat(Side, PlayerKind),
    /// A skill for the computer, on either side.
    Difficulty(f64),
    /// The same for one of two computers.
    DifficultyOf(Side, f64),
    /// Leaves this side's skill to the tuning.
    TunedSkill(Side),
    /// What "Even match" has found, or the end of that.
    Even(Option<Handicap>),
}

/// Evens a match between two particular players. It ends when either of them changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    /// In percent, unless that is left to the tuning.
    pub paddle_heights: [Option<f64>; 2],
}

impl Choice {
    /// The sides whose skill it decides.
    pub fn skill_sides(self) -> Vec<Side> {
        match self {
            Self::Difficulty(_) => Side::BOTH.into(),
            Self::DifficultyOf(side, _) | Self::TunedSkill(side) => vec![side],
            Self::Mode(_) | Self::Device(_) | Self::Seat(..) | Self::Even(_) => Vec::new(),
        }
    }

    /// The parameters that it decides.
    pub fn params(self) -> Vec<Param> {
        match self {
            Self::Even(Some(handicap)) => handicap.changes().map(|(param, _)| param).collect(),
            _ => self.skill_sides().into_iter().map(|side| side.params().skill).collect(),
        }
    }
}

impl Handicap {
    fn changes(self) -> impl Iterator<Item = Change> {
        let change = move |side: Side| {
            Some((side.params().paddle_height, Value::Number(self.paddle_heights[side]?)))
        };
        Side::BOTH.into_iter().filter_map(change)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    seating: Seating,
    /// `None` until one is chosen.
    device: Option<Device>,
    /// The skill of a computer on each side, unless that is left to the tuning.
    difficulty: [Option<f64>; 2],
    /// `None` unless "Even match" is on.
    even: Option<Handicap>,
}

pub fn handicaps(side: Side) -> [Param; 2] {
    [side.params().paddle_height, side.params().paddle_speed]
}

/// The parameters of a seat, which are all that choices can lie over.
pub fn seat_params(side: Side) -> [Param; 3] {
    let [height, speed] = handicaps(side);
    [side.params().skill, height, speed]
}

impl Choices {
    /// Those of someone who last played as `players`.
    pub fn from_players(players: Players) -> Self {
        let mut choices = Self { seating: Seating::Mode(Mode::OnePlayer), ..Self::default() };
        if players != Players::default() {
            choices.seat(players);
        }
        choices
    }

    pub fn device(&self) -> Device {
        self.device.unwrap_or(Device::Keys)
    }

    pub fn is_evened(&self) -> bool {
        self.even.is_some()
    }

    /// Who plays the next match of `preset`.
    pub fn players(&self, preset: &Preset) -> Players {
        let suggested = preset.players.unwrap_or_default();
        let players = match self.seating {
            Seating::Exactly(players) => return players,
            Seating::AsPreset => suggested,
            Seating::Mode(mode) if mode == Mode::of(suggested) => suggested,
            Seating::Mode(Mode::OnePlayer) => Players::default(),
            Seating::Mode(Mode::TwoPlayers) => {
                Players::default().with(Side::Right, PlayerKind::KEYS)
            }
            Seating::Mode(Mode::Watch) => suggested.headless(),
        };
        self.device.map_or(players, |device| with_device(players, device))
    }

    /// What `players` play under, when `preset` has been tuned to `tuned`. No choice lies over a
    /// parameter that is `pinned`.
    pub fn params(
        &self,
        preset: &Preset,
        tuned: &Params,
        pinned: &BTreeSet<Param>,
        players: Players,
    ) -> Params {
        let mut changes = Vec::new();
        for side in Side::BOTH {
            let was_for_a_computer = preset.players.is_some_and(|it| !it.of(side).is_person());
            if !players.of(side).is_person() {
                changes.extend(
                    self.difficulty[side].map(|it| (side.params().skill, Value::Number(it))),
                );
            } else if was_for_a_computer {
                // The preset's values were meant for the computer, and not for a person in its seat.
                let untuned = |param: &Param| tuned.get(*param) == preset.params.get(*param);
                let none = |param| (param, Params::default().get(param).clone());
                changes.extend(seat_params(side).into_iter().filter(untuned).map(none));
            }
        }
        changes.extend(self.even.into_iter().flat_map(Handicap::changes));
        changes.retain(|(param, _)| !pinned.contains(param));
        tuned.with(&changes).unwrap_or_else(|_| tuned.clone())
    }

    /// `shown` is who is seated as the choice is made.
    pub fn choose(&mut self, choice: Choice, shown: Players) {
        // A device or a difficulty is chosen for the mode that is showing, so that mode stays too.
        if self.seating == Seating::AsPreset
            && matches!(choice, Choice::Device(_) | Choice::Difficulty(_))
        {
            self.seating = Seating::Mode(Mode::of(shown));
        }
        self.even = None;
        match choice {
            Choice::Even(handicap) => self.even = handicap,
            Choice::Mode(mode) => self.seating = Seating::Mode(mode),
            Choice::Device(device) => {
                self.device = Some(device);
                if let Seating::Exactly(players) = &mut self.seating {
                    *players = with_device(*players, device);
                }
            }
            Choice::Seat(side, kind) => self.seat(shown.with(side, kind)),
            Choice::Difficulty(skill) => self.difficulty = [Some(skill); 2],
            Choice::DifficultyOf(side, skill) => self.difficulty[side] = Some(skill),
            Choice::TunedSkill(side) => self.difficulty[side] = None,
        }
    }

    pub fn replace_player(&mut self, old: PlayerKind, new: PlayerKind) {
        if let Seating::Exactly(players) = &mut self.seating {
            for side in Side::BOTH {
                if players.of(side) == old {
                    *players = players.with(side, new);
                }
            }
        }
    }

    fn seat(&mut self, players: Players) {
        self.seating = Seating::Exactly(players);
        if let Some(PlayerKind::Person(device)) =
            players.people().next_back().map(|it| players.of(it))
        {
            self.device = Some(device);
        }
    }
}

/// Of two people, it is the one on the right whose device is chosen.
fn with_device(players: Players, device: Device) -> Players {
    let last_person = players.people().next_back();
    last_person.map_or(players, |side| players.with(side, PlayerKind::Person(device)))
}
