//! The people who play on this machine. Replays know them by number, so a name lives here alone.

use std::collections::BTreeMap;

use rand::TryRng;
use serde::{Deserialize, Serialize};

use crate::params::{NamedProfile, PlayerKind, Players, Side};
use crate::replay::PersonNumber;
use crate::store::file_stem;

/// What the first and the second player are called until they say.
pub const FIRST_PLAYER: &str = "You";
const PLACEHOLDERS: [&str; 2] = [FIRST_PLAYER, "Guest"];
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roster {
    names: BTreeMap<PersonNumber, String>,
    /// The person who plays alone, or on the left of two; and then the other.
    playing: [PersonNumber; 2],
}

impl Default for Roster {
    fn default() -> Self {
        let playing = [0, 1].map(PersonNumber);
        Self { names: playing.into_iter().zip(PLACEHOLDERS.map(str::to_owned)).collect(), playing }
    }
}

impl Roster {
    pub fn names(&self) -> &BTreeMap<PersonNumber, String> {
        &self.names
    }

    pub fn name(&self, number: PersonNumber) -> &str {
        self.names.get(&number).map_or("Someone", String::as_str)
    }

    /// The name that a person has given, as opposed to a placeholder.
    pub fn given_name(&self, number: PersonNumber) -> Option<&str> {
        self.names.get(&number).map(String::as_str).filter(|name| !PLACEHOLDERS.contains(name))
    }

    /// Who is on each side, or would be if a person took that seat.
    pub fn seated(&self, players: Players) -> [PersonNumber; 2] {
        let [first, second] = self.playing;
        if players.people().next() == Some(Side::Right) { [second, first] } else { [first, second] }
    }

    /// Gives the place of `leaving` to `number`. If both are playing, they swap.
    pub fn replace(&mut self, leaving: PersonNumber, number: PersonNumber) {
        for place in &mut self.playing {
            if *place == leaving {
                *place = number;
            } else if *place == number {
                *place = leaving;
            }
        }
    }

    /// The number is random, so that no one inherits the matches of a person who was forgotten, or
    /// whom another window has added.
    pub fn add(&mut self, name: &str) -> Result<PersonNumber, String> {
        self.check(name, None)?;
        let number = rand::rngs::SysRng.try_next_u32().map_err(|error| error.to_string())?;
        self.names.insert(PersonNumber(number), name.to_owned());
        Ok(PersonNumber(number))
    }

    pub fn rename(&mut self, number: PersonNumber, name: &str) -> Result<(), String> {
        self.check(name, Some(number))?;
        self.names.insert(number, name.to_owned());
        Ok(())
    }

    /// Their place goes to someone who is not playing, or else to someone new and unnamed.
    pub fn forget(&mut self, number: PersonNumber) -> Result<(), String> {
        self.names.remove(&number);
        let is_free = |other: &&PersonNumber| !self.playing.contains(other);
        let successor = match self.names.keys().find(is_free) {
            Some(free) => *free,
            None => {
                let [first, second] = PLACEHOLDERS;
                let is_first = self.playing[0] == number;
                let (best, other) = if is_first { (first, second) } else { (second, first) };
                self.add(best).or_else(|_| self.add(other))?
            }
        };
        self.replace(number, successor);
        Ok(())
    }

    /// The commands find a person's profile by this name, so it must mean no one else there.
    fn check(&self, name: &str, owner: Option<PersonNumber>) -> Result<(), String> {
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("A name has at most {LONGEST_NAME} characters."));
        }
        if name.parse::<PlayerKind>().is_ok() || NamedProfile::ready_made(name).is_some() {
            return Err(format!("{name} is the name of a built-in player."));
        }
        let mut others = self.names.iter().filter(|(number, _)| Some(**number) != owner);
        match others.find(|(_, other)| file_stem(other) == file_stem(name)) {
            Some((_, other)) => Err(format!("There is a player called {other} already.")),
            None => Ok(()),
        }
    }
}
