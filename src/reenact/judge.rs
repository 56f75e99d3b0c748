//! Says whether a trial makes a recorded return again.

use super::forecast::Meeting;
use super::goal::{Goal, OFFSET_TOLERANCE};
use super::report::{Reason, WallMove};
use super::story::{Story, offset_of};
use super::trial::Trial;
use crate::params::BounceModel;
use crate::sim::Ball;

/// Angles this near are taken to come from the same segment.
const SAME_SEGMENT_DEGREES: f64 = 2.0;
/// A recorded offset is rounded, so its segment may begin this far to either side of it.
const INTO_SEGMENT: [f64; 3] = [0.0, -1.5, 1.5];

pub(super) struct ReturnJudge<'a> {
    story: &'a Story<'a>,
    index: usize,
    meeting: Meeting,
    lean: Option<i8>,
    goal: Goal,
    /// The goal's place on the paddle.
    nearest: i8,
    is_segmented: bool,
    /// Of the trials that return the ball and will not do, the one that comes nearest.
    runner_up: Option<(f64, Trial)>,
}

impl<'a> ReturnJudge<'a> {
    /// For contact `index`, to be made `lean` lower on the paddle than recorded.
    pub fn new(story: &'a Story<'a>, index: usize, meeting: Meeting, lean: Option<i8>) -> Self {
        let contact = &story.contacts[index];
        let aim = f64::from(offset_of(contact.event)) + f64::from(lean.unwrap_or(0));
        let goal = Goal::to_return(&meeting, aim, contact.motion);
        let nearest = goal.offset(&meeting).round() as i8;
        let is_segmented = meeting.model == BounceModel::Segments;
        Self { story, index, meeting, lean, goal, nearest, is_segmented, runner_up: None }
    }

    fn recorded_offset(&self) -> i8 {
        offset_of(self.story.contacts[self.index].event)
    }

    fn is_slowed_by_wall(&self) -> bool {
        self.goal.motion != Some(self.story.contacts[self.index].motion)
    }

    /// Whether a wall keeps the paddle from making the return as recorded.
    pub fn is_at_wall(&self) -> bool {
        self.nearest.abs_diff(self.recorded_offset()) >= OFFSET_TOLERANCE
            || self.is_slowed_by_wall()
    }

    /// The goals to correct toward, in order.
    pub fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        let count = if self.is_segmented && !self.is_at_wall() { INTO_SEGMENT.len() } else { 1 };
        let (meeting, motion) = (self.meeting, self.story.contacts[self.index].motion);
        let aim = f64::from(self.recorded_offset()) + f64::from(self.lean.unwrap_or(0));
        INTO_SEGMENT[..count]
            .iter()
            .map(move |shift| Goal::to_return(&meeting, aim + shift, motion))
    }

    /// Whether `trial` makes the return within `tolerance` of its place, and with its motion.
    pub fn accepts(&mut self, trial: &Trial, tolerance: u8) -> bool {
        if !self.story.is_continued_by(self.index, &trial.leg) {
            return false;
        }
        if self.is_within(trial, tolerance) && (self.is_at_wall() || !self.is_other_segment(trial))
        {
            return true;
        }
        // Any that is within the tolerance ranks before any that is not.
        let cost = if self.is_within(trial, OFFSET_TOLERANCE) {
            self.turn(trial) - 90.0
        } else {
            let is_moving_alike = self.goal.allows_motion(&self.meeting, trial.motion);
            f64::from(self.distance(trial))
                + if is_moving_alike { 0.0 } else { OFFSET_TOLERANCE.into() }
        };
        if self.runner_up.as_ref().is_none_or(|(least, _)| cost < *least) {
            self.runner_up = Some((cost, trial.clone()));
        }
        false
    }

    /// The `accepted` trial, or else the nearest if there is one, and what it loses if anything.
    ///
    /// One that is in its place but leaves at another angle loses nothing: the segments' angles may
    /// be what has changed.
    pub fn verdict(mut self, accepted: Option<Trial>) -> Option<(Trial, Option<Reason>)> {
        let mut trial = accepted.or(self.runner_up.take().map(|(_, trial)| trial))?;
        let offset = offset_of(trial.leg.events[0]);
        let reason = if self.is_within(&trial, OFFSET_TOLERANCE) {
            let tick = self.story.contacts[self.index].state.tick;
            let moved = WallMove { tick, recorded: self.recorded_offset(), now: offset };
            let is_turned = self.nearest != self.recorded_offset() && self.is_other_segment(&trial);
            if moved.distance() > OFFSET_TOLERANCE || is_turned || self.is_slowed_by_wall() {
                trial.leg.moved_by_wall = Some(moved);
            }
            let is_other_shot = self.meeting.model == BounceModel::Aim
                && moved.distance() > WallMove::FAR
                && moved.now.signum() != moved.recorded.signum();
            is_other_shot.then_some(Reason::Elsewhere { offset })
        } else if self.distance(&trial) > OFFSET_TOLERANCE {
            Some(Reason::Elsewhere { offset })
        } else if trial.leg.events.len() > 1 {
            Some(Reason::SharedTick)
        } else {
            Some(Reason::OtherMotion)
        };
        Some((trial, reason))
    }

    /// From the recorded place, or from the nearest that a wall allows.
    fn distance(&self, trial: &Trial) -> u8 {
        let place = if self.is_at_wall() { self.nearest } else { self.recorded_offset() };
        offset_of(trial.leg.events[0]).abs_diff(place)
    }

    fn is_within(&self, trial: &Trial, tolerance: u8) -> bool {
        let events = &trial.leg.events;
        self.distance(trial) <= tolerance
            && self.story.furthest_offset(self.index + 1, &events[1..]) <= OFFSET_TOLERANCE
            && self.goal.allows_motion(&self.meeting, trial.motion)
            && (self.lean.is_none() || offset_of(events[0]).abs_diff(self.nearest) <= 1)
    }

    fn is_other_segment(&self, trial: &Trial) -> bool {
        self.is_segmented && self.turn(trial) > SAME_SEGMENT_DEGREES
    }

    /// How much steeper or flatter than recorded the ball leaves, in degrees. Up and down count
    /// alike, because a wall may have turned it in the same tick.
    fn turn(&self, trial: &Trial) -> f64 {
        let steepness = |ball: &Ball| libm::atan2(ball.vy.abs() as f64, ball.vx.abs() as f64);
        let recorded = &self.story.contacts[self.index].state.ball;
        (steepness(&trial.leg.game.state().ball) - steepness(recorded)).abs().to_degrees()
    }
}
