//! Where a person thinks that the paddle should be.

use super::dice::Dice;
use super::values::{TraitValues, court_scale};
use crate::params::Trait;
use crate::player::Observation;
use crate::sim::{Flight, TICKS_PER_SECOND, Tick};

/// The speed that [`Trait::Misjudging`] is given for, in px a tick.
const USUAL_SPEED: f64 = 600.0 / TICKS_PER_SECOND as f64;
/// What is seen is this share of a reaction time old. The rest of that time goes on deciding.
const SIGHT_LAG: f64 = 0.6;
/// A bend that is still to come is misjudged as much as this share of it would be as straight
/// flight. Gravity is always the same, and spin gives no warning.
const GRAVITY_DOUBT: f64 = 1.0;
const SPIN_DOUBT: f64 = 4.0;

/// What a person makes of one ball on its way to them. Lengths are in the simulation's units.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    pub arrival_tick: Tick,
    arrival_y: f64,
    /// The deviation of a guess, for each tick that the ball has to go.
    error_a_tick: f64,
    /// The same for the square of those ticks, on a curve.
    bend_error: f64,
    /// A bounce is seen to be over at this tick.
    bounce_tick: Tick,
    blur: f64,
    /// The two parts of a guess's error, in deviations: that of the whole approach, and the size
    /// of that of each look.
    lasting: f64,
    fresh: f64,
    /// From the ball to the place where the paddle's centre is meant to be.
    aim: f64,
}

impl Reading {
    #[inline(always)]
    pub fn new(
        traits: &TraitValues,
        seen: &Observation<'_>,
        flight: Flight<'_>,
        dice: &mut Dice,
    ) -> Self {
        let (rules, now) = (seen.rules, seen.state.tick);
        let (arrival, scale, ball) = (flight.arrival(), court_scale(rules), flight.ball());
        let speed = ball.speed();
        let haste = 1.0 + traits.share(Trait::SpeedPenalty) * (speed / (scale * USUAL_SPEED) - 1.0);
        let slope = 1.0 + traits.share(Trait::SlopePenalty) * ball.vy.abs() as f64 / speed;
        let error_a_tick = traits[Trait::Misjudging] / f64::from(TICKS_PER_SECOND);
        let pull = GRAVITY_DOUBT * rules.gravity.abs() as f64 + SPIN_DOUBT * ball.spin.abs() as f64;
        let to_wall = if arrival.walls > 0 { flight.ticks_past_wall() } else { None };
        // Of several bounces, the last is the one that counts.
        let to_last_wall = match to_wall {
            Some(_) if arrival.walls > 1 => {
                let back = Flight::traced_back(flight.after(arrival.ticks), 0);
                let room = if back.ball().vy > 0 {
                    back.ball().y - rules.ball_span.top
                } else {
                    rules.ball_span.bottom - back.ball().y
                };
                (i64::from(arrival.ticks) - room / back.ball().vy.abs().max(1)).max(0) as Tick
            }
            Some(ticks) => ticks as Tick,
            None => 0,
        };
        let lag = (traits.ticks(Trait::Reaction) * SIGHT_LAG) as Tick;
        let persistence = traits.share(Trait::Persistence);
        // It sends the ball to the half of the court that the opponent is not in.
        let is_opponent_high = seen.state.paddles[seen.side.other()] < rules.height / 2;
        let aim = traits.share(Trait::Aim) * rules.paddles[seen.side].half_height as f64;
        Self {
            arrival_tick: now.saturating_add(arrival.ticks),
            arrival_y: arrival.y as f64,
            error_a_tick: error_a_tick * scale * haste.max(0.25) * slope,
            bend_error: pull * 0.5 * error_a_tick / USUAL_SPEED,
            bounce_tick: if to_wall.is_some() { now.saturating_add(to_last_wall + lag) } else { 0 },
            blur: traits[Trait::Blur] * scale,
            lasting: persistence.sqrt() * dice.bell(),
            fresh: (1.0 - persistence).sqrt(),
            aim: if is_opponent_high { -aim } else { aim },
        }
    }

    /// Where a look at `tick`, which may be still to come, would send the paddle's centre.
    #[inline(always)]
    pub fn guess(
        &self,
        traits: &TraitValues,
        seen: &Observation<'_>,
        flight: Flight<'_>,
        tick: Tick,
        dice: &mut Dice,
    ) -> f64 {
        let lag = traits.ticks(Trait::Reaction) * SIGHT_LAG;
        let to_go = f64::from(self.arrival_tick.saturating_sub(tick)) + lag;
        let mut error = (self.error_a_tick + self.bend_error * to_go) * to_go;
        if tick < self.bounce_tick {
            error *= 1.0 + traits.share(Trait::WallPenalty);
        }
        let deviation = (error + self.blur).min(seen.rules.height as f64 * 0.5);
        let mut place = self.arrival_y;
        if traits[Trait::Chasing] > 0.0 {
            let ball_y = flight.after(tick - seen.state.tick).ball().y as f64;
            place += (ball_y - place) * traits.share(Trait::Chasing);
        }
        place + self.aim + deviation * (self.lasting + self.fresh * dice.bell())
    }
}
