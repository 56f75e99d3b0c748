//! From a step that differs to the part of the rules that made it differ.

use super::finding::{Finding, Gap, StepReport};
use super::kind::ChangeKind::{self, Flight, Paddle, Point, Return, Serve, Wall};
use super::kind::Kinds;
use super::path::{Meeting, ROUNDING, degrees_between, is_at_wall, wall_distance};
use super::step::Step;
use crate::sim::fields::Group;
use crate::sim::units::{PIXEL, to_px};
use crate::sim::{Ball, Event, Side, State, Tick};

/// A paddle that moved this shortly before a return may have reached its place at another time.
const SETTLING_TICKS: Tick = 12;
/// A ball within this share of the court's height of a wall may have met one that has since moved.
const NEAR_WALL: i64 = 20;

pub(super) fn examine(step: &Step<'_>) -> StepReport {
    let report = StepReport { present: step.kinds(), ..StepReport::default() };
    let mut examiner = Examiner { step, untouched: step.untouched(), report };
    examiner.check_paddles();
    if step.before.state().in_rally() {
        examiner.check_rally();
    } else {
        examiner.check_serve();
    }
    examiner.check_score();
    if examiner.report.findings.is_empty() {
        examiner.find(Finding::certain(Flight, Gap::default()));
    }
    examiner.report
}

struct Examiner<'a> {
    step: &'a Step<'a>,
    untouched: State,
    report: StepReport,
}

