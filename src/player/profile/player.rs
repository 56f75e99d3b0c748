use std::hint::select_unpredictable;

use super::dice::Dice;
use super::fixed::Fixed;
use super::hand::{Hand, Move, PackedInput};
use super::sight::{Reading, Sight};
use super::values::TraitValues;
use crate::params::{Device, Param, Profile, Side, Trait};
use crate::player::{Cue, Decision, Observation, Player};
use crate::sim::random::Stream;
use crate::sim::{Approach, Flight, Game, Input, Length, Rules, Speed, TICKS_PER_SECOND, Tick};

const SECOND: i64 = TICKS_PER_SECOND as i64;
/// The deviation of a reaction time, as a share of it.
const REACTION_SPREAD: Fixed = Fixed::new(0.16);
/// The same for a pause.
const PAUSE_SPREAD: Fixed = Fixed::new(0.2);
/// The most that a lapse adds to a reaction time.
const LONGEST_LAPSE: i64 = SECOND * 8 / 10;
/// A ball that is further away than this gets fewer looks.
const FAR_AWAY: i64 = 3 * SECOND;
/// Looks that lead to no move are half a pause apart, and at least this far. Fewer would be quicker,
/// but then a fit predicts worse.
const LEAST_IDLE: i64 = 8;
/// Nobody minds a gap of this share of half the paddle while the ball goes away.
const RESTING_TOLERANCE: Fixed = Fixed::new(0.7);
/// The most moves that it makes while the ball goes away.
const RESTING_MOVES: u8 = 6;
const NEVER: i64 = Tick::MAX as i64;
const NO_MOVE: Move = Move { input: PackedInput::STAY, look: NEVER, start: NEVER, end: NEVER };

/// Plays as a profile says. Times are in ticks.
#[derive(Clone, Debug)]
pub(crate) struct ProfilePlayer {
    traits: TraitValues,
    sight: Sight,
    hand: Hand,
    reaction: Fixed,
    lapses: Fixed,
    tolerance: Fixed,
    steering: Fixed,
    pause: Fixed,
    random: Stream,
    goal: Goal,
    /// The input that it gave last, and when it lets that go if it is a key.
    held: PackedInput,
    release: i64,
    /// It looks no sooner than this.
    next_look: i64,
    next_move: Move,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Meet(Reading),
    /// Wait at a height, which is worth so many more moves.
    Rest {
        y: Length,
        moves: u8,
    },
}

impl Player for ProfilePlayer {
    #[inline(never)]
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        let (state, side) = (seen.state, seen.side);
        if seen.cue == Cue::Event {
            self.notice(seen);
        }
        let (input, ticks) = self.go_on(state.tick, state.paddles[side], state.paddle_speeds[side]);
        Decision::hold(input, ticks)
    }

    fn notice_edit(&mut self, before: &Observation<'_>, now: &Observation<'_>) -> Option<Tick> {
        let view = |seen: &Observation<'_>| {
            let rules = seen.rules;
            let court = (rules.width, rules.height, rules.ball_span);
            (seen.incoming().map(Flight::arrival), rules.paddles[seen.side], court)
        };
        if view(before) == view(now) {
            return None;
        }
        self.sight = Sight::new(&self.traits, now.rules);
        self.hand = Hand::new(&self.traits, now.rules, now.side);
        let (planned, release) = (self.next_move, self.release);
        self.notice(now);
        // What is decided on before the edit has been seen still happens. Otherwise the paddle would
        // stand still for as long as a slider is dragged.
        if planned.look <= self.next_look {
            (self.next_move, self.release) = (planned, release);
        }
        Some(0)
    }
}

impl ProfilePlayer {
    pub fn new(profile: Profile, game: &Game, side: Side) -> Self {
        let random = Stream::for_player(game.seed(), side);
        Self::with_values(TraitValues::of(&profile), game.rules(), side, random)
    }

    pub fn with_values(traits: TraitValues, rules: &Rules, side: Side, random: Stream) -> Self {
        let share = |which| Fixed::new(traits.share(which));
        Self {
            traits,
            sight: Sight::new(&traits, rules),
            hand: Hand::new(&traits, rules, side),
            reaction: Fixed::new(traits.ticks(Trait::Reaction)),
            lapses: share(Trait::Lapses),
            tolerance: share(Trait::Tolerance),
            steering: share(Trait::Steering),
            pause: Fixed::new(traits.ticks(Trait::Pause)),
            random,
            goal: Goal::Rest { y: 0, moves: 0 },
            held: PackedInput::STAY,
            release: NEVER,
            next_look: 0,
            next_move: NO_MOVE,
        }
    }

    /// The same player with other slips.
    pub fn with_slips(&self, random: Stream) -> Self {
        Self { random, ..self.clone() }
    }

    pub fn profile(&self) -> Profile {
        self.traits.rounded()
    }

    /// The input for a paddle that is at `y` and moves at `speed`, and the ticks for which it holds.
    #[inline(always)]
    pub fn go_on(&mut self, now: Tick, y: Length, speed: Speed) -> (Input, Tick) {
        if self.release <= now.into() {
            self.let_go();
        }
        if self.next_move.start <= now.into() {
            self.start_move(now, y, speed);
        }
        (self.held.unpacked(), self.next_tick().saturating_sub(now).max(1))
    }

    /// When it next lets a key go or starts a move.
    #[inline(always)]
    pub fn next_tick(&self) -> Tick {
        self.release.min(self.next_move.start).min(NEVER) as Tick
    }

