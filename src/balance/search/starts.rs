//! Where the samples so far suggest that the targets may be met.

use super::sample::Sample;
use super::space::Space;

/// How many of each kind of start a pass follows up.
const CROSSINGS: usize = 4;
const TURNING_POINTS: usize = 3;
const EDGES: usize = 3;

/// A sample to search on from, and a neighbour of it that says how far to look.
pub(super) struct Start {
    pub sample: Sample,
    pub neighbour: Sample,
}

/// In the order to try them: crossings of the targets, the nearest to the present values first; then
/// samples that are closer than all their neighbours, since a peak beside one may reach the targets;
/// then those beside a point with no figure, since a crossing can lie before the figure stops.
pub(super) fn starts(space: &Space, samples: &[&Sample]) -> Vec<Start> {
    let (mut crossings, mut turning_points, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    for (&sample, neighbours) in samples.iter().zip(neighbours(space, samples)) {
        if !sample.has_figures() {
            continue;
        }
        let start =
            |neighbour: &&Sample| Start { sample: sample.clone(), neighbour: (*neighbour).clone() };
        let worse: Vec<_> = neighbours.iter().filter(|it| it.miss() > sample.miss()).collect();
        crossings.extend(worse.iter().copied().filter(|it| sample.is_across_from(it)).map(start));
        if neighbours.iter().all(|it| it.miss() >= sample.miss()) {
            turning_points.extend(worse.last().copied().map(start));
        } else {
            edges.extend(neighbours.iter().find(|it| !it.has_figures()).map(start));
        }
    }
    let change = |it: &Start| space.change(&it.sample.point).min(space.change(&it.neighbour.point));
    crossings.sort_by(|a, b| change(a).total_cmp(&change(b)));
    crossings.truncate(CROSSINGS);
    for (kind, most) in [(&mut turning_points, TURNING_POINTS), (&mut edges, EDGES)] {
        kind.sort_by(|a, b| a.sample.miss().total_cmp(&b.sample.miss()));
        kind.truncate(most);
    }
    crossings.into_iter().chain(turning_points).chain(edges).collect()
}

/// Each sample's neighbours in the Gabriel graph, the nearest first: two are neighbours if no third
/// lies in the sphere that has them as its poles. On a line, they are the samples on either side.
fn neighbours<'a>(space: &Space, samples: &[&'a Sample]) -> Vec<Vec<&'a Sample>> {
    let square = |a: &Sample, b: &Sample| {
        let distance = space.distance(&a.point, &b.point);
        distance * distance
    };
    let of = |sample: &&Sample| {
        let mut others: Vec<_> = samples.iter().map(|it| (square(sample, it), *it)).collect();
        others.retain(|(apart, _)| *apart > 0.0);
        others.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_clear = |index: &usize| {
            let (apart, other) = others[*index];
            others[..*index].iter().all(|(to_third, third)| to_third + square(third, other) > apart)
        };
        (0..others.len()).filter(is_clear).map(|index| others[index].1).collect()
    };
    samples.iter().map(of).collect()
}
