//! Randomness derived from a match's seed. Only a named generator's raw output is used, because
//! range sampling may change between releases of `rand`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Side;

/// One of a match's independent random sequences.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// For the serve that follows `points` points.
    pub fn for_serve(seed: u64, points: u64) -> Self {
        Self::numbered(seed, points.wrapping_add(2))
    }

    /// For the player of `side`.
    pub fn for_player(seed: u64, side: Side) -> Self {
        Self::numbered(seed, side as u64)
    }

    fn numbered(seed: u64, number: u64) -> Self {
        // Large and odd, so that neighbouring seeds share no stream.
        const STRIDE: u64 = 0xd134_2543_de82_ef95;
        let key = seed.wrapping_add(number.wrapping_mul(STRIDE));
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits() >> 32) * count as u128) >> 32) as usize
    }
}
