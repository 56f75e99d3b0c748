use ponglab::sim::Side;
use ponglab::sim::random::Stream;

/// Seconds between two steps of a person.
pub const STEP: f64 = 1.0 / 60.0;

pub struct Noise(Stream);

impl Noise {
    pub fn new(seed: u64, side: Side) -> Self {
        Self(Stream::for_player(!seed, side))
    }

    /// Between 0 and 1.
    pub fn even(&mut self) -> f64 {
        ((self.0.bits() >> 11) as f64 + 0.5) / (1_u64 << 53) as f64
    }

    pub fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(self.even())).sqrt() * libm::cos(std::f64::consts::TAU * self.even())
    }

    /// A factor around 1, which varies by about `spread`.
    pub fn factor(&mut self, spread: f64) -> f64 {
        libm::exp(spread * self.normal())
    }

    /// The next step of a normal value that forgets its past over `seconds`.
    pub fn drift(&mut self, value: f64, seconds: f64) -> f64 {
        let kept = 1.0 - STEP / seconds;
        kept * value + (1.0 - kept * kept).sqrt() * self.normal()
    }
}