impl Examiner<'_> {
    fn find(&mut self, finding: Finding) {
        self.report.findings.push(finding);
    }

    fn agree(&mut self, kind: ChangeKind) {
        self.report.agreed = self.report.agreed.with_if(kind, self.report.present.has(kind));
    }

    fn check_paddles(&mut self) {
        let recorded = &self.step.recorded;
        let agrees = |now| Group::Paddles.fields().all(|it| (it.get)(now) == (it.get)(recorded));
        if agrees(&self.step.now.state) || agrees(&self.untouched) {
            return self.agree(Paddle);
        }
        let px = self.paddle_gap_px(Side::Left).max(self.paddle_gap_px(Side::Right));
        self.find(Finding::certain(Paddle, Gap { px, ..Gap::default() }));
    }

    fn paddle_gap_px(&self, side: Side) -> f64 {
        to_px((self.untouched.paddles[side] - self.step.recorded.paddles[side]).abs())
    }

    fn check_serve(&mut self) {
        let Step { events, recorded, early, before, now, .. } = self.step;
        let is_on_time = early.is_none() && now.events == *events;
        if is_on_time && now.state.ball == recorded.ball && now.state.phase == recorded.phase {
            return self.agree(Serve);
        }
        let Some((ball, wait)) = before.coming_serve() else {
            return self.find(Finding::certain(Point, Gap::default()));
        };
        let mut gap = Gap::default();
        if recorded.in_rally() {
            let tick = early.map_or(before.state().tick + wait.max(1), |(tick, _)| tick);
            gap = velocity_gap(ball, recorded.ball);
            gap.px = distance_px(ball, recorded.ball);
            gap.ticks = tick.abs_diff(recorded.tick).into();
        }
        self.find(Finding::certain(Serve, gap));
    }

    fn check_rally(&mut self) {
        let Step { events, recorded, early, now, .. } = self.step;
        let is_same = early.is_none() && now.events == *events && now.state.ball == recorded.ball;
        if !is_same && let Some(gap) = self.flight_gap() {
            // An edit scales the ball's speed as it does the serve's.
            let unless =
                Kinds::default().with_if(Serve, !self.step.stretch.tuning.edits().is_empty());
            if self.may_meet_wall() {
                return self.find(Finding::unless(Wall, unless.with(Flight), gap));
            }
            return self.find(Finding::unless(Flight, unless, gap));
        }
        self.agree(Flight);
        self.agree(Wall);
        if is_same {
            return self.agree(Return);
        }
        let first_now = early.map(|(_, event)| event).or(now.events.first().copied());
        match (events.first(), first_now) {
            (Some(&Event::Hit { side, offset }), _) => self.check_return(side, offset),
            (_, Some(Event::Hit { .. })) => self.blame_touch(Gap::default()),
            _ => self.find(Finding::unless(Point, self.flight_causes(), Gap::default())),
        }
    }

    /// How far today's ball is from the recorded one as it arrives, unless it is on the same path.
    fn flight_gap(&self) -> Option<Gap> {
        let Step { events, recorded, before, now, .. } = self.step;
        let (ball, untouched) = (recorded.ball, self.untouched.ball);
        match events {
            [] if now.state.ball == ball || untouched == ball => None,
            [] => Some(Gap { px: distance_px(untouched, ball), ..Gap::default() }),
            [Event::Point(_)] => {
                let px = Meeting::of(before, Ball { vx: 0, vy: 0, ..ball }).miss_px;
                let has_speeds = |it: Ball| (it.vx, it.vy.abs()) == (ball.vx, ball.vy.abs());
                let candidates = [before.state().ball, untouched, now.state.ball];
                let is_same = px == 0.0 && candidates.into_iter().any(has_speeds);
                // A ball that is already at today's goal shows where the goal is, and no more.
                let is_at_goal = before.rules().to_goal(&before.state().ball) <= 0;
                (!is_same && !is_at_goal).then_some(Gap { px, ..Gap::default() })
            }
            [Event::Hit { .. }] => {
                let px = Meeting::of(before, ball).miss_px;
                (px > 0.0).then_some(Gap { px, ..Gap::default() })
            }
            // The ball cannot be traced back through several contacts.
            _ => None,
        }
    }

    fn may_meet_wall(&self) -> bool {
        let Step { recorded, stretch, before, meets_wall, .. } = self.step;
        let (rules, start) = (before.rules(), stretch.opening().state().ball);
        let is_near = |ball| wall_distance(rules, ball) <= rules.height / NEAR_WALL;
        *meets_wall
            || start.vy.signum() != self.untouched.ball.vy.signum()
            || [start, self.untouched.ball, recorded.ball].into_iter().any(is_near)
    }

    /// What could have moved the ball by too little for [`Self::flight_gap`] to see.
    fn flight_causes(&self) -> Kinds {
        Kinds::default().with(Flight).with_if(Wall, self.may_meet_wall())
    }

    /// The ball came as recorded, and the paddle touches it elsewhere, or at another time.
    fn blame_touch(&mut self, gap: Gap) {
        self.find(Finding::unless(Paddle, self.flight_causes(), gap));
    }

    fn check_return(&mut self, side: Side, offset: i8) {
        let Step { events, recorded, early, before, now, .. } = self.step;
        if self.paddle_gap_px(side) > 0.0 {
            return;
        }
        let (None, Some(&Event::Hit { offset: offset_now, .. })) = (early, now.events.first())
        else {
            return self.blame_touch(Gap::default());
        };
        let is_alone = events.len() == 1 && now.events.len() == 1;
        let shift =
            (Meeting::of(before, recorded.ball).x - Meeting::of(before, now.state.ball).x).abs();
        let px = if is_alone && shift > ROUNDING { shift / PIXEL as f64 } else { 0.0 };
        if offset != offset_now || px > 0.0 {
            let offset = offset.abs_diff(offset_now).into();
            return self.blame_touch(Gap { px, offset, ..Gap::default() });
        }

        let (mut ball, mut ball_now) = (recorded.ball, now.state.ball);
        let is_at_wall = is_at_wall(before.rules(), ball) || now.meets_wall;
        if is_at_wall {
            // Only one of the two may have bounced yet.
            (ball.vy, ball_now.vy) = (ball.vy.abs(), ball_now.vy.abs());
        }
        let is_unclear = !is_alone || is_at_wall || offset.unsigned_abs() == 100;
        let unless = if is_unclear || self.is_within_offset_rounding(side) {
            self.flight_causes().with(Paddle)
        } else {
            Kinds::default().with_if(Paddle, self.has_just_moved(side))
        };
        let gap = if is_alone { velocity_gap(ball, ball_now) } else { Gap::default() };
        self.find(Finding { kind: Return, unless, model: Some(before.rules().model), gap });
    }

    /// Whether today's bounce gives the recorded return at some offset that rounds the same.
    fn is_within_offset_rounding(&self, side: Side) -> bool {
        let Step { recorded, before, now, .. } = self.step;
        let percent = before.rules().reach(side) / 100 + 1;
        let mut balls = vec![now.state.ball];
        for shift in [-percent, percent] {
            let mut state = *before.state();
            state.ball.y += shift;
            balls.push(self.step.last_tick_from(state).state.ball);
        }
        let is_among = |measure: fn(&Ball) -> f64| {
            let value = measure(&recorded.ball);
            balls.iter().any(|ball| measure(ball) <= value + ROUNDING)
                && balls.iter().any(|ball| measure(ball) >= value - ROUNDING)
        };
        is_among(|ball| ball.vy as f64) && is_among(Ball::speed)
    }

    fn has_just_moved(&self, side: Side) -> bool {
        let Step { recorded, stretch, .. } = self.step;
        let earlier = stretch.seek(recorded.tick.saturating_sub(SETTLING_TICKS));
        earlier.state().paddles[side] != recorded.paddles[side]
    }

    /// The score can be checked wherever the same points are scored, however the ball got there.
    fn check_score(&mut self) {
        let Step { events, recorded, now, .. } = self.step;
        let point = |events: &[Event]| events.iter().copied().find(|event| event.is_point());
        if point(events) != point(&now.events) {
            return;
        }
        let has_phase = now.state.phase == recorded.phase;
        if now.state.score != recorded.score || point(events).is_some() && !has_phase {
            self.find(Finding::certain(Point, Gap::default()));
        } else if !has_phase && self.report.findings.is_empty() {
            // The count of the rally's returns is all that is left.
            self.find(Finding::certain(Return, Gap::default()));
        } else {
            self.agree(Point);
        }
    }
}

fn velocity_gap(a: Ball, b: Ball) -> Gap {
    let px_per_second = (a.px_per_second() - b.px_per_second()).abs();
    Gap { degrees: degrees_between(a, b), px_per_second, ..Gap::default() }
}

fn distance_px(a: Ball, b: Ball) -> f64 {
    libm::hypot(to_px(a.x - b.x), to_px(a.y - b.y))
}
