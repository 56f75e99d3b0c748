//! The human-like opponent. It reacts late, guesses where the ball will arrive, and corrects the
//! guess as the ball nears.

use std::hint::select_unpredictable;

use super::placement::best_offset;
use super::swing::Swing;
use super::{Cue, Decision, Observation, Player, Traits};
use crate::params::{PlayerKind, Side};
use crate::sim::random::Stream;
use crate::sim::{Approach, Game, Input, Length, Mechanics, TICKS_PER_SECOND, Tick};

/// The last correction comes with one part in this many of the way left, or a reaction time if longer.
const LAST_LOOK_PART: i64 = 4;
/// Looks are at least this far apart: a person does not keep changing their mind.
const LEAST_GAP: i64 = 12;
/// A wait for the last look that is longer than this gets another in the middle.
const LONG_WAIT: i64 = TICKS_PER_SECOND as i64;
/// The extra error for each wall that lies ahead of the ball.
const WALL_PENALTY_PERCENT: i64 = 35;
/// How much of a bend counts toward the error. Gravity is always the same, and spin gives no warning.
const GRAVITY_PENALTY_PERCENT: i64 = 35;
const SPIN_PENALTY_PERCENT: i64 = 400;

#[derive(Clone, Debug)]
pub(crate) struct Ai {
    traits: Traits,
    random: Stream,
    /// How this approach is misjudged, in standard deviations. It stays the same from look to look,
    /// so that corrections close in from one side and the paddle never jitters.
    misjudgement: f64,
    /// Made at the first look of an approach, and again after an edit that changes it.
    prediction: Option<Prediction>,
    /// Where it has sent the paddle during this approach.
    target: Length,
    /// From 0 to 4,095, for this approach. It tries a swing if its aim is a greater share than this.
    reluctance: i32,
    /// The swing that it waits to make, after its last look.
    swing: Option<Swing>,
}

/// What the player makes of the ball's flight.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Prediction {
    /// Where it would send the paddle's centre if it judged without error.
    place: Length,
    /// How far off it is for each tick that the ball has to go, once the ball is past its last wall.
    error_a_tick: Length,
    error_a_tick_before_walls: Length,
    reaction_ticks: i64,
    arrival_tick: i64,
    last_look_tick: i64,
}

/// Far enough from any paddle that the first guess is always worth a move.
const NO_TARGET: Length = Length::MIN / 2;

impl Player for Ai {
    #[inline(always)]
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        match (seen.incoming(), seen.cue) {
            (None, _) => Decision::until_event(Input::To(seen.pixel(seen.rules.height / 2))),
            (Some(_), Cue::Event) => self.begin_approach(),
            (Some(_), Cue::Timer) => self.look(&seen.approach()),
        }
    }

    fn notice_edit(&mut self, before: &Observation<'_>, now: &Observation<'_>) -> Option<Tick> {
        let view = |ai: &Self, seen: &Observation<'_>| {
            let prediction = seen.incoming().map(|_| ai.predict(&seen.approach()));
            let paddle = &seen.rules.paddles[seen.side];
            (prediction, paddle.span, paddle.weight, seen.rules.curve == 0.0)
        };
        let earlier = view(self, before);
        self.traits = Traits::of(&now.rules.params, now.side, PlayerKind::Ai);
        if view(self, now) == earlier {
            return None;
        }
        (self.prediction, self.swing) = (None, None);
        Some(self.traits.reaction_ticks() as Tick)
    }
}

impl Ai {
    pub fn new(game: &Game, side: Side) -> Self {
        Self {
            traits: Traits::of(game.params(), side, PlayerKind::Ai),
            random: Stream::for_player(game.seed(), side),
            misjudgement: 0.0,
            prediction: None,
            target: NO_TARGET,
            reluctance: 0,
            swing: None,
        }
    }

    #[inline(always)]
    fn begin_approach(&mut self) -> Decision {
        let bits = self.random.bits();
        let draw = |field: u32| (bits >> (12 * field)) as i32 & 0xfff;
        // Three even draws add up to a bell curve; one time in sixteen, attention lapses.
        let bell = 2 * (draw(0) + draw(1) + draw(2)) - 3 * 0xfff;
        let scale = if bits >> 60 == 0 { 2.5 / 4095.0 } else { 1.0 / 4095.0 };
        self.misjudgement = f64::from(bell) * scale;
        (self.prediction, self.target, self.swing) = (None, NO_TARGET, None);
        self.reluctance = draw(4);
        let promptness = 0.85 + f64::from(draw(3)) * (0.3 / 4095.0);
        Decision::wait((self.traits.reaction_ticks() * promptness) as Tick)
    }

