//! Random tunings, inputs and live edits, drawn from the parameter table with its extremes.

use ponglab::params::{
    Change, Colour, Device, Kind, ListOf, Param, Params, Profile, Range, Trait, Value,
};
use ponglab::sim::{Input, Inputs, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give more, or others.
pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1972);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn number(Range { min, max, playable, whole }: Range) -> impl Strategy<Value = Value> {
    let any =
        prop_oneof![1 => Just(min), 1 => Just(max), 1 => min..=max, 3 => playable.0..=playable.1];
    any.prop_map(move |number| Value::Number(if whole { number.round() } else { number }))
}

fn list(of: ListOf) -> impl Strategy<Value = Value> {
    // Angles come in quarter degrees, which can be reflected without rounding.
    let quarters = |most: i32| (-4 * most..=4 * most).prop_map(|q| f64::from(q) / 4.0);
    let item = match of {
        ListOf::ServeAngles => {
            let edges = select(&[0.0, 85.0, 95.0, 180.0, -85.0, 275.0, -360.0][..]);
            prop_oneof![edges, quarters(360).prop_filter("steep", move |a| of.holds(*a))].boxed()
        }
        ListOf::BounceAngles => prop_oneof![select(&[-85.0, 0.0, 85.0][..]), quarters(85)].boxed(),
        ListOf::ReturnNumbers => (1..=12).prop_map(f64::from).boxed(),
    };
    prop_oneof![15 => vec(item.clone(), 1..=8), 1 => vec(item, 64)].prop_map(Value::from)
}

/// At 0 each of these leaves the simulation on a path of its own, so half of the draws are 0.
const OFF_AT_ZERO: [Param; 7] = [
    Param::BallGravity,
    Param::BallCurve,
    Param::PaddleAccelTime,
    Param::PaddleStopTime,
    Param::PaddleCatchUp,
    Param::LeftHeadStart,
    Param::RightHeadStart,
];

fn change_of(param: Param) -> BoxedStrategy<Change> {
    let value = match param.spec().kind {
        Kind::Number(range) if OFF_AT_ZERO.contains(&param) => {
            prop_oneof![Just(Value::Number(0.0)), number(range)].boxed()
        }
        Kind::Number(range) => number(range).boxed(),
        Kind::NumberOrAuto(range) => prop_oneof![Just(Value::Auto), number(range)].boxed(),
        Kind::Flag => any::<bool>().prop_map(Value::Flag).boxed(),
        Kind::Choice(names) => select(names).prop_map(Value::Choice).boxed(),
        Kind::List(of) => list(of).boxed(),
        Kind::Colour => any::<[u8; 3]>().prop_map(|rgb| Value::Colour(Colour(rgb))).boxed(),
    };
    value.prop_map(move |value| (param, value)).boxed()
}

pub fn change() -> impl Strategy<Value = Change> {
    proptest::strategy::Union::new(Param::ALL.iter().copied().map(change_of))
}

/// `params` with as many of `changes` as fit in the court. Too tall a paddle fills it.
pub fn fitted(params: &Params, changes: &[Change]) -> Params {
    changes.iter().fold(params.clone(), |params, change| {
        let tallest = (Param::PaddleHeight, params.get(Param::CourtHeight).clone());
        params.with([change]).unwrap_or_else(|_| match change.0 {
            Param::PaddleHeight => params.with([&tallest]).unwrap(),
            _ => params,
        })
    })
}

pub fn params() -> impl Strategy<Value = Params> {
    let changes: Vec<_> = Param::ALL.iter().copied().map(change_of).collect();
    changes.prop_map(|changes| fitted(&Params::default(), &changes))
}

pub fn input() -> impl Strategy<Value = Input> {
    let any = || prop_oneof![6 => 0..700_u16, 2 => 0..3100_u16, 1 => Just(u16::MAX)];
    prop_oneof![
        select(&[Input::Stay, Input::Up, Input::Down][..]),
        any().prop_map(Input::To),
        (any(), any()).prop_map(|(y, px_per_second)| Input::Glide { y, px_per_second }),
    ]
}

/// A live edit, if any, and then inputs that are held for some ticks.
#[derive(Clone, Debug)]
pub struct Step {
    pub edit: Vec<Change>,
    pub inputs: Inputs,
    pub ticks: Tick,
}

pub fn steps(most: usize) -> impl Strategy<Value = Vec<Step>> {
    let edit = prop_oneof![Just(Vec::new()), vec(change(), 1..6)];
    let ticks = prop_oneof![1..4_u32, 1..60_u32, 1..900_u32];
    let step = (edit, [input(), input()], ticks);
    vec(step.prop_map(|(edit, inputs, ticks)| Step { edit, inputs, ticks }), 1..=most)
}

/// A whole match, given as data.
#[derive(Clone, Debug)]
pub struct Script {
    pub params: Params,
    pub seed: u64,
    pub steps: Vec<Step>,
}

pub fn script() -> BoxedStrategy<Script> {
    let parts = (params(), any::<u64>(), steps(24));
    parts.prop_map(|(params, seed, steps)| Script { params, seed, steps }).boxed()
}

/// Each trait is as often usual or at one of its limits as anywhere between.
pub fn profile() -> impl Strategy<Value = Profile> {
    let of_device = |device| {
        let value = |which: Trait| {
            let (low, high) = which.range().into_inner();
            (Just(which), prop_oneof![Just(which.usual()), Just(low), Just(high), low..=high])
        };
        let set =
            |profile: Profile, (which, value): (_, i16)| profile.with(which, value.into()).unwrap();
        let values: Vec<_> = Trait::of(device).map(value).collect();
        values.prop_map(move |values| values.into_iter().fold(Profile::usual(device), set))
    };
    prop_oneof![of_device(Device::Keys), of_device(Device::Mouse)]
}
