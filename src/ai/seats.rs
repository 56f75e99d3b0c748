use super::Traits;
use super::follower::Follower;
use super::predictor::Predictor;
use super::view::View;
use crate::params::{Players, Who};
use crate::sim::random::Stream;
use crate::sim::{Advance, Event, Game, Input, Inputs, Side, Tick};

/// The two players of a match. Computer players decide for themselves; a person's input is held
/// with [`Self::hold`]. They play the same match whether it is run in leaps or tick by tick.
#[derive(Clone, Debug)]
pub struct Seats {
    players: Players,
    brains: [Brain; 2],
    traits: [Traits; 2],
    inputs: Inputs,
    next_looks: [Tick; 2],
    /// Whether a serve, a return or a point has come since the players last decided.
    has_news: bool,
}

#[derive(Clone, Debug)]
enum Brain {
    Person,
    Predictor(Predictor),
    Follower(Follower),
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
            has_news: true,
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
            if let Brain::Predictor(brain) = &mut self.brains[side] {
                brain.doubt();
            }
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
            if std::mem::take(&mut self.has_news) {
                self.decide(game, Side::Left, true);
                self.decide(game, Side::Right, true);
            }
            while let Some(side) = self.due(now) {
                self.decide(game, side, false);
            }
            let until = end.min(self.next_looks[0]).min(self.next_looks[1]);
            let has_news = &mut self.has_news;
            let mut on_event = |event| {
                *has_news |= event != Event::Wall;
                on_event(event);
            };
            if court.leap(&self.inputs, until - now, &mut on_event) == 0 {
                break;
            }
        }
    }

    /// A side whose hold has run out.
    #[inline(always)]
    fn due(&self, now: Tick) -> Option<Side> {
        let side = Side::BOTH[usize::from(self.next_looks[1] < self.next_looks[0])];
        (self.next_looks[side] <= now).then_some(side)
    }

    #[inline(always)]
    fn decide(&mut self, game: &Game, side: Side, happened: bool) {
        let (view, traits) = (View::new(game, side), &self.traits[side]);
        let input = &mut self.inputs[side];
        let hold = match (&mut self.brains[side], happened) {
            (Brain::Predictor(brain), true) => brain.notice(&view, traits).make(input),
            (Brain::Predictor(brain), false) => brain.look(&view, traits).make(input),
            (Brain::Follower(brain), true) => brain.notice(&view, traits).make(input),
            (Brain::Follower(brain), false) => brain.look(&view, traits).make(input),
            (Brain::Person, _) => Tick::MAX,
        };
        self.next_looks[side] = view.now.saturating_add(hold.max(1));
    }
}
