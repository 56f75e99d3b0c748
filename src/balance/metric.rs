use std::str::FromStr;

use super::ratio::Ratio;
use super::stats::LEAST_EVIDENCE;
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

    /// Whether the unfinished matches have no part in it.
    pub(super) fn is_of_finished_matches(self) -> bool {
        matches!(self, Self::LeftWinRate | Self::MeanSeconds)
    }

    /// The sums that it is the quotient of.
    pub(super) fn ratio(self, stats: &BatchStats) -> Ratio {
        match self {
            Self::LeftWinRate => Ratio::of_trials(stats.left_wins, stats.finished()),
            Self::MeanRally => stats.rallies,
            Self::MeanSeconds => stats.lengths,
            Self::ReceiverWinRate => stats.won_by_receiver,
            Self::LeftServeRate => stats.served_to_left,
        }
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

    /// Whether it rests on too few points to be shown as a number, because the time limit cut off
    /// more rallies than ended.
    pub fn lacks_points(self, stats: &BatchStats) -> bool {
        let is_mostly_cut_off = stats.points() < stats.unfinished();
        match self {
            Self::LeftWinRate | Self::MeanSeconds => false,
            Self::MeanRally => is_mostly_cut_off,
            Self::ReceiverWinRate | Self::LeftServeRate => {
                is_mostly_cut_off && stats.points() < LEAST_EVIDENCE
            }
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

    /// The figure as [`Self::show`] has it, or a dash. Where it [lacks points](Self::lacks_points),
    /// only what is known, like `over 2480 returns`.
    pub fn brief(self, stats: &BatchStats) -> String {
        match self.of(stats) {
            None => "-".to_owned(),
            Some(estimate) if !self.lacks_points(stats) => self.show(estimate.value),
            Some(_) if self == Self::MeanRally => {
                format!("over {} {}", stats.least_mean_rally(), self.unit())
            }
            Some(_) => "too few points".to_owned(),
        }
    }

    /// Like `49.5% (46.4 to 52.6)`.
    pub fn with_interval(self, stats: &BatchStats) -> String {
        let estimate = self.of(stats).filter(|_| !self.lacks_points(stats));
        let interval = estimate.map(|Estimate { low, high, .. }| {
            if high.is_infinite() && stats.is_cut_short() && self == Self::MeanSeconds {
                return " (or far more)".to_owned();
            }
            if high.is_infinite() {
                return " (one match gives no interval)".to_owned();
            }
            let (low, high) = self.rounded_outward(low, high, 1);
            format!(" ({low:.1} to {high:.1})")
        });
        self.brief(stats) + &interval.unwrap_or_default()
    }

    /// A change of this figure, like `+1.5 returns`, or `-3.0% points` for a rate.
    pub fn show_change(self, change: f64) -> String {
        let (gap, unit) = if self.is_rate() { ("", "% points") } else { (" ", self.unit()) };
        format!("{}{gap}{unit}", self.signed(change))
    }

    /// [`Self::show_change`] without the unit.
    pub fn signed(self, change: f64) -> String {
        match self.in_unit(change) {
            change if change.abs() < 0.005 => "+0.0".to_owned(),
            in_unit => format!("{in_unit:+.0$}", self.decimals(change)),
        }
    }

    /// A change that would round to nothing gets a second decimal.
    fn decimals(self, change: f64) -> usize {
        if (0.005..0.095).contains(&self.in_unit(change).abs()) { 2 } else { 1 }
    }

    /// Like `+1.5 returns (+1.2 to +1.8)`, or a dash.
    pub fn change_with_interval(self, change: Option<Estimate>) -> String {
        let Some(Estimate { value, low, high }) = change else { return "-".to_owned() };
        let decimals = self.decimals(value);
        let (low, high) = self.rounded_outward(low, high, decimals);
        let interval = match (low.is_finite(), high.is_finite()) {
            (true, true) => format!("{low:+.decimals$} to {high:+.decimals$}"),
            (true, false) => format!("{low:+.decimals$} or more"),
            (false, true) => format!("{high:+.decimals$} or less"),
            (false, false) => "no interval".to_owned(),
        };
        format!("{} ({interval})", self.show_change(value))
    }

    /// In its unit, so that no interval is shown narrower than it is.
    fn rounded_outward(self, low: f64, high: f64, decimals: usize) -> (f64, f64) {
        let steps = libm::pow(10.0, decimals as f64);
        let [low, high] = [low, high].map(|end| self.in_unit(end) * steps);
        (low.floor() / steps + 0.0, high.ceil() / steps + 0.0)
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
