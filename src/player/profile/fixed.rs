//! Fractions as integers. A sweep waits for each move to be worked out, and with these that takes
//! half as long as with floats.

const SHIFT: u32 = 12;

/// A number in steps of 1/4096.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fixed(pub i64);

impl Fixed {
    pub const ONE: Self = Self(1 << SHIFT);

    #[inline(always)]
    pub const fn new(value: f64) -> Self {
        Self((value * Self::ONE.0 as f64) as i64)
    }

    /// This many times `whole`, rounded down.
    #[inline(always)]
    pub fn of(self, whole: i64) -> i64 {
        (self.0 * whole) >> SHIFT
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self(self.of(other.0))
    }

    #[inline(always)]
    pub fn rounded(self) -> i64 {
        (self.0 + Self::ONE.0 / 2) >> SHIFT
    }
}

impl std::ops::Add for Fixed {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
