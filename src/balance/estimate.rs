/// The standard errors that hold 95% of a normal distribution.
pub(super) const Z: f64 = 1.96;

/// A measured figure, with the 95% interval for its long-run value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// What the matches gave. A rate is a fraction.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end. For the mean of one match it is infinite, since that shows no spread.
    pub high: f64,
}

impl Estimate {
    /// Whether `value` lies within the interval.
    pub fn allows(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub(super) fn half_width(&self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// This less `other`, where their errors have `correlation`. Each end is built from the ends of
    /// their own intervals (the method of variance estimates recovery), so it keeps their skew.
    pub(super) fn less(self, other: Self, correlation: f64) -> Self {
        let margin = |a: f64, b: f64| {
            if a.is_infinite() || b.is_infinite() {
                return f64::INFINITY;
            }
            (a * a + b * b - 2.0 * correlation * a * b).max(0.0).sqrt()
        };
        let value = self.value - other.value;
        Self {
            value,
            low: value - margin(self.value - self.low, other.high - other.value),
            high: value + margin(self.high - self.value, other.value - other.low),
        }
    }

    /// The same value, with each end `factor` times as far from it.
    pub(super) fn widened(self, factor: f64) -> Self {
        let [low, high] = [self.low, self.high].map(|end| self.value + (end - self.value) * factor);
        Self { low, high, ..self }
    }

    /// Wilson's interval for a `share` of independent `trials`. Without the continuity correction it
    /// holds a rate near 0 or 1 as little as 84% of the time.
    pub(super) fn wilson(share: f64, trials: f64) -> Self {
        let end = |sign: f64| {
            let corrected = (share + sign * 0.5 / trials).clamp(0.0, 1.0);
            let pull = Z * Z / trials;
            let spread = (pull * corrected * (1.0 - corrected) + pull * pull / 4.0).sqrt();
            ((corrected + pull / 2.0 + sign * spread) / (1.0 + pull)).clamp(0.0, 1.0)
        };
        Self { value: share, low: end(-1.0).min(share), high: end(1.0).max(share) }
    }
}
