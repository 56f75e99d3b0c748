use std::ops::Add;

use super::ratio::CrossProducts;
use super::{BatchStats, Estimate, Metric};

/// Two means can differ by a few matches that are unlike the rest, which a small sample tends to lack.
/// The interval is widened by this share, divided by the root of the number of seeds.
const SKEW_ALLOWANCE: f64 = 1.5;

/// The totals of two tunings that played the same seeds. `+` joins those of different seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairedStats {
    /// The first tuning's.
    pub a: BatchStats,
    /// The second's.
    pub b: BatchStats,
    /// The seeds whose two matches differed in any total.
    unlike: u64,
    /// For each of [`Metric::ALL`].
    products: [CrossProducts; Metric::ALL.len()],
}

impl PairedStats {
    /// `a` and `b` are each of one match.
    pub(super) fn of_seed(a: BatchStats, b: BatchStats) -> Self {
        let products = Metric::ALL.map(|it| CrossProducts::of_seed(it.ratio(&a), it.ratio(&b)));
        Self { a, b, unlike: u64::from(a != b), products }
    }

    /// Whether every seed gave the same results under both.
    pub fn are_identical(&self) -> bool {
        self.unlike == 0
    }

    /// B's figure less A's. Luck that both share drops out of its interval. `None` if either had
    /// nothing to measure it on.
    pub fn difference(&self, metric: Metric) -> Option<Estimate> {
        let is_cut_short = self.a.is_cut_short() || self.b.is_cut_short();
        // The allowance for unfinished matches is no luck, so the two allowances add up in full.
        let correlation = if is_cut_short && metric.is_of_finished_matches() {
            -1.0
        } else {
            self.products[metric as usize].correlation(metric.ratio(&self.a), metric.ratio(&self.b))
        };
        let difference = metric.of(&self.b)?.less(metric.of(&self.a)?, correlation);
        let allowance = if metric.is_rate() { 0.0 } else { SKEW_ALLOWANCE };
        Some(difference.widened(1.0 + allowance / (self.a.matches as f64).sqrt()))
    }

    /// Whether the two can be told apart by `metric`: the interval of the difference leaves out 0.
    pub fn differ_in(&self, metric: Metric) -> bool {
        self.difference(metric).is_some_and(|difference| !difference.allows(0.0))
    }

    /// A sentence on which figures tell A from B.
    pub fn verdict(&self) -> String {
        if self.are_identical() {
            return "A and B gave the same results in every match.".to_owned();
        }
        let differing = Metric::ALL.into_iter().filter(|metric| self.differ_in(*metric));
        let labels: Vec<_> = differing.map(|metric| metric.label().to_lowercase()).collect();
        if labels.is_empty() {
            return "A and B cannot be told apart by these matches.".to_owned();
        }
        format!("A and B differ in: {}.", labels.join(", "))
    }
}

impl Add for PairedStats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            a: self.a + other.a,
            b: self.b + other.b,
            unlike: self.unlike + other.unlike,
            products: std::array::from_fn(|index| self.products[index] + other.products[index]),
        }
    }
}
