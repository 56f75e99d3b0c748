//! Where a person thinks that the paddle should be.

use super::dice::Dice;
use super::fixed::Fixed;
use super::values::{TraitValues, court_scale};
use crate::params::Trait;
use crate::player::Observation;
use crate::sim::{Flight, Length, Rules, Span, Speed, TICKS_PER_SECOND};

/// The speed that [`Trait::Misjudging`] is given for, in px a tick.
const USUAL_SPEED: f64 = 600.0 / TICKS_PER_SECOND as f64;
/// No ball is misjudged by less than this share of that.
const LEAST_MISJUDGING: f64 = 0.25;
/// What is seen is this share of a reaction time old. The rest of that time goes on deciding.
const SIGHT_LAG: f64 = 0.6;
/// A bend that is still to come is misjudged as this many times its length of straight flight is.
/// Gravity is always the same, and spin gives no warning.
const GRAVITY_DOUBT: i64 = 2;
const SPIN_DOUBT: i64 = 4;
/// How many times as far off a blunder is.
const BLUNDER: i64 = 3;
/// A ball that is further away than this is judged as if it were not, so that no product overflows.
const FURTHEST_TICKS: i64 = 1 << 11;

/// The traits of the eye, for one court. Times are in ticks.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    lag: i64,
    lead: i64,
    /// A guess's deviation for each tick to go is the first, plus the second times the ball's speed.
    error_at_rest: f64,
    error_for_speed: f64,
    least_error: Length,
    /// The deviation for each unit of length of a bend.
    error_for_bend: Fixed,
    most_error: Length,
    blur: Length,
    wall_factor: Fixed,
    wall_blindness: Fixed,
    chasing: Fixed,
    blunders: Fixed,
    aim: Fixed,
    /// The parts of a deviation that last for a whole approach, and that are new at each look.
    lasting: Fixed,
    fresh: Fixed,
    walls: Span,
}

/// What a person makes of one ball on its way to them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    pub arrival_tick: i64,
    pub arrival_y: Length,
    arrival_vy: Speed,
    /// Half of its acceleration as it arrives.
    half_pull: i64,
    /// A guess's deviation for each tick that the ball has to go, and for the square of those.
    error_a_tick: Length,
    bend_error: Length,
    /// The last bounce is seen to be over at this tick.
    bounce_tick: i64,
    wall_y: Length,
    /// This approach's lasting error, in deviations.
    lasting: Fixed,
    /// From the ball to the place where the paddle's centre is meant to be.
    aim: Length,
}

impl Sight {
    pub fn new(traits: &TraitValues, rules: &Rules) -> Self {
        let (scale, share) = (court_scale(rules), |which| Fixed::new(traits.share(which)));
        let px_a_tick = traits[Trait::Misjudging] / f64::from(TICKS_PER_SECOND);
        let (penalty, persistence) =
            (traits.share(Trait::SpeedPenalty), traits.share(Trait::Persistence));
        Self {
            lag: (traits.ticks(Trait::Reaction) * SIGHT_LAG) as i64,
            lead: traits.ticks(Trait::Lead) as i64,
            error_at_rest: px_a_tick * scale * (1.0 - penalty),
            error_for_speed: px_a_tick * penalty / USUAL_SPEED,
            least_error: (px_a_tick * scale * LEAST_MISJUDGING) as Length,
            error_for_bend: Fixed::new(px_a_tick / USUAL_SPEED),
            most_error: rules.height / 2,
            blur: (traits[Trait::Blur] * scale) as Length,
            wall_factor: Fixed::ONE + share(Trait::WallPenalty),
            wall_blindness: share(Trait::WallBlindness),
            chasing: share(Trait::Chasing),
            blunders: share(Trait::Blunders),
            aim: share(Trait::Aim),
            lasting: Fixed::new(persistence.sqrt()),
            fresh: Fixed::new((1.0 - persistence).sqrt()),
            walls: rules.ball_span,
        }
    }

