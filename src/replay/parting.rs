//! Where two recordings first differ. Their headers do not count, and no rules are asked.

use std::fmt;

use super::difference::{Difference, Moment, differences};
use super::{Edit, InputStream, Replay, timeline};
use crate::params::Params;
use crate::sim::{Input, Side, Tick};

/// How two replays, A and B, differ. It displays as one short line about [`Self::tick`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// The first tick at which anything differs.
    pub tick: Tick,
    /// The seed, the starting values or the edits.
    pub parameters: Option<FirstMismatch>,
    /// The players' inputs.
    pub inputs: Option<FirstMismatch>,
    /// The start, the checkpoints or the length. A change of parameters may show only here, later.
    pub results: Option<FirstMismatch>,
}

/// The first tick at which one part of two replays differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstMismatch {
    /// That tick.
    pub tick: Tick,
    /// All that differs there.
    pub mismatches: Vec<Mismatch>,
}

/// One value that two replays have differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Like `ball.speed`, `left` or `ball_y`.
    pub name: &'static str,
    /// Its value in A.
    pub a: String,
    /// Its value in B.
    pub b: String,
}

impl Mismatch {
    fn of<T: PartialEq + fmt::Display>(name: &'static str, a: &T, b: &T) -> Option<Self> {
        (a != b).then(|| Self { name, a: a.to_string(), b: b.to_string() })
    }
}

impl FirstMismatch {
    fn at(tick: Tick, mismatches: impl IntoIterator<Item = Mismatch>) -> Option<Self> {
        let mismatches: Vec<_> = mismatches.into_iter().collect();
        (!mismatches.is_empty()).then_some(Self { tick, mismatches })
    }
}

impl Parting {
    /// `parameters`, `inputs` and `results`, each under that name.
    pub fn parts(&self) -> [(&'static str, Option<&FirstMismatch>); 3] {
        [
            ("parameters", self.parameters.as_ref()),
            ("inputs", self.inputs.as_ref()),
            ("results", self.results.as_ref()),
        ]
    }
}

impl fmt::Display for Parting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (part, first) in self.parts() {
            if let Some(first) = first.filter(|first| first.tick == self.tick)
                && let [Mismatch { name, a, b }, rest @ ..] = &first.mismatches[..]
            {
                write!(f, "the {part} differ: {name} is {a} against {b}")?;
                return if rest.is_empty() {
                    Ok(())
                } else {
                    write!(f, ", and {} more", rest.len())
                };
            }
        }
        Ok(())
    }
}

impl Replay {
    /// Where this replay, as A, parts from `b`. `None` if they hold the same match.
    pub fn parting(&self, b: &Self) -> Option<Parting> {
        let (parameters, inputs, results) =
            (parameters(self, b), inputs(self, b), results(self, b));
        let firsts = [&parameters, &inputs, &results].into_iter().flatten();
        let tick = firsts.map(|first| first.tick).min()?;
        Some(Parting { tick, parameters, inputs, results })
    }
}

fn parameters(a: &Replay, b: &Replay) -> Option<FirstMismatch> {
    let mut params = [a, b].map(|replay| replay.tuning.initial().clone());
    let seed = Mismatch::of("seed", &a.seed, &b.seed);
    let mut first = FirstMismatch::at(0, seed.into_iter().chain(values(&params)));
    let mut edits = [a, b].map(|replay| replay.tuning.edits());
    while first.is_none() {
        let next = edits.iter().filter_map(|edits| edits.first()).map(|edit| edit.tick).min();
        let tick = next.filter(|tick| *tick < a.ticks().min(b.ticks()))?;
        for (params, edits) in params.iter_mut().zip(&mut edits) {
            let (due, later) = edits.split_at(edits.partition_point(|it: &Edit| it.tick <= tick));
            (*params, *edits) = (timeline::apply(params, due), later);
        }
        first = FirstMismatch::at(tick, values(&params));
    }
    first
}

fn values([a, b]: &[Params; 2]) -> impl Iterator<Item = Mismatch> {
    let changes = b.changes_from(a).into_iter();
    changes.filter_map(|(param, value)| Mismatch::of(param.name(), a.get(param), &value))
}

fn inputs(a: &Replay, b: &Replay) -> Option<FirstMismatch> {
    let firsts = Side::BOTH.map(|side| first_other_input(&a.inputs[side], &b.inputs[side]));
    let tick =
        firsts.into_iter().flatten().min().filter(|tick| *tick < a.ticks().min(b.ticks()))?;
    let mismatch = |side: Side| {
        let [a, b] = [a, b].map(|replay| input_text(replay.inputs[side].at(tick)));
        Mismatch::of(side.name(), &a, &b)
    };
    FirstMismatch::at(tick, Side::BOTH.into_iter().filter_map(mismatch))
}

fn first_other_input(a: &InputStream, b: &InputStream) -> Option<Tick> {
    let shared = a.changes().iter().zip(b.changes()).take_while(|(a, b)| a == b).count();
    [a, b].into_iter().filter_map(|stream| Some(stream.changes().get(shared)?.0)).min()
}

fn input_text(input: Input) -> String {
    match input {
        Input::To(y) => format!("To {y}"),
        Input::Glide { y, px_per_second } => format!("Glide to {y} at {px_per_second} px/s"),
        Input::Stay | Input::Up | Input::Down => format!("{input:?}"),
    }
}

fn results(a: &Replay, b: &Replay) -> Option<FirstMismatch> {
    if let Some(first) = fields((&[], a.opening().state()), (&[], b.opening().state())) {
        return Some(first);
    }
    let end = a.ticks().min(b.ticks());
    let rows = [a, b].map(|replay| replay.checkpoints_to(end));
    let shared = rows[0].iter().zip(rows[1]).take_while(|(a, b)| a == b).count();
    let next = rows.iter().filter_map(|rows| Some(rows.get(shared)?.state.tick)).min();
    if let Some(tick) = next {
        let moment = |replay: &Replay| match replay.checkpoints.get(shared) {
            Some(row) if row.state.tick == tick => (row.events.clone(), row.state),
            _ => (Vec::new(), *replay.seek(tick).state()),
        };
        let (a, b) = (moment(a), moment(b));
        return fields((&a.0, &a.1), (&b.0, &b.1));
    }
    FirstMismatch::at(end, Mismatch::of("ticks", &a.ticks(), &b.ticks()))
        .or_else(|| fields((&[], &a.end), (&[], &b.end)))
}

fn fields(a: Moment<'_>, b: Moment<'_>) -> Option<FirstMismatch> {
    let mismatch =
        |Difference { field, recorded, now }| Mismatch { name: field, a: recorded, b: now };
    FirstMismatch::at(a.1.tick, differences(a, b).into_iter().map(mismatch))
}
