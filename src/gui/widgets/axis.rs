//! Choosing what to mark along an axis.

use crate::sim::Tick;

/// Those of `items`, which are in order of `tick`, that lie in `from..=to`: at most one for each of
/// `columns` equal stretches, found without visiting the rest.
pub fn thinned<T>(
    items: &[T],
    tick: impl Fn(&T) -> Tick,
    (from, to): (f64, f64),
    columns: f32,
) -> impl Iterator<Item = &T> {
    let stretch = ((to - from) / f64::from(columns.max(1.0))).max(1.0);
    let (mut rest, mut least) = (items, from);
    std::iter::from_fn(move || {
        rest = &rest[rest.partition_point(|item| f64::from(tick(item)) < least)..];
        let item = rest.first().filter(|item| f64::from(tick(item)) <= to)?;
        // Stretches are counted from tick 0, so the same items stay chosen as the view scrolls.
        least = (((f64::from(tick(item)) / stretch).floor() + 1.0) * stretch)
            .max(f64::from(tick(item)) + 0.5);
        Some(item)
    })
}

/// The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    let magnitude = libm::pow(10.0, libm::log10(rough).floor());
    let steps = [1.0, 2.0, 5.0, 10.0].map(|factor| factor * magnitude);
    steps.into_iter().find(|step| *step >= rough).unwrap_or(rough)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_sparse_items_and_bounds_dense_ones() {
        let sparse = [5, 300, 700, 2000];
        let kept: Vec<_> = thinned(&sparse, |t| *t, (100.0, 1000.0), 100.0).copied().collect();
        assert_eq!(kept, [300, 700]);
        let dense: Vec<Tick> = (0..1_000_000).collect();
        assert_eq!(thinned(&dense, |t| *t, (0.0, 1e6), 200.0).count(), 200);
    }
}
