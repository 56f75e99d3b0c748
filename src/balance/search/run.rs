//! The course of a search: ever wider and finer passes, each followed up wherever it points.

use super::descent::Descent;
use super::measure::Precision;
use super::result::Outcome;
use super::sample::Sample;
use super::sampler::Sampler;
use super::space::Point;
use super::starts::starts;
use super::{Search, SearchResult};
use crate::balance::Progress;

impl Search {
    /// Searches on all the threads of the current rayon pool, with the same result for any number.
    /// `None` if it was cancelled.
    pub fn run(&self, progress: &Progress) -> Option<SearchResult> {
        let mut sampler = Sampler::new(self, progress);
        let found = self.space.passes().iter().find_map(|points| self.pass(&mut sampler, points));
        let outcome = match found.or_else(|| closest(&mut sampler)) {
            Some(Sample { point, stats: Some(stats), .. }) => Outcome::Measured(point, stats),
            _ if sampler.samples().any(Sample::has_figures) => Outcome::NoEffect,
            _ if sampler.any_unmeasured() => Outcome::NoFigure,
            _ => Outcome::NothingFits,
        };
        let has_gaps = sampler.any_unmeasured();
        (!progress.is_cancelled()).then(|| SearchResult { search: self.clone(), outcome, has_gaps })
    }

    /// The confirmation of a point that meets the targets, if this pass leads to one.
    fn pass(&self, sampler: &mut Sampler<'_>, points: &[Point]) -> Option<Sample> {
        sampler.survey(points);
        if sampler.are_identical() {
            return None;
        }
        // No change is the best answer, and where a figure is flat its crossings are only noise.
        let present = sampler.sample(self.space.present(), Precision::Survey);
        if present.is_hit() {
            let confirmation = sampler.confirm(&present.point);
            if confirmation.meets_targets() {
                return Some(confirmation);
            }
        }
        for start in starts(&self.space, &sampler.samples().collect::<Vec<_>>()) {
            if !sampler.is_spent()
                && let Some(found) = Descent::follow(sampler, start)
            {
                return Some(found);
            }
        }
        let near_miss = sampler.closest(Sample::is_candidate).filter(|_| sampler.may_confirm())?;
        Some(sampler.confirm(&near_miss.point)).filter(Sample::meets_targets)
    }
}

/// What comes closest when no pass has met the targets, measured on fresh seeds too.
fn closest(sampler: &mut Sampler<'_>) -> Option<Sample> {
    let closest = sampler.closest(Sample::has_figures).filter(|_| !sampler.are_identical())?;
    // Which of the samples that tie is the closest is luck, so the least changed is followed too.
    let space = &sampler.search.space;
    let by_change =
        |a: &Sample, b: &Sample| space.change(&a.point).total_cmp(&space.change(&b.point));
    let ties = sampler.samples().filter(|it| !it.misses_by_more_than(&closest));
    let least_changed =
        ties.min_by(|a, b| by_change(a, b)).filter(|it| it.point != closest.point).cloned();
    let mut settled = vec![Descent::settle(sampler, closest)];
    settled.extend(least_changed.map(|it| Descent::settle(sampler, it)));

    let best = settled.iter().min_by(|a, b| a.miss().total_cmp(&b.miss()))?.clone();
    let ties = settled.into_iter().filter(|it| !it.misses_by_more_than(&best));
    let closest =
        ties.min_by(|a, b| b.targets_met().cmp(&a.targets_met()).then_with(|| by_change(a, b)))?;
    Some(if closest.is_confirmation { closest } else { sampler.confirm(&closest.point) })
}
