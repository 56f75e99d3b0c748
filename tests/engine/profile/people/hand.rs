//! Ways to bring a paddle to a target. Units are px and seconds.

use ponglab::params::Device;
use ponglab::sim::Input;

use super::noise::{Noise, STEP};

#[derive(Clone, Copy)]
pub enum Hand {
    /// Holds a key until the paddle looks near enough, and lets go about `late` after that.
    Hold { near: f64, late: f64, rest: f64 },
    /// Taps in a rhythm, and never holds a key.
    Tap { near: f64, press: f64, rest: f64 },
    /// Works out how long to hold a key, and does not look meanwhile.
    Time { near: f64, spread: f64, briefest: f64, rest: f64 },
    /// A pointer on a spring, which trembles.
    Spring { hertz: f64, damping: f64, tremor: f64 },
    /// Smooth strokes that fall short, and take longer the further they go.
    Flick { near: f64, seconds_a_bit: f64, spread: f64, rest: f64 },
    /// Draws the pointer along, faster the further off it is, up to a limit.
    Drag { seconds: f64, fastest: f64 },
}

pub struct Paddle {
    pub y: f64,
    pub half_height: f64,
    pub speed: f64,
}

/// What a hand is in the middle of.
#[derive(Default)]
pub struct Motion {
    key: Input,
    /// The seconds left of a press or a stroke, and then of the rest after it.
    busy: f64,
    resting: f64,
    is_letting_go: bool,
    pointer: Option<f64>,
    velocity: f64,
    tremor: f64,
    stroke_from: f64,
    stroke_length: f64,
    stroke_seconds: f64,
}

impl Hand {
    pub fn device(self) -> Device {
        match self {
            Self::Hold { .. } | Self::Tap { .. } | Self::Time { .. } => Device::Keys,
            Self::Spring { .. } | Self::Flick { .. } | Self::Drag { .. } => Device::Mouse,
        }
    }

    pub fn step(self, target: f64, paddle: &Paddle, now: &mut Motion, noise: &mut Noise) -> Input {
        let gap = target - paddle.y;
        let is_beyond = |near: f64| gap.abs() > near * paddle.half_height;
        let pointer = now.pointer.unwrap_or(paddle.y);
        now.busy -= STEP;
        now.resting -= STEP;
        match self {
            Self::Hold { near, late, rest } => {
                if now.key == Input::Stay && now.resting <= 0.0 && is_beyond(near) {
                    now.press(gap, f64::INFINITY, 0.0);
                    now.is_letting_go = false;
                } else if now.key != Input::Stay && !now.is_letting_go {
                    let ahead = if now.key == Input::Down { gap } else { -gap };
                    if ahead < near * paddle.half_height + 0.5 * late * paddle.speed {
                        now.busy = late * noise.factor(0.35);
                        now.resting = now.busy + rest * noise.factor(0.25);
                        now.is_letting_go = true;
                    }
                }
                now.held_key()
            }
            Self::Tap { near, press, rest } => {
                if now.resting <= 0.0 && is_beyond(near) {
                    let press = if is_beyond(2.5) { 2.0 * press } else { press };
                    now.press(gap, press * noise.factor(0.25), rest * noise.factor(0.2));
                }
                now.held_key()
            }
            Self::Time { near, spread, briefest, rest } => {
                if now.resting <= 0.0 && is_beyond(near) {
                    let meant = (gap.abs() / paddle.speed).max(briefest);
                    now.press(gap, meant * noise.factor(spread), rest * noise.factor(0.3));
                }
                now.held_key()
            }
            Self::Spring { hertz, damping, tremor } => {
                let rate = std::f64::consts::TAU * hertz;
                now.tremor = noise.drift(now.tremor, 0.3);
                let pull = rate * rate * (target + tremor * now.tremor - pointer);
                now.velocity += (pull - 2.0 * damping * rate * now.velocity) * STEP;
                now.point(pointer + now.velocity * STEP)
            }
            Self::Flick { near, seconds_a_bit, spread, rest } => {
                let gap = target - pointer;
                if now.resting <= 0.0 && gap.abs() > near {
                    now.stroke_from = pointer;
                    now.stroke_length = gap * 0.92 * noise.factor(spread);
                    now.stroke_seconds = 0.08 + seconds_a_bit * libm::log2(1.0 + gap.abs() / 30.0);
                    (now.busy, now.resting) = (now.stroke_seconds, now.stroke_seconds + rest);
                }
                if now.busy <= -STEP / 2.0 {
                    return now.point(pointer);
                }
                let done = (1.0 - (now.busy - STEP) / now.stroke_seconds).min(1.0);
                now.point(now.stroke_from + now.stroke_length * done * done * (3.0 - 2.0 * done))
            }
            Self::Drag { seconds, fastest } => {
                let speed = ((target - pointer) / seconds).clamp(-fastest, fastest);
                now.point(pointer + speed * STEP * noise.factor(0.3))
            }
        }
    }
}

impl Motion {
    fn press(&mut self, gap: f64, seconds: f64, rest: f64) {
        self.key = if gap < 0.0 { Input::Up } else { Input::Down };
        (self.busy, self.resting) = (seconds.max(STEP), seconds + rest);
    }

    fn held_key(&mut self) -> Input {
        if self.busy < STEP / 2.0 {
            self.key = Input::Stay;
        }
        self.key
    }

    fn point(&mut self, y: f64) -> Input {
        self.pointer = Some(y);
        Input::To(y.round() as u16)
    }
}