    /// Decides again while the ball comes.
    #[inline(always)]
    pub fn look(&mut self, approach: &Approach<'_>) -> Decision {
        let may_bend_or_slide = approach.mechanics == Mechanics::All;
        if may_bend_or_slide && let Some(swing) = &self.swing {
            return swing.begin(approach);
        }
        let prediction = match self.prediction {
            Some(prediction) => prediction,
            None => *self.prediction.insert(self.predict(approach)),
        };
        let (paddle, now) = (&approach.rules.paddles[approach.side], i64::from(approach.now()));
        let to_go = (prediction.arrival_tick - now).max(0);
        let error_a_tick = if approach.has_wall_ahead() {
            prediction.error_a_tick_before_walls
        } else {
            prediction.error_a_tick
        };
        // It acts on what it saw a reaction time ago, when the ball had that much further to go.
        let mut error = error_a_tick * (to_go + prediction.reaction_ticks);
        if may_bend_or_slide {
            error -= self.unread_bend(approach, to_go + prediction.reaction_ticks);
        }
        let target = paddle.span.clamp(prediction.place + error);
        // A correction too small to matter would only be a twitch.
        let matters = (target - self.target).abs() > paddle.half_height >> 3;
        self.target = select_unpredictable(matters, target, self.target);
        let input = Input::To(approach.rules.pixel(self.target));
        match prediction.last_look_tick - now {
            ..=0 if may_bend_or_slide => {
                let ticks = to_go as Tick;
                if f64::from(self.reluctance) < self.traits.aim_percent * 40.96 {
                    self.swing = Swing::plan(approach, self.target, ticks);
                }
                match &self.swing {
                    Some(swing) => swing.prepare(approach),
                    None => Decision::until_event(arriving_at(approach, self.target, ticks)),
                }
            }
            ..=0 => Decision::until_event(input),
            wait if wait > LONG_WAIT => Decision::hold(input, (wait / 2) as Tick),
            wait => Decision::hold(input, wait.max(LEAST_GAP) as Tick),
        }
    }

    /// How much of the bend of `ticks` of flight it fails to foresee. As a rule it expects too
    /// straight a path.
    #[inline(always)]
    fn unread_bend(&self, approach: &Approach<'_>, ticks: i64) -> Length {
        let (rules, ticks) = (approach.rules, ticks.min(1 << 16));
        let pull =
            GRAVITY_PENALTY_PERCENT * approach.gravity() + SPIN_PENALTY_PERCENT * approach.spin();
        // The walls keep a long flight from bending any further.
        let bend = (pull * ticks * ticks / 200).max(-rules.height).min(rules.height) as f64;
        ((bend - bend.abs() * self.misjudgement) * (self.traits.error_percent * 0.01)) as Length
    }

    #[inline(always)]
    fn predict(&self, approach: &Approach<'_>) -> Prediction {
        let (rules, traits) = (approach.rules, &self.traits);
        let (ball, arrival) = approach.ball_and_arrival();
        let speed = ball.speed();
        let courts_a_second = speed * (f64::from(TICKS_PER_SECOND) / rules.width as f64);
        let share = self.misjudgement * (traits.error_percent * 0.01);
        let error_a_tick = (share * speed * (0.5 + courts_a_second)) as Length;
        let wall_penalty = error_a_tick * arrival.walls.min(4) * WALL_PENALTY_PERCENT / 100;

        let boldness = traits.aim_percent * 0.01 * rules.paddles[approach.side].half_height as f64;
        let off_centre = best_offset(approach, arrival.ball) * boldness;
        let (to_go, reaction_ticks) = (i64::from(arrival.ticks), traits.reaction_ticks() as i64);
        let arrival_tick = i64::from(approach.now()) + to_go;
        // A heavy paddle needs its last correction sooner.
        let weight =
            rules.paddles[approach.side].weight.filter(|_| approach.mechanics == Mechanics::All);
        let delay = weight.map_or(0, |weight| weight.delay / 2);
        Prediction {
            place: arrival.y - off_centre as Length,
            error_a_tick,
            error_a_tick_before_walls: error_a_tick + wall_penalty,
            reaction_ticks,
            arrival_tick,
            last_look_tick: arrival_tick - (to_go / LAST_LOOK_PART).max(reaction_ticks + delay),
        }
    }
}

/// The input that has the paddle nearest to `target` after `ticks`. One that would still be braking
/// then is sent further, so that it brakes later.
#[inline(always)]
fn arriving_at(approach: &Approach<'_>, target: Length, ticks: Tick) -> Input {
    if approach.rules.paddles[approach.side].weight.is_none() {
        return Input::To(approach.rules.pixel(target));
    }
    let reached = approach.paddle_after(Input::To(approach.rules.pixel(target)), ticks);
    Input::To(approach.rules.pixel(target + (target - reached)))
}
