use std::fmt;

use crate::params::{Device, PlayerKind, Side};
use crate::player::{Ai, Cue, Decision, Follower, Observation, Player, ProfilePlayer};
use crate::replay::PlayerId;
use crate::sim::{Approach, Game, Input, Tick};

/// The built-in kinds are named here, so that a sweep calls them directly and not through a pointer.
pub(super) enum Occupant {
    Person(Device),
    Ai(Ai),
    Follower(Follower),
    Profile(Box<ProfilePlayer>),
    Bot { name: String, player: Box<dyn Player + Send> },
}

impl Occupant {
    pub fn built_in(kind: PlayerKind, game: &Game, side: Side) -> Self {
        match kind {
            PlayerKind::Person(device) => Self::Person(device),
            PlayerKind::Ai => Self::Ai(Ai::new(game, side)),
            PlayerKind::Follower => Self::Follower(Follower::new(game, side)),
            PlayerKind::Profile(it) => Self::Profile(Box::new(ProfilePlayer::new(it, game, side))),
        }
    }

    pub fn id(&self) -> PlayerId {
        match self {
            Self::Person(device) => PlayerKind::Person(*device).into(),
            Self::Ai(_) => PlayerKind::Ai.into(),
            Self::Follower(_) => PlayerKind::Follower.into(),
            Self::Profile(player) => PlayerKind::Profile(player.profile()).into(),
            Self::Bot { name, .. } => PlayerId::Bot(name.clone()),
        }
    }
}

impl fmt::Debug for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id().fmt(f)
    }
}

/// One side's player, and when it next decides.
#[derive(Debug)]
pub(super) struct Seat {
    pub occupant: Occupant,
    pub next_decision: Tick,
    /// Whether it has yet to see the latest serve, return or point, or has only just sat down.
    pub has_event: bool,
}

impl Seat {
    pub fn new(occupant: Occupant) -> Self {
        Self { occupant, next_decision: Tick::MAX, has_event: true }
    }

    /// Asks the player, and changes the input that is `held` if it says to.
    #[inline(always)]
    pub fn decide(&mut self, seen: &Observation<'_>, held: &mut Input) {
        // Each arm acts on its own decision. Merged first, the input would go through memory in
        // pieces and be read back whole, which stalls a sweep by a tenth.
        let mut act = |decision: Decision| {
            if let Some(input) = decision.input {
                *held = input;
            }
            decision.ticks
        };
        let ticks = match &mut self.occupant {
            Occupant::Ai(ai) => act(ai.decide(seen)),
            Occupant::Follower(follower) => act(follower.decide(seen)),
            Occupant::Profile(player) => act(player.decide(seen)),
            Occupant::Bot { player, .. } => act(player.decide(seen)),
            Occupant::Person(_) => return,
        };
        self.next_decision = seen.state.tick.saturating_add(ticks.max(1));
    }

    /// Whether its player can take its looks at an [`Approach`], and needs no whole observation.
    #[inline(always)]
    pub fn follows_approaches(&self) -> bool {
        matches!(self.occupant, Occupant::Ai(_))
    }

    /// Has a player that [`Self::follows_approaches`] take each look that is due before the ball arrives.
    #[inline(always)]
    pub fn follow(&mut self, approach: &mut Approach<'_>, held: &mut Input) {
        let Occupant::Ai(ai) = &mut self.occupant else { return };
        let mut wait = self.next_decision - approach.now();
        while wait <= approach.to_go() {
            approach.pass(wait);
            let decision = ai.look(approach);
            if let Some(input) = decision.input {
                *held = input;
                approach.hold(input);
            }
            wait = decision.ticks.max(1);
        }
        self.next_decision = approach.now().saturating_add(wait);
    }

    pub fn notice_edit(&mut self, side: Side, before: &Game, now: &Game) {
        let player: &mut dyn Player = match &mut self.occupant {
            Occupant::Ai(ai) => ai,
            Occupant::Follower(follower) => follower,
            Occupant::Profile(player) => player.as_mut(),
            Occupant::Bot { player, .. } => player.as_mut(),
            Occupant::Person(_) => return,
        };
        let [before, now] = [before, now].map(|game| Observation::new(game, side, Cue::Timer));
        if let Some(ticks) = player.notice_edit(&before, &now) {
            self.next_decision = self.next_decision.min(now.state.tick.saturating_add(ticks));
        }
    }
}
