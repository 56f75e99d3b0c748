use super::fixed::Fixed;
use crate::sim::random::Stream;

/// Five random numbers from one draw of a stream.
pub(super) struct Dice(u64);

impl Dice {
    #[inline(always)]
    pub fn roll(random: &mut Stream) -> Self {
        Self(random.bits())
    }

    /// Evenly from 0 up to 1.
    #[inline(always)]
    pub fn even(&mut self) -> Fixed {
        Fixed(self.take())
    }

    /// From a bell curve around 0 with a deviation of 1: the sum of three even draws.
    #[inline(always)]
    pub fn bell(&mut self) -> Fixed {
        let bits = self.take();
        Fixed((2 * ((bits & 15) + (bits >> 4 & 15) + (bits >> 8)) - 45) * 256)
    }

    #[inline(always)]
    fn take(&mut self) -> i64 {
        let bits = self.0 & 0xfff;
        self.0 >>= 12;
        bits as i64
    }
}
