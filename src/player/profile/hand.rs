//! One move of the hand, with a device's own inputs.

use std::hint::select_unpredictable;

use super::dice::Dice;
use super::fixed::Fixed;
use super::values::{TraitValues, court_scale};
use crate::params::{Device, Trait};
use crate::sim::units::PIXEL;
use crate::sim::{Input, Length, PaddleRules, Rules, Side, Speed, Tick};

/// The length of stroke that [`Trait::Stroke`] is given for, and the share of its time that even
/// the shortest takes.
const USUAL_STROKE_PX: f64 = 200.0;
const SHORTEST_STROKE: f64 = 0.55;
/// A hand starts slowly, so it has gone almost nowhere after this share of a stroke.
const SLOW_START: Fixed = Fixed::new(0.15);
/// The deviation of a tap's length, as a share of it.
const TAP_SPREAD: Fixed = Fixed::new(0.2);
/// By then any paddle has come to rest.
const AT_REST: Tick = 1 << 20;
/// Times for each unit of length are kept this many bits finer than a [`Fixed`].
const FINER: u32 = 20;

/// An [`Input`] as one number. An enum is written in pieces and read back whole, which stalls a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PackedInput(i32);

impl PackedInput {
    /// -1 and 1 are the keys, and the pointer's heights follow.
    pub const STAY: Self = Self(0);
    const FIRST_HEIGHT: i32 = 2;

    #[inline(always)]
    pub fn unpacked(self) -> Input {
        if self.0 >= Self::FIRST_HEIGHT {
            return Input::To((self.0 - Self::FIRST_HEIGHT) as u16);
        }
        let key = select_unpredictable(self.0 < 0, Input::Up, Input::Down);
        select_unpredictable(self.0 == 0, Input::Stay, key)
    }
}

/// A press of a key, or a stroke of the mouse.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub input: PackedInput,
    /// When it is decided on.
    pub look: i64,
    /// When the input is given.
    pub start: i64,
    /// When the key is let go, or the hand is still again.
    pub end: i64,
}

/// The traits of the hand, for one paddle. Times are in ticks.
#[derive(Clone, Debug)]
pub(super) struct Hand {
    pub device: Device,
    pub paddle: PaddleRules,
    gain: Fixed,
    scatter: Fixed,
    timing: Fixed,
    late_release: Fixed,
    shortest_press: Fixed,
    longest_press: Fixed,
    shortest_stroke: Fixed,
    /// For each unit of length: what it adds to a stroke, and what it takes the paddle.
    stroke_pace: i64,
    paddle_pace: i64,
}

impl Hand {
    pub fn new(traits: &TraitValues, rules: &Rules, side: Side) -> Self {
        let (paddle, stroke) = (rules.paddles[side], traits.ticks(Trait::Stroke));
        let ticks = |which| Fixed::new(traits.ticks(which));
        let pace = |ticks: f64, length: f64| Fixed::new(ticks / length * f64::from(1 << FINER)).0;
        Self {
            device: traits.device,
            paddle,
            gain: Fixed::new(1.0 + traits.share(Trait::Overshoot)),
            scatter: Fixed::new(traits.share(Trait::Scatter)),
            timing: ticks(Trait::Timing),
            late_release: ticks(Trait::LateRelease),
            shortest_press: ticks(Trait::ShortestPress),
            longest_press: ticks(Trait::LongestPress),
            shortest_stroke: Fixed::new(stroke * SHORTEST_STROKE),
            stroke_pace: pace(
                stroke * (1.0 - SHORTEST_STROKE),
                USUAL_STROKE_PX * court_scale(rules),
            ),
            paddle_pace: pace(1.0, paddle.speed.max(1) as f64),
        }
    }

    /// How long a move over `distance` takes, if the hand makes no slip.
    #[inline(always)]
    pub fn usual_ticks(&self, distance: Length) -> Fixed {
        match self.device {
            Device::Keys => self.press_for(distance).min(self.longest_press),
            Device::Mouse => self.stroke_for(distance),
        }
    }

    /// A move that is decided on at `tick`, and is meant to take the paddle `gap` down from `from`.
    #[inline(always)]
    pub fn make_move(&self, tick: i64, from: Length, gap: Length, dice: &mut Dice) -> Move {
        let gain = (self.gain + self.scatter.times(dice.bell())).max(Fixed::new(0.1));
        let distance = gain.of(gap.abs());
        match self.device {
            Device::Keys => {
                let slip = self.late_release + self.timing.times(dice.bell());
                let tap = Fixed::ONE + TAP_SPREAD.times(dice.bell());
                let held = (self.press_for(distance) + slip).min(self.longest_press.times(tap));
                let held = held.max(self.shortest_press.times(tap)).rounded().max(1);
                let input = PackedInput(if gap < 0 { -1 } else { 1 });
                Move { input, look: tick, start: tick, end: tick + held }
            }
            Device::Mouse => {
                // The pointer jumps once, at the time that has the paddle keep up with a real stroke.
                let stroke = self.stroke_for(distance);
                let spare = Fixed((stroke.0 - self.run_for(distance).0) / 2);
                let delay = spare.max(SLOW_START.times(stroke));
                let y = self.paddle.span.clamp(from + distance * gap.signum());
                let input = PackedInput(
                    ((y + PIXEL / 2) as u32 / PIXEL as u32) as i32 + PackedInput::FIRST_HEIGHT,
                );
                Move {
                    input,
                    look: tick,
                    start: tick + delay.rounded(),
                    end: tick + stroke.rounded(),
                }
            }
        }
    }

    /// Where a paddle at `y` that moves at `speed` comes to rest, if `input` is given now. A key is
    /// let go after `ticks`.
    #[inline(always)]
    pub fn landing(&self, y: Length, speed: Speed, packed: PackedInput, ticks: i64) -> Length {
        let (paddle, input) = (&self.paddle, packed.unpacked());
        if let Input::To(pointer) = input {
            return paddle.span.clamp(Length::from(pointer) * PIXEL);
        }
        if paddle.weight.is_some() {
            return self.heavy_landing(y, speed, input, ticks as Tick);
        }
        paddle.span.clamp(y + paddle.speed * ticks * i64::from(packed.0))
    }

    #[inline(never)]
    fn heavy_landing(&self, mut y: Length, mut speed: Speed, input: Input, ticks: Tick) -> Length {
        if ticks > 0 {
            let after = |ticks| self.paddle.height_after(y, speed, input, ticks);
            let released = after(ticks);
            (y, speed) = (released, released - after(ticks - 1));
        }
        self.paddle.height_after(y, speed, Input::Stay, AT_REST)
    }

    #[inline(always)]
    fn stroke_for(&self, distance: Length) -> Fixed {
        self.shortest_stroke + Fixed((distance * self.stroke_pace) >> FINER)
    }

    /// The time that `distance` takes at the paddle's full speed.
    #[inline(always)]
    fn run_for(&self, distance: Length) -> Fixed {
        Fixed((distance * self.paddle_pace) >> FINER)
    }

    /// How long a key must be held to take the paddle over `distance`, with its slide to a stop.
    #[inline(always)]
    fn press_for(&self, distance: Length) -> Fixed {
        let Some(weight) = self.paddle.weight else { return self.run_for(distance) };
        let speed = self.paddle.speed.max(1) as f64;
        let (start, stop) = (speed / weight.acceleration as f64, speed / weight.braking as f64);
        let (run, ramps) = (distance as f64 / speed, (start + stop) * 0.5);
        Fixed::new(if run >= ramps { start + run - ramps } else { start * (run / ramps).sqrt() })
    }
}
