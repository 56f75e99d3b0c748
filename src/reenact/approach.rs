//! Finds the leg that leads to the story's next contact.

use super::correction::Unit;
use super::forecast::{Forecast, as_recorded};
use super::goal::{Goal, OFFSET_TOLERANCE};
use super::leg::{Leg, Work};
use super::report::Reason;
use super::story::{Contact, Story};
use super::trial::{Trial, Trials};
use crate::params::BounceModel;
use crate::replay::limits::MAX_TICKS;
use crate::sim::{Ball, Event, State};

/// Recorded targets still work while they come this near to the recorded place on the paddle. It is
/// under the tolerance, because they can be set right for nothing.
const TARGETS_TOLERANCE: u8 = 3;
/// Angles this near are taken to come from the same segment.
const SAME_SEGMENT_DEGREES: f64 = 2.0;
/// A recorded offset is rounded, so its segment may begin this far to either side of it.
const INTO_SEGMENT: [f64; 3] = [0.0, -1.5, 1.5];

/// How a contact is to be made.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    /// For a return, how much lower on the paddle than recorded. For a miss, only the sign counts:
    /// the ball passes above (-) or below (+).
    pub lean: i8,
    /// Whether a return may be as near to its place as a wall allows.
    pub allows_wall: bool,
}

/// A leg to add, after `replayed` have taken the place of as many of the last ones.
pub(super) struct Extension {
    pub replayed: Vec<Leg>,
    pub leg: Leg,
}

impl From<Trial> for Extension {
    fn from(Trial { replayed, leg, .. }: Trial) -> Self {
        Self { replayed, leg }
    }
}

impl From<Leg> for Extension {
    fn from(leg: Leg) -> Self {
        Self { replayed: Vec::new(), leg }
    }
}

/// Why a contact cannot be made.
pub(super) enum Obstacle {
    /// A wall keeps the paddle from its place, and the manner does not allow for that.
    Wall,
    /// With the nearest return that can be made, if there is one.
    Lost(Reason, Option<Box<Extension>>),
}

pub(super) struct Approach<'a> {
    pub story: &'a Story<'a>,
    /// The legs so far, of which there is at least one. The story goes on after them.
    pub legs: &'a [Leg],
    pub work: &'a Work,
    pub manner: Manner,
}

