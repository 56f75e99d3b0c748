use crate::sim::random::Stream;

/// Four random numbers from one draw of a stream.
#[derive(Clone, Copy)]
pub(super) struct Dice(u64);

impl Dice {
    #[inline(always)]
    pub fn roll(random: &mut Stream) -> Self {
        Self(random.bits())
    }

    /// Evenly from 0 up to 1.
    #[inline(always)]
    pub fn even(&mut self) -> f64 {
        f64::from(self.take()) * (1.0 / 65536.0)
    }

    /// From a bell curve around 0 with a deviation of 1: the sum of four even draws.
    #[inline(always)]
    pub fn bell(&mut self) -> f64 {
        let bits = self.take();
        let pairs = (bits & 0x0f0f) + (bits >> 4 & 0x0f0f);
        f64::from(i32::from((pairs & 0xff) + (pairs >> 8)) - 30) * (1.0 / 9.22)
    }

    #[inline(always)]
    fn take(&mut self) -> u16 {
        self.0 = self.0.rotate_right(16);
        self.0 as u16
    }
}
