use std::str::FromStr;

use super::{BatchStats, Estimate};
use crate::format::text::unknown;
use crate::sim::TICKS_PER_SECOND;

/// A figure of the finished matches is gone by if at most one match in this many is left out.
const UNFINISHED_ONE_IN: u64 = 10;

/// A figure that many matches give.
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

impl Metric {
    /// In the order that tables show them.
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

    /// As a heading has it.
    pub fn label(self) -> &'static str {
        self.words()[1]
    }

    /// What it is shown in: `%`, `returns` or `s`.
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
            Self::LeftWinRate => {
                let rate =
                    |wins: u64, of: u64| Estimate::wilson(wins as f64 / of as f64, of as f64);
                let mut wins =
                    (stats.finished() > 0).then(|| rate(stats.left_wins, stats.finished()))?;
                if stats.is_cut_short() {
                    // Those that finish early are no fair sample, and the rest could go either way.
                    wins.low = rate(stats.left_wins, stats.matches).low;
                    wins.high = rate(stats.left_wins + stats.unfinished(), stats.matches).high;
                }
                Some(wins)
            }
            Self::MeanRally => stats.rallies.mean(),
            Self::MeanSeconds => {
                let Estimate { value, low, high } = stats.lengths.mean()?;
                let [value, low, high] =
                    [value, low, high].map(|it| it / f64::from(TICKS_PER_SECOND));
                Some(Estimate {
                    value,
                    low,
                    high: if stats.is_cut_short() { f64::INFINITY } else { high },
                })
            }
            Self::ReceiverWinRate => stats.won_by_receiver.share(),
            Self::LeftServeRate => stats.served_to_left.share(),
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
            if high.is_infinite() && stats.is_cut_short() && self == Self::MeanSeconds {
                return " (or far more)".to_owned();
            }
            if high.is_infinite() {
                return " (one match gives no interval)".to_owned();
            }
            // Rounded outward, so that no interval is shown narrower than it is.
            let [low, high] = [low, high].map(|end| self.in_unit(end) * 10.0);
            format!(" ({:.1} to {:.1})", low.floor() / 10.0, high.ceil() / 10.0)
        });
        self.brief(stats) + &interval.unwrap_or_default()
    }
}

impl FromStr for Metric {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let refusal = || unknown("figure", name, &Self::ALL.map(Self::name));
        Self::ALL.into_iter().find(|metric| metric.name() == name).ok_or_else(refusal)
    }
}

impl BatchStats {
    /// Whether too many matches are unfinished for the finished ones to speak for all.
    pub fn is_cut_short(&self) -> bool {
        self.unfinished().saturating_mul(UNFINISHED_ONE_IN) > self.matches
    }
}
