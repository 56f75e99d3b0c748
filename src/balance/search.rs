//! Finds the value of one parameter at which a figure meets a target.
//!
//! It samples the whole range first, because a figure may rise and fall, and then halves the
//! crossing that is nearest to the present value.

use std::fmt;
use std::str::FromStr;

use super::axis::number;
use super::{BatchStats, Estimate, MatchBatch, Metric, PlanError, Progress};
use crate::format::text::excerpt;
use crate::params::{Param, Params, Range};

const SAMPLES: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub figure: Metric,
    pub value: f64,
}

impl Target {
    /// Reads a number. A rate is a fraction, or has a percent sign.
    pub fn parse(figure: Metric, text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (digits, one) = match text.strip_suffix('%').filter(|_| figure.is_rate()) {
            Some(digits) => (digits.trim_end(), 100.0),
            None => (text, 1.0),
        };
        let (most, allowed) = match figure.is_rate() {
            true => (1.0, "between 0% and 100%, or a fraction between 0 and 1"),
            false => (1e9, "a number from 0 up, like 8 or 7.5"),
        };
        let value = digits.parse::<f64>().ok().map(|number| number / one);
        let value = value.filter(|value| (0.0..=most).contains(value)).ok_or_else(|| {
            format!(
                "the target for {} is `{}`, but must be {allowed}",
                figure.name(),
                excerpt(text)
            )
        })?;
        Ok(Self { figure, value })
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

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub param: Param,
    pub target: Target,
    /// The least and the most to try.
    pub within: (f64, f64),
    pub base: Params,
    pub batch: MatchBatch,
    range: Range,
}

/// The value that came closest, with what it gave. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult {
    pub search: Search,
    /// `None` if no value that fits in the court gave the figure at all.
    pub closest: Option<(f64, BatchStats)>,
}

#[derive(Clone, Copy)]
struct Sample {
    value: f64,
    stats: BatchStats,
    estimate: Estimate,
}

impl Search {
    /// `within` is written `A..B`. Without it, the range is the playable one.
    pub fn new(
        (param, within): (Param, Option<&str>),
        target: Target,
        base: Params,
        batch: MatchBatch,
    ) -> Result<Self, PlanError> {
        let range = param.spec().range();
        let range = range.ok_or_else(|| format!("{param} is not a number; sweep it instead"))?;
        let present = base.get(param).as_number().unwrap_or(range.playable.0);
        let within = match within.map(|text| text.split_once("..")) {
            None => (range.playable.0.min(present), range.playable.1.max(present)),
            Some(None) => return Err("write the range like 300..900".to_owned().into()),
            Some(Some((from, to))) => {
                let (from, to) = (number(param, from)?, number(param, to)?);
                (from.min(to), from.max(to))
            }
        };
        Ok(Self { param, target, within, base, batch, range })
    }

    /// Whether `params` are those that it searches under, but for the one that it looks for.
    pub fn holds_for(&self, params: &Params) -> bool {
        params.changes_from(&self.base).iter().all(|(changed, _)| *changed == self.param)
    }

    /// `None` if it was cancelled.
    pub fn run(&self, progress: &Progress) -> Option<SearchResult> {
        let (low, high) = self.within;
        let present = self.base.get(self.param).as_number().unwrap_or(low);
        let along = |index| low + (high - low) * f64::from(index) / f64::from(SAMPLES - 1);
        let inner = (1..SAMPLES - 1).map(|index| self.snap(along(index), 1.0));
        let mut values: Vec<_> = inner.chain([low, high, present.clamp(low, high)]).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        let mut samples: Vec<_> = values.iter().filter_map(|v| self.sample(*v, progress)).collect();

        let from_present = |sample: &Sample| (sample.value - present).abs();
        let crosses = |pair: &&[Sample]| self.is_below(&pair[0]) != self.is_below(&pair[1]);
        let distance = |pair: &[Sample]| from_present(&pair[0]).min(from_present(&pair[1]));
        let crossings = samples.windows(2).filter(crosses);
        if let Some(&[from, to]) = crossings.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            let ends = self.narrow([from, to], progress);
            if ends.iter().any(|end| self.is_met(end)) {
                samples.clear();
            }
            samples.extend(ends);
        }
        let rank = |sample: &Sample| {
            let miss = (sample.estimate.value - self.target.value).abs();
            (!self.is_met(sample), miss.to_bits(), from_present(sample).to_bits())
        };
        let closest = samples.into_iter().min_by_key(rank).map(|it| (it.value, it.stats));
        (!progress.is_cancelled()).then(|| SearchResult { search: self.clone(), closest })
    }

    /// Halves the stretch between two samples that lie on either side of the target.
    fn narrow(&self, mut ends: [Sample; 2], progress: &Progress) -> [Sample; 2] {
        // A round value is the better answer, so finer ones are tried only if it misses.
        for finer in [1.0, 10.0, 100.0] {
            while let middle = self.snap((ends[0].value + ends[1].value) / 2.0, finer)
                && (ends[0].value < middle && middle < ends[1].value)
                && let Some(sample) = self.sample(middle, progress)
            {
                let replaced = usize::from(self.is_below(&sample) != self.is_below(&ends[0]));
                ends[replaced] = sample;
            }
            if self.range.whole || ends.iter().any(|end| self.is_met(end)) {
                break;
            }
        }
        ends
    }

    /// The nearest value in range on the slider's steps, or on steps `finer` times as fine.
    fn snap(&self, value: f64, finer: f64) -> f64 {
        let steps = self.range.steps_a_unit() * finer;
        ((value * steps).round() / steps).clamp(self.within.0, self.within.1)
    }

    fn is_below(&self, sample: &Sample) -> bool {
        sample.estimate.value < self.target.value
    }

    fn is_met(&self, sample: &Sample) -> bool {
        sample.estimate.allows(self.target.value)
    }

    fn sample(&self, value: f64, progress: &Progress) -> Option<Sample> {
        let stats = self.batch.run(&self.base.with_value(self.param, value).ok()?, progress)?;
        Some(Sample { value, stats, estimate: self.target.figure.of(&stats)? })
    }
}

impl SearchResult {
    /// The value at which the target lies within the figure's 95% interval, if there is one.
    pub fn found(&self) -> Option<f64> {
        let (Target { figure, value: wanted }, (value, stats)) =
            (self.search.target, self.closest?);
        figure.of(&stats)?.allows(wanted).then_some(value)
    }
}

impl fmt::Display for SearchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Search { param, target: Target { figure, value: wanted }, within: (low, high), .. } =
            self.search;
        let (label, wanted) = (figure.label().to_lowercase(), figure.show(wanted));
        if self.found().is_none() {
            write!(f, "No {param} from {low} to {high} gives {label} {wanted}. ")?;
        }
        let Some((value, stats)) = self.closest else {
            return f.write_str("No match got far enough to measure it.");
        };
        let lead = if self.found().is_none() { "The closest: " } else { "" };
        write!(f, "{lead}{param} = {value} gives {label} {}.", figure.with_interval(&stats))?;
        match stats.unfinished() {
            0 => Ok(()),
            unfinished => write!(f, " {unfinished} of {} matches were unfinished.", stats.matches),
        }
    }
}
