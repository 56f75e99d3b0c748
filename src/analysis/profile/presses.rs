//! What a player's key presses show without any search.

use super::evidence::Leg;
use crate::params::Trait;
use crate::player::TraitValues;
use crate::sim::units::to_seconds;
use crate::sim::{Input, Tick};

/// A way that takes this many ticks of a key is a long one.
const LONG_WAY: i64 = 30;
/// Fewer presses than this say too little.
const LEAST_PRESSES: usize = 10;

/// Sets the longest press, and gives the search a start for the pause and the shortest press.
pub(super) fn fit_presses(legs: &[Leg<'_>], traits: &mut TraitValues) {
    let (mut gaps, mut presses) = (Vec::new(), Vec::new());
    for (input, ticks) in legs.iter().filter(|leg| leg.is_incoming()).flat_map(held_inputs) {
        if input == Input::Stay {
            gaps.push(ticks);
        } else {
            presses.push(ticks);
        }
    }
    // Most gaps also hold a wait for a reason to move, and most presses are meant to be longer.
    for (which, ticks, share) in [
        (Trait::Pause, gaps, 0.25),
        (Trait::ShortestPress, presses, 0.125),
        (Trait::LongestPress, taps(legs), 0.5),
    ] {
        if let Some(ticks) = quantile(ticks, share) {
            traits.set(which, to_seconds(ticks) * 1000.0);
        }
    }
}

/// The longest press of each long way, if the player mostly taps along those.
fn taps(legs: &[Leg<'_>]) -> Vec<Tick> {
    let (mut tapped, mut held) = (Vec::new(), 0);
    for leg in legs {
        let (mut way, mut longest) = (0, 0);
        for (input, ticks) in held_inputs(leg).filter(|(input, _)| *input != Input::Stay) {
            way += if input == Input::Down { i64::from(ticks) } else { -i64::from(ticks) };
            longest = longest.max(ticks);
        }
        if way.abs() < LONG_WAY {
            continue;
        }
        if f64::from(longest) < 0.6 * way.abs() as f64 {
            tapped.push(longest);
        } else {
            held += 1;
        }
    }
    if tapped.len() > 2 * held { tapped } else { Vec::new() }
}

/// Each input that is given during `leg`, with the ticks for which it is held.
fn held_inputs<'a>(leg: &Leg<'a>) -> impl Iterator<Item = (Input, Tick)> + use<'a> {
    let (later, end) =
        (leg.replay.inputs[leg.side].changes_after(leg.start.tick), leg.end.state.tick);
    let within = later.windows(2).take_while(move |pair| pair[0].0 < end);
    within.map(|pair| (pair[0].1, pair[1].0 - pair[0].0))
}

fn quantile(mut ticks: Vec<Tick>, share: f64) -> Option<Tick> {
    ticks.sort_unstable();
    (ticks.len() >= LEAST_PRESSES).then(|| ticks[(ticks.len() as f64 * share) as usize])
}
