//! Who plays on for a person.

use std::fmt;

use crate::analysis::{Fit, fit_profile};
use crate::params::{Device, PlayerKind, Profile, Side};
use crate::replay::Replay;

/// A profile that takes a person's seat. It displays like `a profile fitted to 58 balls in 2:10 of play`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandIn {
    /// From their own play.
    Fitted(Fit),
    /// A usual player on their device, for want of enough play.
    Modelled(Device),
}

impl StandIn {
    /// For the person who played `side` of `replay` last, without looking at their play. `None` if
    /// no person played it.
    pub fn modelled(replay: &Replay, side: Side) -> Option<Self> {
        replay.about.last_device(side).map(Self::Modelled)
    }

    /// The same, fitted to their play in `replay` if that is enough.
    pub fn fitted(replay: &Replay, side: Side) -> Option<Self> {
        let modelled = Self::modelled(replay, side)?;
        Some(fit_profile(&[(replay, side)]).map_or(modelled, Self::Fitted))
    }

    /// Who to seat. With no stand-in, no person needs one, and any player will do.
    pub fn seat(stand_in: Option<Self>) -> PlayerKind {
        match stand_in {
            Some(Self::Fitted(fit)) => PlayerKind::Profile(fit.profile),
            Some(Self::Modelled(device)) => PlayerKind::Profile(Profile::usual(device)),
            None => PlayerKind::Ai,
        }
    }
}

impl fmt::Display for StandIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fitted(fit) => write!(f, "a profile fitted to {}", fit.basis()),
            Self::Modelled(_) => {
                f.write_str("a modelled player, as there is too little play to fit one")
            }
        }
    }
}
