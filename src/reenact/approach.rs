//! Finds the leg that leads to the story's next contact.

use super::correction::Unit;
use super::forecast::{Forecast, as_recorded};
use super::goal::{Goal, OFFSET_TOLERANCE};
use super::judge::ReturnJudge;
use super::leg::{Leg, Work};
use super::report::Reason;
use super::story::{Contact, Story};
use super::trial::{Trial, Trials};
use crate::replay::limits::MAX_TICKS;
use crate::sim::{Event, State};

/// Recorded targets still work while they come this near to the recorded place on the paddle. It is
/// under the tolerance, because they can be set right for nothing.
const TARGETS_TOLERANCE: u8 = 3;

/// How a contact is to be made.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    /// For a return, how much lower on the paddle than recorded it is aimed. For a miss, only the
    /// sign counts: the ball passes above (-) or below (+). With `None`, the recorded inputs stay if
    /// they work.
    pub lean: Option<i8>,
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
        if self.manner.lean.is_some() || before.is_some_and(|state| !is_at(last, state)) {
            return None;
        }
        let ticks = self.story.ticks_to(index);
        let end = (last.end() + (ticks.end - ticks.start)).min(MAX_TICKS);
        let mut leg = last.followed_by(as_recorded(last, self.story, &ticks));
        leg.play(end, 0, self.work);
        let is_same = leg.end() == end && is_at(&leg, self.contact().state);
        (is_same && self.follows(&leg) && self.story.furthest_offset(index, &leg.events) == 0)
            .then_some(leg)
    }

    fn follows(&self, leg: &Leg) -> bool {
        self.story.is_continued_by(self.index(), leg)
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
        if self.manner.lean.is_none() && self.follows(&recorded.leg) {
            return Ok(recorded.into());
        }
        let mut goals = match self.manner.lean {
            None => [Goal::to_miss(meeting, -1), Goal::to_miss(meeting, 1)].concat(),
            Some(lean) => Goal::to_miss(meeting, lean.signum().into()),
        };
        if self.manner.lean.is_none() {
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
        let mut judge =
            ReturnJudge::new(self.story, self.index(), trials.meeting, self.manner.lean);
        if judge.is_at_wall() && !self.manner.allows_wall {
            return Err(Obstacle::Wall);
        }
        let units = self.units(trials);
        let tolerance =
            if units[0] == Unit::KeyTicks { OFFSET_TOLERANCE } else { TARGETS_TOLERANCE };
        let recorded = trials.uncorrected(trials.plan.clone());
        let recorded_y = recorded.y;
        let mut found = Some(recorded).filter(|trial| judge.accepts(trial, tolerance));
        if found.is_none() && offset.abs() == 100 {
            // It may have been made with the paddle's end, later than the forecast has it.
            let plan = as_recorded(self.last(), self.story, &self.story.ticks_to(self.index()));
            found = Some(trials.uncorrected(plan)).filter(|trial| judge.accepts(trial, tolerance));
        }
        let mut goals = judge.goals();
        while found.is_none()
            && let Some(goal) = goals.next()
        {
            found = trials
                .reach(&goal, recorded_y, units, &mut |it| judge.accepts(it, OFFSET_TOLERANCE));
        }
        match judge.verdict(found) {
            Some((trial, None)) => Ok(trial.into()),
            Some((trial, Some(reason))) => {
                Err(Obstacle::Lost(reason, Some(Box::new(trial.into()))))
            }
            None => Err(Obstacle::Lost(Reason::OutOfReach(trials.meeting.side), None)),
        }
    }
}
