//! What a profile says of a player's returns, beside what they did.

use std::ops::RangeInclusive;

use super::approach::Approach;
use super::evidence::{Evidence, Leg, Whose};
use super::fit::{LEAST_BALLS, MOST_BALLS, TooLittlePlay, fit_legs};
use crate::params::{Profile, Side};
use crate::player::TraitValues;
use crate::replay::Replay;

/// How often a profile plays each ball.
const RUNS: u64 = 40;
const BANDS: usize = 3;

/// For some balls, how many a player returned and how many a profile would.
#[derive(Clone, Debug, PartialEq)]
pub struct ReturnBand {
    /// The slowest and the fastest of them, as they set out.
    pub px_per_second: RangeInclusive<u32>,
    /// How many there were.
    pub balls: u32,
    /// The share that the player returned, from 0 to 1.
    pub actual: f64,
    /// The share that the profile returns, starting from where the player's paddle was.
    pub predicted: f64,
}

/// A profile's predictions of a player's returns, against what happened.
#[derive(Clone, Debug, PartialEq)]
pub struct ReturnCheck {
    /// Of all the balls.
    pub overall: ReturnBand,
    /// Of the slowest third of them, the middle one and the fastest.
    pub by_speed: Vec<ReturnBand>,
}

struct Prediction {
    px_per_second: u32,
    is_returned: bool,
    chance: f64,
}

impl ReturnCheck {
    /// Of `profile`, on the balls that a person played with its device. `None` if there are none.
    ///
    /// If it was fitted to these very replays, this is in-sample and flatters it.
    pub fn of(profile: &Profile, plays: &[(&Replay, Side)]) -> Option<Self> {
        let evidence = Evidence::gather(plays, Whose::People, Some(profile.device()));
        Self::summing(predict(profile, &evidence.legs))
    }

    /// Out of sample: every other ball is predicted by a profile that was fitted to the rest, and
    /// the rest by one fitted to those. It takes about as long as two fits.
    pub fn held_out(plays: &[(&Replay, Side)]) -> Result<Self, TooLittlePlay> {
        let evidence = Evidence::gather(plays, Whose::People, None);
        let (mut halves, mut balls) = ([Vec::new(), Vec::new()], 0);
        for leg in &evidence.legs {
            halves[balls as usize % 2].push(*leg);
            balls += u32::from(leg.is_incoming());
        }
        let too_little = TooLittlePlay { seconds: evidence.seconds(), balls };
        if balls < LEAST_BALLS {
            return Err(too_little);
        }
        let [first, second] = &halves;
        let mut predictions = predict(&fit_legs(evidence.device, first), second);
        predictions.extend(predict(&fit_legs(evidence.device, second), first));
        Self::summing(predictions).ok_or(too_little)
    }

    fn summing(mut predictions: Vec<Prediction>) -> Option<Self> {
        predictions.sort_by_key(|it| it.px_per_second);
        let overall = band(&predictions)?;
        let thirds = predictions.chunks(predictions.len().div_ceil(BANDS));
        Some(Self { overall, by_speed: thirds.filter_map(band).collect() })
    }
}

fn predict(profile: &Profile, legs: &[Leg<'_>]) -> Vec<Prediction> {
    let traits = TraitValues::of(profile);
    let balls: Vec<_> = legs.iter().copied().filter(Leg::is_incoming).collect();
    let predict = |(approach, index): (&Approach<'_>, u64)| {
        let players = approach.modelled(&traits, index * RUNS..(index + 1) * RUNS);
        let returns: u32 = players.map(|player| u32::from(approach.is_returned_by(player))).sum();
        Prediction {
            px_per_second: approach.leg.start.ball.px_per_second().round() as u32,
            is_returned: approach.leg.is_returned(),
            chance: f64::from(returns) / RUNS as f64,
        }
    };
    Approach::sample(&balls, MOST_BALLS).iter().zip(0..).map(predict).collect()
}

/// `predictions` are in order of speed.
fn band(predictions: &[Prediction]) -> Option<ReturnBand> {
    let count = predictions.len() as f64;
    Some(ReturnBand {
        px_per_second: predictions.first()?.px_per_second..=predictions.last()?.px_per_second,
        balls: predictions.len() as u32,
        actual: predictions.iter().filter(|it| it.is_returned).count() as f64 / count,
        predicted: predictions.iter().map(|it| it.chance).sum::<f64>() / count,
    })
}
