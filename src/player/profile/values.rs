use std::ops::Index;

use crate::params::{Device, Profile, Trait};
use crate::sim::{Rules, TICKS_PER_SECOND};

/// A profile whose traits need not be whole numbers, as they are not while it is being fitted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TraitValues {
    pub device: Device,
    values: [f64; Trait::ALL.len()],
}

impl TraitValues {
    pub fn of(profile: &Profile) -> Self {
        Self { device: profile.device(), values: Trait::ALL.map(|it| profile.get(it).into()) }
    }

    /// Gives a trait the nearest value to `value` that it can have.
    pub fn set(&mut self, which: Trait, value: f64) {
        let (low, high) = which.range().into_inner();
        self.values[which as usize] = value.clamp(low.into(), high.into());
    }

    /// The nearest profile.
    pub fn rounded(&self) -> Profile {
        let set =
            |profile: Profile, which| profile.with(which, self[which].round()).unwrap_or(profile);
        Trait::of(self.device).fold(Profile::usual(self.device), set)
    }

    /// A trait in milliseconds, as ticks.
    #[inline(always)]
    pub fn ticks(&self, which: Trait) -> f64 {
        self[which] * (f64::from(TICKS_PER_SECOND) / 1000.0)
    }

    /// A trait in percent, as a share of 1.
    #[inline(always)]
    pub fn share(&self, which: Trait) -> f64 {
        self[which] * 0.01
    }
}

impl Index<Trait> for TraitValues {
    type Output = f64;

    #[inline(always)]
    fn index(&self, which: Trait) -> &f64 {
        &self.values[which as usize]
    }
}

/// The length that one pixel of a trait stands for. A court is drawn to fit the window, so a
/// person's eye and hand are as good on a large one as on the default 800 by 600.
#[inline(always)]
pub(crate) fn court_scale(rules: &Rules) -> f64 {
    (rules.width as f64 * (1.0 / 800.0)).max(rules.height as f64 * (1.0 / 600.0))
}