impl Approach<'_> {
    fn last(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    fn index(&self) -> usize {
        self.last().next_contact
    }

    fn contact(&self) -> &Contact<'_> {
        &self.story.contacts[self.index()]
    }

    pub fn find(&self) -> Result<Extension, Obstacle> {
        let lost = |reason| Err(Obstacle::Lost(reason, None));
        if let Some(leg) = self.unchanged() {
            return Ok(leg.into());
        }
        let Forecast { plan, meeting } = Forecast::after(self.last(), self.story, MAX_TICKS);
        let (event, legs, work) = (self.contact().event, self.legs, self.work);
        let Some(meeting) = meeting else {
            let mut leg = self.last().followed_by(plan);
            leg.play(MAX_TICKS, 0, work);
            return if self.follows(&leg) { Ok(leg.into()) } else { lost(Reason::DoesNotFollow) };
        };
        let trials = Trials { legs, plan, meeting, work };
        match event {
            Event::Hit { side, offset } if side == meeting.side => self.return_at(offset, &trials),
            Event::Point(scorer) if scorer != meeting.side => self.miss(&trials),
            Event::Hit { .. } | Event::Point(_) => lost(Reason::OtherSide(meeting.side)),
            Event::Serve | Event::Wall => lost(Reason::DoesNotFollow),
        }
    }

    /// The leg exactly as recorded, if the change of rules has no effect on it.
    fn unchanged(&self) -> Option<Leg> {
        let (last, index) = (self.last(), self.index());
        let is_at =
            |leg: &Leg, state: &State| State { tick: leg.end(), ..*state } == *leg.game.state();
        let before = index.checked_sub(1).map(|before| self.story.contacts[before].state);
        if self.manner.lean != 0 || before.is_some_and(|state| !is_at(last, state)) {
            return None;
        }
        let ticks = self.story.ticks_to(index);
        let end = (last.end() + (ticks.end - ticks.start)).min(MAX_TICKS);
        let mut leg = last.followed_by(as_recorded(last, self.story, &ticks));
        leg.play(end, 0, self.work);
        let is_same = leg.end() == end && is_at(&leg, self.contact().state);
        (is_same && self.follows(&leg) && self.worst_offset(&leg, 0) == 0).then_some(leg)
    }

    /// Whether `leg` makes its edits and then the story's next contacts.
    fn follows(&self, leg: &Leg) -> bool {
        self.story.goes_on_with(self.index(), &leg.events)
            && leg.next_edit >= self.story.replay.tuning.count_before(self.contact().state.tick)
    }

    /// The furthest that a return of `leg` is from its recorded place, leaving out the first `skip`.
    fn worst_offset(&self, leg: &Leg, skip: usize) -> u8 {
        let pairs = leg.events.iter().zip(&self.story.contacts[self.index()..]).skip(skip);
        let distances = pairs.map(|(now, then)| offset_of(*now).abs_diff(offset_of(then.event)));
        distances.max().unwrap_or(0)
    }

    fn units(&self, trials: &Trials<'_>) -> &'static [Unit] {
        if self.story.is_on_keys(self.index(), trials.meeting.side) {
            &[Unit::KeyTicks, Unit::Pixels, Unit::Fractions]
        } else {
            &[Unit::Pixels, Unit::Fractions]
        }
    }

    fn miss(&self, trials: &Trials<'_>) -> Result<Extension, Obstacle> {
        let (meeting, recorded) = (&trials.meeting, trials.uncorrected(trials.plan.clone()));
        if self.manner.lean == 0 && self.follows(&recorded.leg) {
            return Ok(recorded.into());
        }
        let mut goals = match self.manner.lean {
            0 => [Goal::to_miss(meeting, -1), Goal::to_miss(meeting, 1)].concat(),
            lean => Goal::to_miss(meeting, lean.signum().into()),
        };
        if self.manner.lean == 0 {
            goals.sort_by_key(|goal| (goal.y - recorded.y).abs());
        }
        // Keys get every place before a target gets any.
        for unit in self.units(trials).iter().filter(|unit| **unit != Unit::Fractions) {
            for goal in &goals {
                let mut will_do = |trial: &Trial| self.follows(&trial.leg);
                if let Some(trial) = trials.reach(goal, recorded.y, &[*unit], &mut will_do) {
                    return Ok(trial.into());
                }
            }
        }
        Err(Obstacle::Lost(Reason::InTheWay(meeting.side), None))
    }

    fn return_at(&self, offset: i8, trials: &Trials<'_>) -> Result<Extension, Obstacle> {
        let (meeting, contact, lean) = (&trials.meeting, self.contact(), self.manner.lean);
        let aim = f64::from(offset) + f64::from(lean);
        let goal = Goal::to_return(meeting, aim, contact.motion);
        let nearest = goal.offset(meeting).round() as i8;
        let is_at_wall =
            nearest.abs_diff(offset) >= OFFSET_TOLERANCE || goal.motion != Some(contact.motion);
        if is_at_wall && !self.manner.allows_wall {
            return Err(Obstacle::Wall);
        }

        let place = if is_at_wall { nearest } else { offset };
        let distance = |trial: &Trial| offset_of(trial.leg.events[0]).abs_diff(place);
        let is_within = |trial: &Trial, tolerance: u8| {
            self.follows(&trial.leg)
                && distance(trial) <= tolerance
                && self.worst_offset(&trial.leg, 1) <= OFFSET_TOLERANCE
                && goal.allows_motion(meeting, trial.motion)
                && (lean == 0 || offset_of(trial.leg.events[0]).abs_diff(nearest) <= 1)
        };
        let is_segmented = self.last().game.rules().model == BounceModel::Segments && !is_at_wall;
        let turn = |trial: &Trial| {
            let now = steepness(&trial.leg.game.state().ball);
            (now - steepness(&contact.state.ball)).abs()
        };
        let mut best: Option<(f64, Trial)> = None;
        let mut will_do = |trial: &Trial, tolerance: u8| {
            if is_within(trial, tolerance) && !(is_segmented && turn(trial) > SAME_SEGMENT_DEGREES)
            {
                return true;
            }
            if self.follows(&trial.leg) {
                // Any that is within the tolerance ranks before any that is not.
                let cost = if is_within(trial, OFFSET_TOLERANCE) {
                    turn(trial) - 90.0
                } else {
                    f64::from(distance(trial))
                };
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, trial.clone()));
                }
            }
            false
        };

        let units = self.units(trials);
        let tolerance =
            if units[0] == Unit::KeyTicks { OFFSET_TOLERANCE } else { TARGETS_TOLERANCE };
        let recorded = trials.uncorrected(trials.plan.clone());
        let recorded_y = recorded.y;
        let mut found = Some(recorded).filter(|trial| will_do(trial, tolerance));
        if found.is_none() && offset.abs() == 100 {
            // It may have been made with the paddle's end, later than the forecast has it.
            let plan = as_recorded(self.last(), self.story, &self.story.ticks_to(self.index()));
            found = Some(trials.uncorrected(plan)).filter(|trial| will_do(trial, tolerance));
        }
        for shift in if is_segmented { &INTO_SEGMENT[..] } else { &[0.0] } {
            if found.is_none() {
                let goal = Goal::to_return(meeting, aim + shift, contact.motion);
                found =
                    trials.reach(&goal, recorded_y, units, &mut |it| will_do(it, OFFSET_TOLERANCE));
            }
        }

        let Some(mut trial) = found.or(best.map(|(_, trial)| trial)) else {
            return Err(Obstacle::Lost(Reason::OutOfReach(meeting.side), None));
        };
        let made_at = offset_of(trial.leg.events[0]);
        if is_within(&trial, OFFSET_TOLERANCE) {
            let moved = made_at.abs_diff(offset);
            let is_other_segment =
                is_segmented && nearest != offset && turn(&trial) > SAME_SEGMENT_DEGREES;
            if moved > OFFSET_TOLERANCE || is_other_segment || goal.motion != Some(contact.motion) {
                trial.leg.moved_by_wall = Some(moved);
            }
            return Ok(trial.into());
        }
        let reason = if distance(&trial) > OFFSET_TOLERANCE {
            Reason::Elsewhere { offset: made_at }
        } else if trial.leg.events.len() > 1 {
            Reason::SharedTick
        } else {
            Reason::OtherMotion
        };
        Err(Obstacle::Lost(reason, Some(Box::new(trial.into()))))
    }
}

fn offset_of(event: Event) -> i8 {
    match event {
        Event::Hit { offset, .. } => offset,
        _ => 0,
    }
}

/// In degrees from level, up or down alike: a wall may have turned the ball in the same tick.
fn steepness(ball: &Ball) -> f64 {
    libm::atan2(ball.vy.abs() as f64, ball.vx.abs() as f64).to_degrees()
}