    #[inline(always)]
    pub fn read(&self, seen: &Observation<'_>, flight: Flight<'_>, dice: &mut Dice) -> Reading {
        let (rules, arrival, ball) = (seen.rules, flight.arrival(), flight.ball());
        let arrival_tick = i64::from(seen.state.tick) + i64::from(arrival.ticks);
        let error_a_tick = (self.error_at_rest + self.error_for_speed * ball.speed()) as Length;
        let doubt = GRAVITY_DOUBT * rules.gravity.abs() + SPIN_DOUBT * ball.spin.abs();

        // Under gravity a ball bounces off the floor, whichever way it goes as it arrives.
        let is_off_top = if rules.gravity == 0 { arrival.ball.vy > 0 } else { rules.gravity < 0 };
        let wall_y = if is_off_top { self.walls.top } else { self.walls.bottom };
        let bounce_tick = if flight.is_bent() {
            flight.ticks_past_wall().map_or(0, |ticks| i64::from(seen.state.tick) + ticks)
        } else {
            arrival_tick
                - ((arrival.y - wall_y).abs() as f32 / (arrival.ball.vy.abs() + 1) as f32) as i64
        };

        // It sends the ball to the half of the court that the opponent is not in.
        let is_opponent_high = seen.state.paddles[seen.side.other()] < rules.height / 2;
        let aim = self.aim.times(dice.even()).of(2 * rules.paddles[seen.side].half_height);
        Reading {
            arrival_tick,
            arrival_y: arrival.y,
            arrival_vy: arrival.ball.vy,
            half_pull: (rules.gravity + arrival.ball.spin) / 2,
            error_a_tick: error_a_tick.max(self.least_error),
            bend_error: self.error_for_bend.of(doubt / 2),
            bounce_tick: if arrival.walls > 0 { bounce_tick + self.lag } else { 0 },
            wall_y,
            lasting: self.lasting.times(dice.bell()),
            aim: if is_opponent_high { -aim } else { aim },
        }
    }

    /// How wrong one look is, in deviations.
    #[inline(always)]
    pub fn slip(&self, ball: &Reading, dice: &mut Dice) -> Fixed {
        let slip = ball.lasting + self.fresh.times(dice.bell());
        if dice.even() < self.blunders { Fixed(slip.0 * BLUNDER) } else { slip }
    }

    /// Where a look at `tick`, which is not after the arrival, sends the paddle's centre.
    #[inline(always)]
    pub fn guess(&self, ball: &Reading, tick: i64, slip: Fixed) -> Length {
        let to_go = (ball.arrival_tick - tick).min(FURTHEST_TICKS);
        let mut place = ball.arrival_y;
        if self.chasing.0 > 0 {
            place += self.chasing.of(self.height_before(ball, (to_go - self.lead).max(0)) - place);
        }
        // Chosen without a branch, which the CPU would often guess wrong.
        let has_to_bounce = i64::from(tick < ball.bounce_tick);
        let wall_factor = Fixed::ONE + Fixed((self.wall_factor.0 - Fixed::ONE.0) * has_to_bounce);
        place += Fixed(self.wall_blindness.0 * has_to_bounce).of(ball.wall_y - place);

        let unseen = to_go + self.lag;
        let error = wall_factor.of((ball.error_a_tick + ball.bend_error * unseen) * unseen);
        place + ball.aim + slip.of((error + self.blur).min(self.most_error))
    }

    /// Roughly where the ball is `ticks` before it arrives: traced back over one bounce.
    #[inline(always)]
    fn height_before(&self, ball: &Reading, ticks: i64) -> Length {
        let y = ball.arrival_y - (ball.arrival_vy - ball.half_pull * ticks) * ticks;
        let Span { top, bottom } = self.walls;
        self.walls.clamp(y.max(2 * top - y).min(2 * bottom - y))
    }
}
