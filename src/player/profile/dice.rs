use super::fixed::Fixed;
use crate::sim::random::Stream;

/// For each draw of 12 bits, the sum of its three fours, centred and scaled. A sweep between profiles
/// takes twenty of these for each return.
static BELL: [i16; 1 << 12] = {
    let (mut table, mut bits) = ([0; 1 << 12], 0);
    while bits < 1 << 12 {
        table[bits as usize] = (2 * ((bits & 15) + (bits >> 4 & 15) + (bits >> 8)) - 45) * 256;
        bits += 1;
    }
    table
};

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
        Fixed(BELL[self.take() as usize].into())
    }

    #[inline(always)]
    fn take(&mut self) -> i64 {
        let bits = self.0 & 0xfff;
        self.0 >>= 12;
        bits as i64
    }
}
