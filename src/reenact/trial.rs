//! Plays a leg with one side's inputs corrected, and finds the correction that reaches a goal.

use super::correction::{Correction, Unit};
use super::forecast::Meeting;
use super::goal::Goal;
use super::leg::{Leg, Plan, Work};
use super::script::Script;
use crate::replay::limits::MAX_TICKS;
use crate::sim::{Event, Length, Speed, Tick};

/// A correction may begin this many legs before its own, if the paddle has no return in them.
const MOST_LEGS_BACK: usize = 4;
/// The amounts that are tried for one correction.
const MOST_GUESSES: usize = 5;
/// The ticks for which a paddle that returns in motion has been moving: as a rule, next to a wall or
/// in a hurry, and if it is slow to get going.
const RUN_UPS: [Tick; 6] = [4, 1, 9, 18, 36, 72];

/// A new leg, as some inputs play it.
#[derive(Clone)]
pub(super) struct Trial {
    /// In place of the last legs so far, where the correction begins in those.
    pub replayed: Vec<Leg>,
    pub leg: Leg,
    /// The paddle's centre at the meeting.
    pub y: Length,
    /// How far the paddle moved in the tick of its return, or else in that of the meeting.
    pub motion: Speed,
}

/// Why a correction gave no trial that would do.
enum Shortcoming {
    /// It came as near to the goal as its unit allows.
    TooCoarse,
    /// It did not get there.
    TooLate,
}

/// Runs the trials of one leg.
pub(super) struct Trials<'a> {
    /// The legs so far. The first is settled.
    pub legs: &'a [Leg],
    /// The recorded inputs and edits, re-timed.
    pub plan: Plan,
    pub meeting: Meeting,
    pub work: &'a Work,
}

