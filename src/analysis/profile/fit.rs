use super::approach::Approach;
use super::evidence::{Evidence, Leg, Whose};
use super::habits::fit_habits;
use super::presses::fit_presses;
use super::search::search;
use crate::params::{Basis, Device, NamedProfile, Profile, Side};
use crate::player::TraitValues;
use crate::replay::Replay;

/// A fit needs this many balls to have come to the player. One match usually has them.
pub const LEAST_BALLS: u32 = 20;
/// Of more balls than this, an even sample is used, which bounds a fit's time.
pub(super) const MOST_BALLS: usize = 1500;

/// A profile that was fitted to replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// The device and the traits.
    pub profile: Profile,
    /// The game time that counted.
    pub seconds: u32,
    /// The balls that came to the player in that time.
    pub balls: u32,
    /// The balls that were left out because they were played with the other device.
    pub other_device_balls: u32,
}

impl Fit {
    /// How much play it rests on.
    pub fn basis(&self) -> Basis {
        Basis::Play { seconds: self.seconds, balls: self.balls }
    }

    /// The profile as a file has it.
    pub fn named(&self, name: impl Into<String>) -> NamedProfile {
        NamedProfile { name: name.into(), rests_on: self.basis(), profile: self.profile }
    }
}

/// There is not enough play to fit a profile to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "too little play for a profile: only {}, and it takes {LEAST_BALLS} balls, which is \
     about one match",
    Basis::Play { seconds: *.seconds, balls: *.balls }
)]
pub struct TooLittlePlay {
    /// The game time that counted.
    pub seconds: u32,
    /// The balls that came to the player in that time, of the [`LEAST_BALLS`] that are needed.
    pub balls: u32,
}

/// Fits a profile to the person who played these sides of these replays, under any tunings. It runs
/// on the calling thread, and the same play always gives the same profile.
///
/// What does not show how they play is left out: stretches that a computer played, the copied start
/// of a branch, a what-if, slow motion, a ball during which the rules were changed, a game left
/// running, and play that is given twice. If they used both devices, only the one with which they
/// played more balls counts.
pub fn fit_profile(plays: &[(&Replay, Side)]) -> Result<Fit, TooLittlePlay> {
    fit(&Evidence::gather(plays, Whose::People, None))
}

/// [`fit_profile`] for whoever played, be it a person, a computer or a bot.
pub fn fit_any_player(plays: &[(&Replay, Side)]) -> Result<Fit, TooLittlePlay> {
    fit(&Evidence::gather(plays, Whose::Anyone, None))
}

pub(super) fn fit(evidence: &Evidence<'_>) -> Result<Fit, TooLittlePlay> {
    let (seconds, balls) = (evidence.seconds(), evidence.balls().count() as u32);
    if balls < LEAST_BALLS {
        return Err(TooLittlePlay { seconds, balls });
    }
    let profile = fit_legs(evidence.device, &evidence.legs);
    Ok(Fit { profile, seconds, balls, other_device_balls: evidence.other_device_balls as u32 })
}

pub(super) fn fit_legs(device: Device, legs: &[Leg<'_>]) -> Profile {
    let mut traits = TraitValues::of(&Profile::usual(device));
    fit_habits(legs, &mut traits);
    if device == Device::Keys {
        fit_presses(legs, &mut traits);
    }
    let balls: Vec<_> = legs.iter().copied().filter(Leg::is_incoming).collect();
    search(&Approach::sample(&balls, MOST_BALLS), traits).rounded()
}
