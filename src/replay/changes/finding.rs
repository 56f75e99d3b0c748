//! What one step showed.

use super::kind::{ChangeKind, Kinds};
use crate::params::BounceModel;
use crate::sim::Ball;
use crate::sim::units::to_px_per_second_squared;

/// How far today's result is from the recorded one, in each way that it was measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Gap {
    pub degrees: f64,
    pub px_per_second: f64,
    pub px: f64,
    /// In px/s².
    pub spin: f64,
    pub ticks: f64,
    /// In a return's offset, which runs from -100 to 100.
    pub offset: f64,
}

impl Gap {
    /// In direction, in speed and in spin.
    pub fn in_velocity(a: Ball, b: Ball) -> Self {
        let [ax, ay, bx, by] = [a.vx, a.vy, b.vx, b.vy].map(|value| value as f64);
        Self {
            degrees: libm::atan2(ax * by - ay * bx, ax * bx + ay * by).abs().to_degrees(),
            px_per_second: (a.px_per_second() - b.px_per_second()).abs(),
            spin: to_px_per_second_squared((a.spin - b.spin).abs()),
            ..Self::default()
        }
    }

    pub fn max(self, other: Self) -> Self {
        Self {
            degrees: self.degrees.max(other.degrees),
            px_per_second: self.px_per_second.max(other.px_per_second),
            px: self.px.max(other.px),
            spin: self.spin.max(other.spin),
            ticks: self.ticks.max(other.ticks),
            offset: self.offset.max(other.offset),
        }
    }
}

/// One difference. A checkpoint does not always tell two causes apart: a ball that arrives
/// elsewhere after a wall shows a change to walls, unless flights without one differ too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finding {
    pub kind: ChangeKind,
    /// Each of these would give the same difference, if other steps show that it has changed.
    pub unless: Kinds,
    /// The bounce model of a return.
    pub model: Option<BounceModel>,
    pub gap: Gap,
}

impl Finding {
    pub fn certain(kind: ChangeKind, gap: Gap) -> Self {
        Self::unless(kind, Kinds::default(), gap)
    }

    pub fn unless(kind: ChangeKind, unless: Kinds, gap: Gap) -> Self {
        Self { kind, unless, model: None, gap }
    }
}

/// A step that differs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct StepReport {
    /// What the step holds.
    pub present: Kinds,
    /// What was seen to be as recorded. A return is not seen if the ball arrives elsewhere.
    pub agreed: Kinds,
    pub findings: Vec<Finding>,
}

impl StepReport {
    /// Whether the two differ at most in their gaps.
    pub fn is_like(&self, other: &Self) -> bool {
        let pattern = |finding: &Finding| Finding { gap: Gap::default(), ..*finding };
        (self.present, self.agreed) == (other.present, other.agreed)
            && self.findings.iter().map(pattern).eq(other.findings.iter().map(pattern))
    }
}

/// What many findings together show to have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Evidence {
    /// Some finding can have no other cause.
    certain: Kinds,
    blamed: Kinds,
}

impl Evidence {
    pub fn of(findings: &[&Finding]) -> Self {
        let mut evidence = Self::default();
        for kind in ChangeKind::CAUSES_FIRST {
            for finding in findings.iter().filter(|finding| finding.kind == kind) {
                let is_certain = finding.unless == Kinds::default();
                evidence.certain = evidence.certain.with_if(kind, is_certain);
                evidence.blamed = evidence.blamed.with(evidence.blame(finding));
            }
        }
        evidence
    }

    pub fn blame(self, finding: &Finding) -> ChangeKind {
        if self.certain.has(finding.kind) {
            return finding.kind;
        }
        let explains = |kind: &ChangeKind| finding.unless.has(*kind) && self.blamed.has(*kind);
        ChangeKind::CAUSES_FIRST.into_iter().find(explains).unwrap_or(finding.kind)
    }
}
