use super::dice::Dice;
use super::hand::Move;
use super::sight::Reading;
use super::values::TraitValues;
use crate::params::{Device, Profile, Side, Trait};
use crate::player::{Cue, Decision, Observation, Player};
use crate::sim::random::Stream;
use crate::sim::{Flight, Game, Input, TICKS_PER_SECOND, Tick};

/// The deviation of a reaction time, as a share of it.
const REACTION_SPREAD: f64 = 0.16;
/// The most that a lapse adds to a reaction time.
const LONGEST_LAPSE: f64 = 0.8 * TICKS_PER_SECOND as f64;
/// A ball that is further away than this gets fewer looks.
const FAR_AWAY: Tick = 3 * TICKS_PER_SECOND;
/// Nobody minds a gap of this share of half the paddle while the ball goes away.
const RESTING_TOLERANCE: f64 = 0.7;
/// The most moves that it makes while the ball goes away.
const RESTING_MOVES: u8 = 6;

/// Plays as a profile says.
#[derive(Clone, Debug)]
pub(crate) struct ProfilePlayer {
    traits: TraitValues,
    random: Stream,
    /// Of the ball that is on its way here.
    reading: Reading,
    /// Where the paddle is to wait while no ball is, and how many more moves that is worth.
    resting_place: f64,
    resting_moves: u8,
    /// The move that is under way or is about to start.
    current: Option<Move>,
    /// It looks no sooner than this.
    next_look: Tick,
}

impl Player for ProfilePlayer {
    #[inline(never)]
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        let now = seen.state.tick;
        if seen.cue == Cue::Event {
            self.notice(seen);
        }
        let is_keys = self.traits.device == Device::Keys;
        // A key is let go, and the pointer stays where it is.
        let mut input = is_keys.then_some(Input::Stay);
        if is_keys && self.current.is_some_and(|it| it.end <= now) {
            self.current = None;
        }
        if self.current.is_none() {
            self.current = self.plan(seen, Input::Stay);
        }
        let Some(current) = self.current else { return Decision { input, ticks: Tick::MAX } };
        if current.start > now {
            return Decision { input, ticks: current.start - now };
        }
        input = Some(current.input);
        self.next_look = self.next_look.max(current.end.saturating_add(self.pause()));
        if is_keys {
            return Decision { input, ticks: current.end - now };
        }
        self.current = self.plan(seen, current.input);
        Decision { input, ticks: self.current.map_or(Tick::MAX, |next| next.start - now) }
    }

    fn notice_edit(&mut self, before: &Observation<'_>, now: &Observation<'_>) -> Option<Tick> {
        let view = |seen: &Observation<'_>| {
            let rules = seen.rules;
            (seen.incoming().map(Flight::arrival), rules.paddles[seen.side], rules.height)
        };
        if view(before) == view(now) {
            return None;
        }
        self.read(now);
        Some(0)
    }
}

impl ProfilePlayer {
    pub fn new(profile: Profile, game: &Game, side: Side) -> Self {
        Self::with_values(TraitValues::of(&profile), Stream::for_player(game.seed(), side))
    }

    pub fn with_values(traits: TraitValues, random: Stream) -> Self {
        Self {
            traits,
            random,
            reading: Reading::default(),
            resting_place: 0.0,
            resting_moves: 0,
            current: None,
            next_look: 0,
        }
    }

    pub fn profile(&self) -> Profile {
        self.traits.rounded()
    }

    /// Takes in a serve, a return or a point.
    #[inline(always)]
    fn notice(&mut self, seen: &Observation<'_>) {
        let mut dice = Dice::roll(&mut self.random);
        let mut reaction =
            self.traits.ticks(Trait::Reaction) * (1.0 + REACTION_SPREAD * dice.bell());
        if dice.even() < self.traits.share(Trait::Lapses) {
            reaction += LONGEST_LAPSE * dice.even();
        }
        self.next_look = seen.state.tick.saturating_add((reaction + 0.5) as Tick);
        self.read(seen);
    }

    /// Judges the court anew, and drops a move that has not started.
    #[inline(always)]
    fn read(&mut self, seen: &Observation<'_>) {
        self.current = self.current.filter(|it| it.start < seen.state.tick);
        if let Some(flight) = seen.incoming() {
            let mut dice = Dice::roll(&mut self.random);
            self.reading = Reading::new(&self.traits, seen, flight, &mut dice);
            return;
        }
        let (y, middle) = (seen.state.paddles[seen.side] as f64, seen.rules.height as f64 * 0.5);
        self.resting_place = y + (middle - y) * self.traits.share(Trait::Recentring);
        if self.traits[Trait::Shadowing] > 0.0 {
            let ball_y = seen.flight().map_or(middle, |flight| flight.arrival().y as f64);
            self.resting_place +=
                (ball_y - self.resting_place) * self.traits.share(Trait::Shadowing);
        }
        self.resting_moves = RESTING_MOVES;
    }

    #[inline(always)]
    fn pause(&self) -> Tick {
        (self.traits.ticks(Trait::Pause) + 0.5) as Tick
    }

    /// The next move, once `held` has brought the paddle to rest. Looks that lead to none are taken
    /// here, ahead of their time, so that the game need not stop for them.
    #[inline(always)]
    fn plan(&mut self, seen: &Observation<'_>, held: Input) -> Option<Move> {
        let paddle = &seen.rules.paddles[seen.side];
        let from = seen.paddle_after(held, 1 << 20) as f64;
        let gap_to = |y: f64| y.max(paddle.span.top as f64).min(paddle.span.bottom as f64) - from;
        let tolerance = self.traits.share(Trait::Tolerance);
        let mut tick = self.next_look.max(seen.state.tick);
        let Some(flight) = seen.incoming() else {
            let gap = gap_to(self.resting_place);
            let tolerance = tolerance.max(RESTING_TOLERANCE) * paddle.half_height as f64;
            if self.resting_moves == 0 || gap.abs() <= tolerance {
                return None;
            }
            self.resting_moves -= 1;
            let mut dice = Dice::roll(&mut self.random);
            return Some(Move::toward(&self.traits, seen, tick, from, gap, &mut dice));
        };
        while tick < self.reading.arrival_tick {
            let mut dice = Dice::roll(&mut self.random);
            let to_go = self.reading.arrival_tick - tick;
            let gap = gap_to(self.reading.guess(&self.traits, seen, flight, tick, &mut dice));
            let idle = if to_go > FAR_AWAY { to_go / 4 } else { 0 };
            if gap.abs() > tolerance * paddle.half_height as f64 {
                self.next_look = tick + idle;
                return Some(Move::toward(&self.traits, seen, tick, from, gap, &mut dice));
            }
            tick = tick.saturating_add(self.pause().max(idle).max(1));
        }
        None
    }
}
