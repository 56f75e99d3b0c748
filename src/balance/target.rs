use std::fmt;
use std::str::FromStr;

use super::{Estimate, Metric};
use crate::format::text::excerpt;

/// These keep the logarithms of a residual finite at the ends of a figure's range.
const RATE_MARGIN: f64 = 0.02;
const MEAN_MARGIN: f64 = 0.25;

/// A figure, and the value that it should have. It displays like `mean rally 12.0 returns`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The figure.
    pub metric: Metric,
    /// A rate is a fraction.
    pub value: f64,
}

impl Target {
    /// Reads a number. A rate is a fraction, or has a percent sign.
    pub fn parse(metric: Metric, text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (digits, one) = match text.strip_suffix('%').filter(|_| metric.is_rate()) {
            Some(digits) => (digits.trim_end(), 100.0),
            None => (text, 1.0),
        };
        let (most, allowed) = if metric.is_rate() {
            (1.0, "between 0% and 100%, or a fraction between 0 and 1")
        } else {
            (1e9, "a number from 0 up, like 8 or 7.5")
        };
        let value = digits.parse::<f64>().ok().map(|number| number / one);
        let value = value.filter(|value| (0.0..=most).contains(value)).ok_or_else(|| {
            let (name, text) = (metric.name(), excerpt(text));
            format!("the target for {name} is `{text}`, but must be {allowed}")
        })?;
        Ok(Self { metric, value })
    }

    /// How far from the target a figure may be and still meet it.
    pub fn tolerance(self) -> f64 {
        match self.metric {
            // Near 0 or 1, three points would be the difference between seldom and never.
            Metric::LeftWinRate => (self.value.min(1.0 - self.value) / 5.0).clamp(0.01, 0.03),
            Metric::ReceiverWinRate | Metric::LeftServeRate => 0.015,
            Metric::MeanRally | Metric::MeanSeconds => (0.05 * self.value).max(0.05),
        }
    }

    /// Whether the whole interval is within the tolerance, which a wide one never is.
    pub fn is_met_by(self, estimate: Estimate) -> bool {
        self.value - estimate.low <= self.tolerance()
            && estimate.high - self.value <= self.tolerance()
    }

    /// Whether none of the interval is within the tolerance.
    pub(super) fn is_missed_by(self, estimate: Estimate) -> bool {
        estimate.low - self.value > self.tolerance()
            || self.value - estimate.high > self.tolerance()
    }

    pub(super) fn distance(self, estimate: Estimate) -> f64 {
        (estimate.value - self.value).abs()
    }

    /// How far above the target `value` lies, in tolerances. The scale is logarithmic for a mean and
    /// logistic for a rate, on which figures follow parameters more nearly in a straight line.
    pub(super) fn residual(self, value: f64) -> f64 {
        let scaled = |value: f64| {
            if self.metric.is_rate() {
                libm::log((value + RATE_MARGIN) / (1.0 - value + RATE_MARGIN))
            } else {
                libm::log(value + MEAN_MARGIN)
            }
        };
        // Toward the middle, where a rate has room.
        let is_high_rate = self.metric.is_rate() && self.value > 0.5;
        let edge = self.value + if is_high_rate { -self.tolerance() } else { self.tolerance() };
        (scaled(value) - scaled(self.value)) / (scaled(edge) - scaled(self.value)).abs()
    }
}

impl FromStr for Target {
    type Err = String;

    /// Reads `FIGURE=VALUE`.
    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        Self::parse(name.trim().parse()?, value)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.metric.label().to_lowercase(), self.metric.show(self.value))
    }
}
