//! Who is in a match, by name, and what is known of them.

use super::People;
use super::history::Hand;
use super::learning::Learnt;
use crate::analysis::{Fit, LEAST_BALLS, Records, ReturnCheck, RuleSet};
use crate::gui::roster::{FIRST_PLAYER, Roster};
use crate::gui::widgets::{one_line, player_title};
use crate::params::{Basis, Params, PlayerKind, Players, Side};
use crate::player::difficulty_name;
use crate::replay::PersonNumber;
use crate::sim::Game;

const DRILL_BALLS: usize = 10;

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub people: &'a People,
    pub roster: &'a Roster,
    pub players: Players,
    /// Who a person on each side is. `None` in a replay from elsewhere.
    pub persons: Option<[PersonNumber; 2]>,
    /// Whether their match has begun and is not over.
    pub is_in_play: bool,
    /// Whether "Even match" has set the difficulty or a handicap.
    pub is_evened: bool,
}

impl<'a> Cast<'a> {
    pub(super) const READING: &'static str = "Reading your matches…";

    pub fn person(&self, side: Side) -> Option<PersonNumber> {
        Some(self.hand(side)?.0)
    }

    fn hand(&self, side: Side) -> Option<Hand> {
        match self.players.of(side) {
            PlayerKind::Person(device) => Some((self.persons?[side], device)),
            _ => None,
        }
    }

    fn learnt(&self, side: Side) -> Option<&'a Learnt> {
        self.people.knowledge.learnt.as_ref()?.get(&self.hand(side)?)
    }

    /// That of the person on `side`, once they have played enough.
    pub fn fit(&self, side: Side) -> Option<Fit> {
        self.learnt(side)?.fit.ok()
    }

    /// Who plays in a forecast: a person's profile in their place, or the AI until there is one.
    pub fn stand_ins(&self) -> Players {
        let stand_in =
            |side| self.fit(side).map_or(PlayerKind::Ai, |it| PlayerKind::Profile(it.profile));
        self.players.with_people_as(Side::BOTH.map(stand_in))
    }

    /// Whether there are people, and all of them have profiles.
    pub fn knows_everyone(&self) -> bool {
        let mut people = self.players.people().peekable();
        people.peek().is_some() && people.all(|side| self.fit(side).is_some())
    }

    /// What a forecast calls the one who plays for `side`: `You`, `Normal` or `Casual (modelled)`.
    pub fn name(&self, side: Side, params: &Params) -> String {
        let skill = params.number(side.params().skill);
        match (self.stand_ins().of(side), self.person(side)) {
            (PlayerKind::Profile(_), Some(person)) => self.short_name(person),
            (kind @ PlayerKind::Profile(_), None) => self.title(kind),
            (PlayerKind::Ai, _) if self.knows_everyone() => difficulty_name(skill),
            (kind, _) => format!("{} {skill}", player_title(kind)),
        }
    }

    /// What a list of players calls `kind`.
    pub fn title(&self, kind: PlayerKind) -> String {
        let PlayerKind::Profile(profile) = kind else { return player_title(kind).to_owned() };
        let mut learnt = self.people.knowledge.hands();
        if let Some(((person, device), _)) = learnt.find(|(_, it)| it.profile() == Some(profile)) {
            return format!("{} double ({})", self.whose(*person), device.name());
        }
        match self.people.knowledge.others.iter().find(|it| it.profile == profile) {
            Some(it) if it.rests_on == Basis::Modelled => {
                format!("{} (modelled)", one_line(&it.name, 20))
            }
            Some(it) => one_line(&it.name, 20),
            None => player_title(kind).to_owned(),
        }
    }

    /// Cut so that the figures beside it still fit.
    fn short_name(&self, person: PersonNumber) -> String {
        one_line(self.roster.name(person), 7)
    }

    /// `Your` or `Ada's`, to begin a sentence.
    pub(super) fn whose(&self, person: PersonNumber) -> String {
        match self.roster.name(person) {
            FIRST_PLAYER => "Your".to_owned(),
            _ => format!("{}'s", self.short_name(person)),
        }
    }

    /// The side whose wins a forecast counts, and the words for them: `you win` or `left wins`.
    pub fn wins(&self) -> (Side, String) {
        let side = self.players.people().find(|side| self.fit(*side).is_some());
        let Some((side, person)) = side.and_then(|side| Some((side, self.person(side)?))) else {
            return (Side::Left, "left wins".to_owned());
        };
        match self.roster.name(person) {
            FIRST_PLAYER => (side, "you win".to_owned()),
            _ => (side, format!("{} wins", self.short_name(person))),
        }
    }

    /// Everyone who can take a seat.
    pub fn candidates(&self) -> impl Iterator<Item = PlayerKind> {
        let doubles = self.people.knowledge.hands().filter_map(|(_, it)| it.profile());
        let others = self.people.knowledge.others.iter().map(|it| it.profile);
        PlayerKind::ALL.into_iter().chain(doubles.chain(others).map(PlayerKind::Profile))
    }

    /// How the profile of the person on `side` did at predicting their returns, and what it rests on.
    pub fn check(&self, side: Side) -> Option<(&'a ReturnCheck, Basis)> {
        let learnt = self.learnt(side)?;
        Some((learnt.check.as_ref()?, learnt.fit.ok()?.basis()))
    }

    /// How many more balls the person on `side` must face before they have a profile.
    pub fn balls_needed(&self, side: Side) -> Option<u32> {
        self.hand(side)?;
        match self.learnt(side).map(|it| it.fit) {
            Some(Ok(_)) => None,
            Some(Err(too_little)) => Some(LEAST_BALLS - too_little.balls),
            None => Some(LEAST_BALLS),
        }
    }

    /// Those of the person on `side`, under the rules of `params`.
    pub fn records(&self, side: Side, params: &Params) -> Option<Records> {
        self.people.knowledge.history.records(self.person(side)?, RuleSet::of(params))
    }

    /// The balls that the one person missed last under the rules of `params`, as each was sent.
    pub fn drill_balls(&self, params: &Params) -> Vec<&'a Game> {
        let people: Vec<_> = self.players.people().filter_map(|side| self.person(side)).collect();
        let theirs = self.people.knowledge.hands().filter(|((person, _), _)| people == [*person]);
        let (misses, rules) = (theirs.flat_map(|(_, learnt)| &learnt.misses), RuleSet::of(params));
        let mut balls: Vec<_> = misses.filter(|ball| ball.rules == rules).collect();
        balls.sort_by_key(|ball| std::cmp::Reverse(ball.date));
        balls.into_iter().take(DRILL_BALLS).map(|ball| &ball.game).collect()
    }
}
