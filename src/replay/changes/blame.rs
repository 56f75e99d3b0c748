//! From a step that differs to the part of the rules that made it differ.

use super::finding::{Finding, Gap, StepReport};
use super::kind::ChangeKind::{self, Flight, Paddle, Point, Return, Serve, Wall};
use super::kind::Kinds;
use super::path::{distance_px, flight_gap};
use super::returns::examine_return;
use super::step::Step;
use crate::sim::fields::Group;
use crate::sim::units::to_px;
use crate::sim::{Event, Side};

pub(super) fn examine(step: &Step<'_>) -> StepReport {
    let report = StepReport { present: step.kinds(), ..StepReport::default() };
    let mut examiner = Examiner { step, report };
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
        if agrees(&self.step.now.state) || agrees(&self.step.untouched) {
            return self.agree(Paddle);
        }
        let px = self.paddle_gap_px(Side::Left).max(self.paddle_gap_px(Side::Right));
        self.find(Finding::certain(Paddle, Gap { px, ..Gap::default() }));
    }

    fn paddle_gap_px(&self, side: Side) -> f64 {
        to_px((self.step.untouched.paddles[side] - self.step.recorded.paddles[side]).abs())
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
            gap = Gap::in_velocity(ball, recorded.ball);
            gap.px = distance_px(ball, recorded.ball);
            gap.ticks = tick.abs_diff(recorded.tick).into();
        }
        self.find(Finding::certain(Serve, gap));
    }

    fn check_rally(&mut self) {
        let Step { events, recorded, early, now, .. } = self.step;
        let is_same = early.is_none() && now.events == *events && now.state.ball == recorded.ball;
        if !is_same && let Some(gap) = flight_gap(self.step) {
            // An edit scales the ball's speed as it does the serve's.
            let unless =
                Kinds::default().with_if(Serve, !self.step.stretch.tuning.edits().is_empty());
            if self.step.may_meet_wall() {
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
        let kind = match (events.first(), first_now) {
            (Some(&Event::Hit { side, .. }), _) if self.paddle_gap_px(side) > 0.0 => return,
            (Some(&Event::Hit { side, offset }), _) => {
                return self.find(examine_return(self.step, side, offset));
            }
            (_, Some(Event::Hit { .. })) => Paddle,
            _ => Point,
        };
        self.find(Finding::unless(kind, self.step.flight_causes(), Gap::default()));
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
