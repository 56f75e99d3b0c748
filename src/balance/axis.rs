use std::str::FromStr;

use super::PlanError;
use crate::format::text::excerpt;
use crate::params::{Param, Value};

/// The most cells that a grid may have, and so the most steps of one axis.
pub(super) const MAX_CELLS: usize = 100_000;

/// A parameter and the values to try for it, each of which it can take.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    param: Param,
    values: Vec<Value>,
}

impl Axis {
    /// Reads `300,450,600`, or `300..900:7` for seven even steps. Lists keep their brackets.
    pub fn parse(param: Param, text: &str) -> Result<Self, PlanError> {
        let values = match text.split_once("..") {
            Some((from, rest)) => even_steps(param, from, rest)?,
            None => listed(text).map(|item| param.parse(item)).collect::<Result<_, _>>()?,
        };
        Ok(Self { param, values })
    }

    /// The parameter that is varied.
    pub fn param(&self) -> Param {
        self.param
    }

    /// There is at least one.
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

impl FromStr for Axis {
    type Err = PlanError;

    /// Reads `NAME=VALUES`.
    fn from_str(text: &str) -> Result<Self, PlanError> {
        let (name, values) = text.split_once('=').unwrap_or((text, ""));
        Self::parse(name.trim().parse()?, values)
    }
}

fn listed(text: &str) -> impl Iterator<Item = &str> {
    let mut in_list = false;
    text.trim().trim_end_matches(',').split(move |c| {
        in_list = c == '[' || in_list && c != ']';
        c == ',' && !in_list
    })
}

fn even_steps(param: Param, from: &str, rest: &str) -> Result<Vec<Value>, PlanError> {
    let (to, steps) = rest.split_once(':').unwrap_or((rest, ""));
    let (from, to) = (number(param, from)?, number(param, to)?);
    let count = steps.trim().parse().ok().filter(|count| (2..=MAX_CELLS).contains(count));
    let count = count.ok_or_else(|| {
        let found = if steps.is_empty() { "missing".to_owned() } else { excerpt(steps) };
        format!(
            "the number of steps for {param} is {found}, but must be between 2 and {MAX_CELLS}, \
             like {from}..{to}:7"
        )
    })?;
    let step = |index: usize| {
        let exact = from + (to - from) * index as f64 / (count - 1) as f64;
        // So that 0..0.3:4 has 0.1 and not 0.09999999999999999, as --set would have it.
        let value = Value::Number((exact * 1e9).round() / 1e9);
        param.check(&value)?;
        Ok(value)
    };
    (0..count).map(step).collect()
}

/// One end of a range.
pub(super) fn number(param: Param, text: &str) -> Result<f64, PlanError> {
    let refusal = || format!("a range needs numbers, but {param} takes {}", param.spec().allowed());
    param.spec().range().ok_or_else(refusal)?;
    Ok(param.parse(text)?.as_number().ok_or_else(|| "a range cannot end at Auto".to_owned())?)
}