    /// Makes each move that is due before the ball arrives, as [`Self::go_on`] would.
    #[inline(always)]
    pub fn follow(&mut self, approach: &mut Approach<'_>) -> Input {
        let arrival = i64::from(approach.now() + approach.to_go());
        loop {
            if self.release <= arrival.min(self.next_move.start) {
                approach.pass(self.release as Tick - approach.now());
                approach.hold(Input::Stay);
                self.let_go();
            }
            if self.next_move.start > arrival {
                return self.held.unpacked();
            }
            approach.pass(self.next_move.start as Tick - approach.now());
            approach.hold(self.next_move.input.unpacked());
            let (y, speed) = approach.paddle();
            self.start_move(approach.now(), y, speed);
        }
    }

    #[inline(always)]
    fn let_go(&mut self) {
        (self.held, self.release) = (PackedInput::STAY, NEVER);
    }

    /// Takes in a serve, a return, a point or an edit, and acts on it a reaction time later.
    #[inline(always)]
    pub fn notice(&mut self, seen: &Observation<'_>) {
        let (state, mut dice) = (seen.state, Dice::roll(&mut self.random));
        let now = i64::from(state.tick);
        let promptness = Fixed::ONE + REACTION_SPREAD.times(dice.bell());
        let lapse = if dice.even() < self.lapses { LONGEST_LAPSE } else { 0 };
        self.next_look = now + self.reaction.times(promptness).rounded() + dice.even().of(lapse);
        // The score can change the paddle's size.
        self.hand.paddle = seen.rules.paddles[seen.side];

        let mut still_held = 0;
        if self.release != NEVER {
            self.release = self.release.min(self.next_look);
            still_held = (self.release - now).max(0);
        }
        let (mut y, speed) = (state.paddles[seen.side], state.paddle_speeds[seen.side]);
        if !state.in_rally() && seen.rules.params.flag(Param::ServeRecentre) {
            y = seen.rules.height / 2;
        }
        let from = self.hand.landing(y, speed, self.held, still_held);
        self.goal = match seen.incoming() {
            Some(flight) => Goal::Meet(self.sight.read(seen, flight, &mut dice)),
            None => Goal::Rest { y: self.resting_place(seen, from), moves: RESTING_MOVES },
        };
        self.plan(from);
    }

    #[inline(always)]
    fn resting_place(&self, seen: &Observation<'_>, from: Length) -> Length {
        let (middle, share) = (seen.rules.height / 2, |which| Fixed::new(self.traits.share(which)));
        let place = from + share(Trait::Recentring).of(middle - from);
        if self.traits[Trait::Shadowing] == 0.0 {
            return place;
        }
        let ball_y = seen.flight().map_or(middle, |flight| flight.arrival().y);
        place + share(Trait::Shadowing).of(ball_y - place)
    }

    #[inline(always)]
    fn start_move(&mut self, now: Tick, y: Length, speed: Speed) {
        let (now, Move { input, end, .. }) = (i64::from(now), self.next_move);
        self.held = input;
        if self.hand.device == Device::Keys {
            self.release = end;
        }
        let haste = Fixed::ONE + PAUSE_SPREAD.times(Dice::roll(&mut self.random).bell());
        self.next_look = self.next_look.max(end + self.pause.times(haste).rounded()).max(now + 1);
        self.plan(self.hand.landing(y, speed, input, (end - now).max(0)));
    }

    /// Works out the next move of a paddle that comes to rest at `from`. Looks that lead to none are
    /// taken here, ahead of their time, so that the game need not stop for them.
    #[inline(always)]
    fn plan(&mut self, from: Length) {
        let (hand, mut tick) = (&self.hand, self.next_look);
        let gap_to = |y| hand.paddle.span.clamp(y) - from;
        self.next_move = NO_MOVE;
        let ball = match &mut self.goal {
            Goal::Meet(ball) => &*ball,
            Goal::Rest { y, moves } => {
                let tolerance = self.tolerance.max(RESTING_TOLERANCE).of(hand.paddle.half_height);
                if *moves > 0 && gap_to(*y).abs() > tolerance {
                    *moves -= 1;
                    let mut dice = Dice::roll(&mut self.random);
                    self.next_move = hand.make_move(tick, from, gap_to(*y), &mut dice);
                }
                return;
            }
        };
        let tolerance = self.tolerance.of(hand.paddle.half_height);
        // From the true gap and not the guessed one, so that the two guesses below need not wait for
        // each other.
        let steered = self.steering.times(hand.usual_ticks(gap_to(ball.arrival_y).abs())).rounded();
        while tick < ball.arrival_tick {
            let mut dice = Dice::roll(&mut self.random);
            let (to_go, slip) = (ball.arrival_tick - tick, self.sight.slip(ball, &mut dice));
            let far_wait = if to_go > FAR_AWAY { to_go / 4 } else { 0 };
            let gap = gap_to(self.sight.guess(ball, tick, slip));
            if gap.abs() > tolerance {
                let mut later = gap_to(self.sight.guess(ball, tick + steered.min(to_go), slip));
                if hand.device == Device::Keys {
                    // A key cannot turn round within a press.
                    later = select_unpredictable(gap < 0, later.min(-1), later.max(1));
                }
                self.next_look = tick + far_wait;
                self.next_move = hand.make_move(tick, from, later, &mut dice);
                return;
            }
            tick += (self.pause.rounded() / 2).max(LEAST_IDLE).max(far_wait);
        }
    }
}
