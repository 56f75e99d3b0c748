//! The people who play on this machine. Replays know them by number, so a name lives here alone.

use serde::{Deserialize, Serialize};

use crate::params::{Players, Side};
use crate::replay::PersonNumber;
use crate::store::file_stem;

/// What the first and the second player are called until they say.
pub const FIRST_PLAYER: &str = "You";
const PLACEHOLDERS: [&str; 2] = [FIRST_PLAYER, "Guest"];
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub number: PersonNumber,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roster {
    known: Vec<Person>,
    /// The person who plays alone, or on the left of two; and then the other.
    playing: [PersonNumber; 2],
    /// No number is given twice, so no one inherits a forgotten person's matches.
    next_number: u32,
}

impl Default for Roster {
    fn default() -> Self {
        let playing = [0, 1].map(PersonNumber);
        let person =
            |place: usize| Person { number: playing[place], name: PLACEHOLDERS[place].to_owned() };
        Self { known: vec![person(0), person(1)], playing, next_number: 2 }
    }
}

impl Roster {
    pub fn known(&self) -> &[Person] {
        &self.known
    }

    pub fn name(&self, number: PersonNumber) -> &str {
        self.known.iter().find(|it| it.number == number).map_or("Someone", |it| &it.name)
    }

    /// The name that a person has given, as opposed to a placeholder.
    pub fn given_name(&self, number: PersonNumber) -> Option<&str> {
        let name = &self.known.iter().find(|it| it.number == number)?.name;
        (!PLACEHOLDERS.contains(&name.as_str())).then_some(name)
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

    pub fn add(&mut self, name: &str) -> Result<PersonNumber, String> {
        self.check(name, None)?;
        Ok(self.push(name))
    }

    pub fn rename(&mut self, number: PersonNumber, name: &str) -> Result<(), String> {
        self.check(name, Some(number))?;
        if let Some(person) = self.known.iter_mut().find(|it| it.number == number) {
            name.clone_into(&mut person.name);
        }
        Ok(())
    }

    /// If they were playing, someone new and unnamed takes their place.
    pub fn forget(&mut self, number: PersonNumber) {
        self.known.retain(|it| it.number != number);
        let Some(place) = self.playing.iter().position(|it| *it == number) else { return };
        let numbered = (2..).map(|count| format!("Player {count}"));
        let mut names = std::iter::once(PLACEHOLDERS[place].to_owned()).chain(numbered);
        let name = names.find(|name| self.check(name, None).is_ok()).unwrap_or_default();
        self.playing[place] = self.push(&name);
    }

    /// Goes back to `earlier`, but gives none of the numbers since again.
    pub fn restore(&mut self, earlier: &Self) {
        *self = Self { next_number: self.next_number, ..earlier.clone() };
    }

    fn push(&mut self, name: &str) -> PersonNumber {
        let number = PersonNumber(self.next_number);
        self.next_number = self.next_number.wrapping_add(1);
        self.known.push(Person { number, name: name.to_owned() });
        number
    }

    /// Names that would share a profile's file count as the same.
    fn check(&self, name: &str, owner: Option<PersonNumber>) -> Result<(), String> {
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("A name has at most {LONGEST_NAME} characters."));
        }
        let clashes =
            |it: &&Person| Some(it.number) != owner && file_stem(&it.name) == file_stem(name);
        match self.known.iter().find(clashes) {
            Some(other) => Err(format!("There is a player called {} already.", other.name)),
            None => Ok(()),
        }
    }
}
