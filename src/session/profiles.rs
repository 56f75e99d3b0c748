//! The quick way to play two profiles. Between two events a profile needs to see only its own paddle,
//! so each paddle is moved by itself, and the ball once.

use super::Session;
use super::seat::{Occupant, Seat};
use crate::params::Side;
use crate::player::{Cue, Observation};
use crate::sim::{Approach, Event, Input, Mechanics, Tick};

impl Session {
    pub(super) fn has_two_profiles(&self) -> bool {
        self.seats.iter().all(|seat| matches!(seat.occupant, Occupant::Profile(_)))
    }

    /// Equals [`Self::play_unrecorded`], if the session [`Self::has_two_profiles`].
    #[inline(never)]
    pub(super) fn play_profiles(
        &mut self,
        mechanics: impl Fn() -> Mechanics,
        end: Tick,
        on_event: &mut impl FnMut(Event),
    ) {
        let mechanics = mechanics();
        while self.game.state().tick < end && !self.game.state().is_over() {
            self.show_event(mechanics, Side::Left);
            self.show_event(mechanics, Side::Right);
            let Some(mut receiver) = self.game.approach(mechanics, &self.inputs, end) else {
                self.ask_those_due(mechanics);
                self.leap(mechanics, end, on_event);
                continue;
            };
            let mut opponent = receiver.for_opponent();
            let (near, far) = (receiver.side, opponent.side);
            make_moves(&mut self.seats[near], &mut receiver, &mut self.inputs[near]);
            make_moves(&mut self.seats[far], &mut opponent, &mut self.inputs[far]);
            let arrived = receiver.finish_beside(opponent);
            self.arrive(mechanics, &arrived, on_event);
        }
    }

    /// Has the profile on `side` take in the latest event, if it has yet to. It is then due.
    #[inline(always)]
    fn show_event(&mut self, mechanics: Mechanics, side: Side) {
        let seat = &mut self.seats[side];
        if let (true, Occupant::Profile(player)) = (seat.has_event, &mut seat.occupant) {
            player.notice(&Observation {
                mechanics,
                ..Observation::new(&self.game, side, Cue::Event)
            });
            (seat.has_event, seat.next_decision) = (false, self.game.state().tick);
        }
    }
}

/// Gives each input of the profile in `seat` that is due before the ball arrives.
#[inline(always)]
fn make_moves(seat: &mut Seat, approach: &mut Approach<'_>, held: &mut Input) {
    let Occupant::Profile(player) = &mut seat.occupant else { return };
    *held = player.follow(approach);
    seat.next_decision = player.next_tick();
}
