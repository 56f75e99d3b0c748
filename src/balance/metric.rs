//! The figures that a stats gives, each with its 95% interval.

use std::str::FromStr;

use super::BatchStats;
use super::stats::Sums;
use crate::format::text::unknown;
use crate::sim::TICKS_PER_SECOND;

/// The standard errors that hold 95% of a normal distribution.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Of the finished matches.
    LeftWinRate,
    /// The returns of all matches, divided by their points.
    MeanRally,
    /// Of the finished matches.
    MeanSeconds,
    /// The share of points that go to the side that was served to.
    ReceiverWinRate,
    /// The share of serves that go to the left.
    LeftServeRate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays honest near 0 and 1.
    fn of_share(hits: u64, tries: u64) -> Option<Self> {
        let (value, n) = (hits as f64 / tries as f64, tries as f64);
        let middle = value + Z * Z / (2.0 * n);
        let spread = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        let end = |sign: f64| (middle + sign * spread) / (1.0 + Z * Z / n);
        let (low, high) = (end(-1.0).max(0.0).min(value), end(1.0).min(1.0).max(value));
        (tries > 0).then_some(Self { value, low, high })
    }

    fn of_mean(sums: Sums, unit: f64) -> Option<Self> {
        let n = sums.count as f64;
        let mean = sums.total as f64 / n;
        let variance = (sums.squares as f64 - n * mean * mean).max(0.0) / (n - 1.0).max(1.0);
        let (value, spread) = (mean / unit, Z * (variance / n).sqrt() / unit);
        (sums.count > 0).then_some(Self {
            value,
            low: (value - spread).max(0.0),
            high: value + spread,
        })
    }

    pub fn allows(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

impl Metric {
    pub const ALL: [Self; 5] = [
        Self::LeftWinRate,
        Self::MeanRally,
        Self::MeanSeconds,
        Self::ReceiverWinRate,
        Self::LeftServeRate,
    ];

    /// As arguments and CSV have it.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    pub fn label(self) -> &'static str {
        self.words()[1]
    }

    pub fn unit(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::LeftWinRate => ["left_win_rate", "Left wins", "%"],
            Self::MeanRally => ["mean_rally", "Mean rally", "returns"],
            Self::MeanSeconds => ["mean_seconds", "Match length", "s"],
            Self::ReceiverWinRate => ["receiver_win_rate", "Receiver scores", "%"],
            Self::LeftServeRate => ["left_serve_rate", "Serves to left", "%"],
        }
    }

    /// Whether it is a fraction, of which a half is even.
    pub fn is_rate(self) -> bool {
        self.unit() == "%"
    }

    /// `None` if there was nothing to measure it on.
    pub fn of(self, stats: &BatchStats) -> Option<Estimate> {
        match self {
            Self::LeftWinRate => Estimate::of_share(stats.left_wins, stats.finished()),
            Self::MeanRally => Estimate::of_mean(stats.rallies, 1.0),
            Self::MeanSeconds => Estimate::of_mean(stats.lengths, TICKS_PER_SECOND.into()),
            Self::ReceiverWinRate => Estimate::of_share(stats.won_by_receiver, stats.points()),
            Self::LeftServeRate => Estimate::of_share(stats.served_to_left, stats.points()),
        }
    }

    /// `value` in this figure's unit, which for a rate is percent.
    pub fn in_unit(self, value: f64) -> f64 {
        if self.is_rate() { value * 100.0 } else { value }
    }

    /// Like `49.5%` or `8.3 returns`.
    pub fn show(self, value: f64) -> String {
        let gap = if self.is_rate() { "" } else { " " };
        format!("{:.1}{gap}{}", self.in_unit(value), self.unit())
    }

    /// The figure as [`Self::show`] has it, or a dash.
    pub fn brief(self, stats: &BatchStats) -> String {
        self.of(stats).map_or_else(|| "-".to_owned(), |estimate| self.show(estimate.value))
    }

    /// Like `49.5% (46.4 to 52.6)`.
    pub fn with_interval(self, stats: &BatchStats) -> String {
        let interval = self.of(stats).map(|Estimate { low, high, .. }| {
            format!(" ({:.1} to {:.1})", self.in_unit(low), self.in_unit(high))
        });
        self.brief(stats) + &interval.unwrap_or_default()
    }
}

impl FromStr for Metric {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let refusal = || unknown("figure", name, &Self::ALL.map(Self::name));
        Self::ALL.into_iter().find(|figure| figure.name() == name).ok_or_else(refusal)
    }
}
