//! A heat map's colours and numbers.

use egui::Color32;

use crate::balance::{BatchStats, Metric};
use crate::gui::theme::{Palette, heat};
use crate::gui::widgets::round_step;

/// From a figure, in its unit, to a colour.
#[derive(Clone, Copy)]
pub struct Scale {
    pub metric: Metric,
    pub least: f64,
    pub most: f64,
    pub colours: [Color32; 3],
    missing: Color32,
}

impl Scale {
    pub fn new(metric: Metric, values: &[f64], palette: &Palette) -> Self {
        let (least, most, colours) = if metric.is_rate() {
            (0.0, 100.0, [palette.sides[1], palette.raised, palette.sides[0]])
        } else {
            let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().fold(f64::NAN, pick);
            (extreme(f64::min), extreme(f64::max), palette.length_scale)
        };
        Self { metric, least, most, colours, missing: palette.well }
    }

    /// Lengths are shaded by their ratios, or a few endless rallies would wash out the rest.
    fn stretched(&self, value: f64) -> f64 {
        if self.metric.is_rate() { value } else { libm::log1p(value) }
    }

    /// How far along the colours `value` lies.
    pub fn share(&self, value: f64) -> f64 {
        let [value, least, most] = [value, self.least, self.most].map(|it| self.stretched(it));
        (value - least) / (most - least).max(1e-9)
    }

    pub fn colour(&self, value: f64) -> Color32 {
        if value.is_nan() { self.missing } else { heat(self.colours, self.share(value)) }
    }

    /// Round figures for the colour bar, rising: even steps, or 1, 2, 5, 10 over a wide range.
    pub fn ticks(&self) -> Vec<f64> {
        let mut ticks = Vec::new();
        if self.most <= self.least {
            ticks.push(self.least);
        } else if self.metric.is_rate() || self.most < 10.0 * self.least.max(1.0) {
            let step = round_step((self.most - self.least) / 6.0);
            let first = (self.least / step).ceil();
            ticks.extend((0..=6).map(|index| (first + f64::from(index)) * step));
        } else {
            ticks.extend([0.0, 1.0]);
            while let Some(&last) = ticks.last().filter(|it| **it < self.most) {
                ticks.push(round_step(1.5 * last));
            }
        }
        ticks.retain(|it| (self.least..=self.most).contains(it));
        ticks
    }

    pub fn text(&self, value: f64) -> String {
        if value >= 1000.0 {
            return thousands(value);
        }
        format!("{value:.0$}", usize::from(value < 20.0 && !self.metric.is_rate()))
    }

    /// What a cell says. Rallies that seldom ended have only a least length.
    pub fn cell_text(&self, stats: &BatchStats) -> Option<String> {
        if self.metric == Metric::MeanRally && self.metric.lacks_points(stats) {
            let least = stats.least_mean_rally();
            return Some(if least < 1000 {
                format!("{least}+")
            } else {
                format!("{}k+", least / 1000)
            });
        }
        Some(self.text(figure(self.metric, stats)?))
    }
}

/// Like `2.5k` or `12k`.
pub fn thousands(value: f64) -> String {
    let rounded =
        if value < 10_000.0 { (value / 100.0).round() / 10.0 } else { (value / 1000.0).round() };
    format!("{rounded}k")
}

/// In its unit, if it is known well enough to be given a colour.
pub fn figure(metric: Metric, stats: &BatchStats) -> Option<f64> {
    let estimate = metric.of(stats).filter(|_| !metric.lacks_points(stats))?;
    Some(metric.in_unit(estimate.value))
}