impl Trials<'_> {
    fn last(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// Plays `plan` with no correction.
    pub fn uncorrected(&self, plan: Plan) -> Trial {
        self.play(Vec::new(), plan)
    }

    /// Tries corrections that reach `goal`, the least first, until one `will_do`. `recorded_y` is
    /// where the recorded inputs bring the paddle.
    pub fn reach(
        &self,
        goal: &Goal,
        recorded_y: Length,
        units: &[Unit],
        will_do: &mut dyn FnMut(&Trial) -> bool,
    ) -> Option<Trial> {
        let shortfall = goal.y - recorded_y;
        let travel = (shortfall.abs() / self.meeting.paddle.speed.max(1)).min(MAX_TICKS.into());
        let lead = travel as Tick + 3 * RUN_UPS[0];
        let (latest, start) = (self.meeting.tick.saturating_sub(lead), self.last().end());
        let run_ups = if goal.motion.unwrap_or(0) == 0 { &[1][..] } else { &RUN_UPS };
        for &unit in units {
            let in_place = match unit {
                Unit::KeyTicks => Some(Correction::StretchPress),
                Unit::Pixels => Some(Correction::ShiftTargets { from: latest.max(start) }),
                Unit::Fractions => None,
            };
            let take_overs = self.starts(lead).flat_map(|from| {
                run_ups.iter().map(move |&run_up| Correction::TakeOver { unit, from, run_up })
            });
            for correction in in_place.into_iter().chain(take_overs) {
                match self.solve(correction, goal, shortfall, will_do) {
                    Ok(trial) => return Some(trial),
                    Err(Shortcoming::TooCoarse) => break,
                    Err(Shortcoming::TooLate) => {}
                }
            }
        }
        None
    }

    /// The ticks from which to take over, the latest first: ever longer before the meeting, and the
    /// start of each leg back to this paddle's last return.
    fn starts(&self, mut lead: Tick) -> impl Iterator<Item = Tick> {
        let is_own_return =
            |event: &Event| matches!(event, Event::Hit { side, .. } if *side == self.meeting.side);
        let mut legs = self.legs.iter().rev().take(MOST_LEGS_BACK + 1).peekable();
        let mut is_done = false;
        std::iter::from_fn(move || {
            let leg = legs.peek().filter(|_| !is_done)?;
            let from = self.meeting.tick.saturating_sub(lead);
            if from > leg.end() {
                lead = lead.saturating_mul(3);
                return Some(from);
            }
            is_done = leg.events.iter().any(is_own_return);
            legs.next().map(Leg::end)
        })
    }

    /// Looks for the amount of `correction` that reaches `goal`, by the secant method.
    fn solve(
        &self,
        correction: Correction,
        goal: &Goal,
        shortfall: Length,
        will_do: &mut dyn FnMut(&Trial) -> bool,
    ) -> Result<Trial, Shortcoming> {
        let meeting = &self.meeting;
        let unit = correction.unit().length(meeting) as f64;
        let mut amount = correction.first_guess(meeting, goal, shortfall);
        let mut previous: Option<(i64, Length)> = None;
        for _ in 0..MOST_GUESSES {
            let script = correction.script(amount, &self.plan.inputs[meeting.side], meeting, goal);
            let Some(trial) = script.and_then(|script| self.corrected(&script)) else { break };
            if will_do(&trial) {
                return Ok(trial);
            }
            let slope = match previous {
                Some((_, y)) if y == trial.y => break,
                Some((earlier, y)) => (trial.y - y) as f64 / (amount - earlier) as f64,
                None => unit,
            };
            let change = ((goal.y - trial.y) as f64 / slope.clamp(unit / 4.0, unit * 2.0)).round();
            if change == 0.0 {
                if goal.allows_motion(meeting, trial.motion) {
                    return Err(Shortcoming::TooCoarse);
                }
                break;
            }
            previous = Some((amount, trial.y));
            amount += change as i64;
        }
        Err(Shortcoming::TooLate)
    }

    /// `None` if `script` begins in an earlier leg and spoils it.
    fn corrected(&self, script: &Script) -> Option<Trial> {
        let (from, side) = (script.changes().first()?.0, self.meeting.side);
        let overlaid = |plan: &Plan, start| {
            let mut inputs: [Script; 2] = Default::default();
            inputs[side] = plan.inputs[side].overlaid(script, start);
            inputs[side.other()] = plan.inputs[side.other()].clone();
            Plan { inputs, edits: plan.edits.clone() }
        };
        let untouched = self.legs.iter().rposition(|leg| leg.end() <= from)?;
        let mut replayed: Vec<Leg> = Vec::new();
        for old in &self.legs[untouched + 1..] {
            let before = replayed.last().unwrap_or(&self.legs[untouched]);
            let mut leg = before.followed_by(overlaid(&old.plan, before.end()));
            leg.play(old.end(), 0, self.work);
            if leg.events != old.events || leg.game.state().ball != old.game.state().ball {
                return None;
            }
            (leg.is_corrected, leg.moved_by_wall) = (old.is_corrected, old.moved_by_wall);
            replayed.push(leg);
        }
        let mut trial = self.play(replayed, overlaid(&self.plan, self.last().end()));
        trial.leg.is_corrected = true;
        Some(trial)
    }

    fn play(&self, replayed: Vec<Leg>, plan: Plan) -> Trial {
        let (before, side) = (replayed.last().unwrap_or(self.last()), self.meeting.side);
        let mut leg = before.followed_by(plan);
        let mut step = leg.play(MAX_TICKS, self.meeting.tick, self.work);
        let moved = (step.after[side] - step.before[side]) as f64 * self.meeting.fraction;
        let y = step.before[side] + moved as Length;
        // The paddle's end can return a ball that has passed its face.
        if leg.end() != self.meeting.tick && leg.events.iter().any(|event| event.is_hit()) {
            let end = leg.end();
            leg = before.followed_by(leg.plan);
            step = leg.play(end, end, self.work);
        }
        Trial { replayed, leg, y, motion: step.after[side] - step.before[side] }
    }
}
