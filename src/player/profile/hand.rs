//! One move of the hand, with a device's own inputs.

use super::dice::Dice;
use super::values::{TraitValues, court_scale};
use crate::params::{Device, Trait};
use crate::player::Observation;
use crate::sim::{Input, Length, PaddleRules, Tick};

/// The length of stroke that [`Trait::Stroke`] is given for.
const USUAL_STROKE_PX: f64 = 200.0;
/// A hand starts slowly, so it has gone almost nowhere after this share of a stroke.
const SLOW_START: f64 = 0.15;

/// A press of a key, or a stroke of the mouse.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub input: Input,
    /// When the input is given.
    pub start: Tick,
    /// When the key is let go, or the hand is still again.
    pub end: Tick,
}

impl Move {
    /// A move that is decided on at `tick`, and is meant to take the paddle `gap` down from `from`.
    #[inline(always)]
    pub fn toward(
        traits: &TraitValues,
        seen: &Observation<'_>,
        tick: Tick,
        from: f64,
        gap: f64,
        dice: &mut Dice,
    ) -> Self {
        let paddle = &seen.rules.paddles[seen.side];
        let slip = traits.share(Trait::Overshoot) + traits.share(Trait::Scatter) * dice.bell();
        let travel = gap * (1.0 + slip).max(0.1);
        let after = |ticks: f64| tick.saturating_add(ticks as Tick);
        match traits.device {
            Device::Keys => {
                let meant = press_for(paddle, travel.abs()).min(traits.ticks(Trait::LongestPress));
                let slip =
                    traits.ticks(Trait::LateRelease) + traits.ticks(Trait::Timing) * dice.bell();
                let held = (meant + slip).max(traits.ticks(Trait::ShortestPress)).max(1.0);
                let input = if gap < 0.0 { Input::Up } else { Input::Down };
                Self { input, start: tick, end: after(held + 0.5) }
            }
            Device::Mouse => {
                // The pointer jumps once, at the time that has the paddle keep up with a real stroke.
                let length = travel.abs() / (USUAL_STROKE_PX * court_scale(seen.rules));
                let stroke = traits.ticks(Trait::Stroke) * (0.4 + 0.6 * length.sqrt());
                let run = travel.abs() / paddle.speed.max(1) as f64;
                let delay = ((stroke - run) * 0.5).max(stroke * SLOW_START);
                let input = Input::To(seen.pixel((from + travel) as Length));
                Self { input, start: after(delay + 0.5), end: after(stroke + 0.5) }
            }
        }
    }
}

/// The ticks for which a key takes `paddle` over `distance`, with its slide to a stop.
#[inline(always)]
fn press_for(paddle: &PaddleRules, distance: f64) -> f64 {
    let speed = paddle.speed.max(1) as f64;
    let Some(weight) = paddle.weight else { return distance / speed };
    let (start, stop) = (speed / weight.acceleration as f64, speed / weight.braking as f64);
    let at_full_speed = distance / speed - (start + stop) * 0.5;
    if at_full_speed >= 0.0 {
        start + at_full_speed
    } else {
        start * (2.0 * distance / (speed * (start + stop))).sqrt()
    }
}
