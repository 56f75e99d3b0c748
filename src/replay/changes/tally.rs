use super::blame::examine;
use super::finding::{Evidence, Gap, StepReport};
use super::kind::{ChangeKind, Kinds};
use super::step::Step;
use crate::params::BounceModel;
use crate::replay::Replay;
use crate::sim::{Event, State};

/// How the steps of one replay, or of many, fare under today's rules. It displays as a few
/// sentences that say what differs, by how much, and what does not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    contacts: usize,
    /// For each kind, the steps that hold it and agree in everything.
    agreeing: [usize; ChangeKind::ALL.len()],
    /// The other steps, in order of first appearance.
    groups: Vec<LikeSteps>,
    evidence: Evidence,
}

/// Steps that differ in the same way.
#[derive(Clone, Debug, PartialEq)]
struct LikeSteps {
    /// Its gaps are the widest of them all.
    report: StepReport,
    count: usize,
}

/// How the steps fare in one part of the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct KindCount {
    /// That part.
    pub kind: ChangeKind,
    /// The steps in which it could be checked.
    pub checked: usize,
    /// Those of them that are blamed on it.
    pub differ: usize,
    /// The steps that hold it, in which another difference hides it.
    pub hidden: usize,
    pub(super) gap: Gap,
    pub(super) models: Vec<BounceModel>,
}

impl Changes {
    /// Plays each step of `replay` from its recorded start.
    pub(in crate::replay) fn of(replay: &Replay) -> Self {
        let (mut changes, mut start) = (Self::default(), *replay.opening().state());
        for (events, recorded) in replay.steps() {
            let step = Step::play(replay, &start, events, recorded);
            if step.agrees() {
                changes.add_agreeing(&start, step.meets_wall, events);
            } else {
                changes.contacts += 1;
                changes.add_differing(examine(&step), 1);
            }
            start = *recorded;
        }
        changes.weigh_evidence();
        changes
    }

    /// Sums up a suite. A short replay may not tell two causes apart where the others do, so each
    /// of `parts` takes on the evidence of all.
    pub fn of_suite(parts: &mut [&mut Self]) -> Self {
        let mut suite = Self::default();
        for part in parts.iter() {
            suite.contacts += part.contacts;
            for (sum, count) in suite.agreeing.iter_mut().zip(part.agreeing) {
                *sum += count;
            }
            for group in &part.groups {
                suite.add_differing(group.report.clone(), group.count);
            }
        }
        suite.weigh_evidence();
        for part in parts {
            part.evidence = suite.evidence;
        }
        suite
    }

    /// Counts a step from `start` to `events` that is as recorded.
    #[inline]
    pub(in crate::replay) fn add_agreeing(
        &mut self,
        start: &State,
        meets_wall: bool,
        events: &[Event],
    ) {
        let kinds = Kinds::in_step(start.in_rally(), meets_wall, events);
        self.contacts += 1;
        for kind in ChangeKind::ALL {
            self.agreeing[kind as usize] += usize::from(kinds.has(kind));
        }
    }

    fn add_differing(&mut self, report: StepReport, count: usize) {
        let Some(group) = self.groups.iter_mut().find(|group| group.report.is_like(&report)) else {
            return self.groups.push(LikeSteps { report, count });
        };
        group.count += count;
        for (widest, finding) in group.report.findings.iter_mut().zip(report.findings) {
            widest.gap = widest.gap.max(finding.gap);
        }
    }

    fn weigh_evidence(&mut self) {
        let findings: Vec<_> =
            self.groups.iter().flat_map(|group| &group.report.findings).collect();
        self.evidence = Evidence::of(&findings);
    }

    /// The steps: one up to each tick with a serve, a return or a point, and one up to an end that
    /// comes later.
    pub fn contacts(&self) -> usize {
        self.contacts
    }

    /// How many of the [`Self::contacts`] differ.
    pub fn differing(&self) -> usize {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// What the first step that differs is blamed on.
    pub fn first_cause(&self) -> Option<ChangeKind> {
        Some(self.evidence.blame(self.groups.first()?.report.findings.first()?))
    }

    /// How the steps fare in `kind`.
    pub fn count(&self, kind: ChangeKind) -> KindCount {
        let checked = self.agreeing[kind as usize];
        let (gap, models) = (Gap::default(), Vec::new());
        let mut total = KindCount { kind, checked, differ: 0, hidden: 0, gap, models };
        for LikeSteps { report, count } in &self.groups {
            let mut is_blamed = false;
            for finding in report.findings.iter().filter(|it| self.evidence.blame(it) == kind) {
                is_blamed = true;
                // A return's gap says nothing of the size of a change to the paddle behind it.
                if finding.kind == kind
                    || (finding.kind, kind) == (ChangeKind::Wall, ChangeKind::Flight)
                {
                    total.gap = total.gap.max(finding.gap);
                    total.models.extend(finding.model);
                }
            }
            if is_blamed {
                total.differ += count;
                total.checked += count;
            } else if report.agreed.has(kind) {
                total.checked += count;
            } else if report.present.has(kind) {
                total.hidden += count;
            }
        }
        total.models.sort_by_key(|model| *model as usize);
        total.models.dedup();
        total
    }
}
