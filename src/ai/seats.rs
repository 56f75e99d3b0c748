use super::Traits;
use super::follower::Follower;
use super::predictor::Predictor;
use super::view::View;
use crate::params::{Players, Who};
use crate::sim::random::Stream;
use crate::sim::{Advance, Event, Game, Input, Inputs, Phase, Side, State, Tick};

/// The two players of a match. Computer players decide for themselves; a person's input is held
/// with [`Self::hold`]. They play the same match whether it is run in leaps or tick by tick.
#[derive(Clone, Debug)]
pub struct Seats {
    players: Players,
    brains: [Brain; 2],
    traits: [Traits; 2],
    inputs: Inputs,
    next_looks: [Tick; 2],
    noticed: Option<Moment>,
}

#[derive(Clone, Debug)]
enum Brain {
    Person,
    Predictor(Predictor),
    Follower(Follower),
}

/// Changes with every serve, return and point: the points played and the rally's returns.
type Moment = (u64, Option<u32>);

#[inline]
fn moment(state: &State) -> Moment {
    match state.phase {
        Phase::Rally { returns } => (state.points_played(), Some(returns)),
        _ => (state.points_played(), None),
    }
}

impl Seats {
    /// Seats `players` at `game`, which may be at any tick.
    pub fn new(players: Players, game: &Game) -> Self {
        let brain = |side| match players.of(side) {
            Who::Keys | Who::Mouse => Brain::Person,
            Who::Ai => Brain::Predictor(Predictor::new(Stream::for_player(game.seed(), side))),
            Who::Follower => Brain::Follower(Follower::new(Stream::for_player(game.seed(), side))),
        };
        Self {
            players,
            brains: Side::BOTH.map(brain),
            traits: Side::BOTH.map(|side| Traits::of(game.params(), side, players.of(side))),
            inputs: Inputs::default(),
            next_looks: [Tick::MAX; 2],
            noticed: None,
        }
    }

    pub fn players(&self) -> Players {
        self.players
    }

    /// What each side is holding.
    pub fn inputs(&self) -> Inputs {
        self.inputs
    }

    /// Gives a person's input. A computer player's seat ignores it.
    pub fn hold(&mut self, side: Side, input: Input) {
        if matches!(self.brains[side], Brain::Person) {
            self.inputs[side] = input;
        }
    }

    /// Takes note of a live edit: new skills count at once, and the rest after a reaction time.
    pub fn retune(&mut self, game: &Game) {
        for side in Side::BOTH {
            self.traits[side] = Traits::of(game.params(), side, self.players.of(side));
            let reaction = self.traits[side].reaction_ticks() as Tick;
            let look = game.state().tick.saturating_add(reaction);
            self.next_looks[side] = self.next_looks[side].min(look);
        }
    }

    /// Plays until tick `end`, or until play cannot go on.
    #[inline]
    pub fn play(&mut self, court: &mut impl Advance, end: Tick, on_event: &mut impl FnMut(Event)) {
        while court.game().state().tick < end {
            let game = court.game();
            let now = game.state().tick;
            let happened = self.noticed.replace(moment(game.state())) != self.noticed;
            for side in Side::BOTH {
                if happened || self.next_looks[side] <= now {
                    self.decide(game, side, happened);
                }
            }
            let until = end.min(self.next_looks[0]).min(self.next_looks[1]);
            if court.leap(self.inputs, until - now, on_event) == 0 {
                break;
            }
        }
    }

    #[inline]
    fn decide(&mut self, game: &Game, side: Side, happened: bool) {
        let (view, traits) = (View::new(game, side), &self.traits[side]);
        let decision = match (&mut self.brains[side], happened) {
            (Brain::Predictor(brain), true) => brain.notice(&view, traits),
            (Brain::Predictor(brain), false) => brain.look(&view, traits),
            (Brain::Follower(brain), true) => brain.notice(&view, traits),
            (Brain::Follower(brain), false) => brain.look(&view, traits),
            (Brain::Person, _) => return self.next_looks[side] = Tick::MAX,
        };
        self.inputs[side] = decision.input.unwrap_or(self.inputs[side]);
        self.next_looks[side] = game.state().tick.saturating_add(decision.hold.max(1));
    }
}
