//! How a session goes from one decision to the next.

use super::Session;
use crate::params::Side;
use crate::player::{Cue, Observation};
use crate::replay::Recorder;
use crate::sim::{Arrived, Event, Mechanics, Tick};

impl Session {
    /// `mechanics` is a closure so that each value gets a copy of this function, in which it is constant.
    #[inline(never)]
    pub(super) fn play_unrecorded(
        &mut self,
        mechanics: impl Fn() -> Mechanics,
        end: Tick,
        on_event: &mut impl FnMut(Event),
    ) {
        let mechanics = mechanics();
        while self.game.state().tick < end && !self.game.state().is_over() {
            self.ask_those_due(mechanics);
            if !self.play_approach(mechanics, end, on_event) {
                self.leap(mechanics, end, on_event);
            }
        }
    }

    /// Plays all the way to the ball's next meeting with a paddle's face, if that comes before `end`
    /// and only an AI that receives it is due on the way. It equals the leaps from look to look.
    #[inline(always)]
    fn play_approach(
        &mut self,
        mechanics: Mechanics,
        end: Tick,
        on_event: &mut impl FnMut(Event),
    ) -> bool {
        let side = self.game.state().ball.heading();
        if !self.seats[side].follows_approaches() {
            return false;
        }
        let until = end.min(self.seats[side.other()].next_decision);
        let Some(mut approach) = self.game.approach(mechanics, &self.inputs, until) else {
            return false;
        };
        self.seats[side].follow(&mut approach, &mut self.inputs[side]);
        let arrived = approach.finish();
        self.arrive(mechanics, &arrived, on_event);
        true
    }

    /// Plays the tick in which an approach ends, and has the players see what it brings.
    #[inline(always)]
    pub(super) fn arrive(
        &mut self,
        mechanics: Mechanics,
        arrived: &Arrived,
        on_event: &mut impl FnMut(Event),
    ) {
        let has_event = self.game.arrive(mechanics, arrived, on_event);
        for seat in &mut self.seats {
            seat.has_event = has_event;
        }
    }

    pub(super) fn play_recorded(
        &mut self,
        recorder: &mut Recorder,
        end: Tick,
        on_event: &mut dyn FnMut(Event),
    ) {
        let end = end.min(Recorder::LAST_TICK);
        while self.game.state().tick < end && !self.game.state().is_over() {
            let mut events = Vec::new();
            self.ask_those_due(Mechanics::All);
            self.leap(Mechanics::All, end, &mut |event| {
                if event != Event::Wall {
                    events.push(event);
                }
                on_event(event);
            });
            recorder.record_leap(self.inputs, events, *self.game.state());
            if recorder.is_full() {
                break;
            }
        }
    }

    /// Plays until a player is due.
    #[inline(always)]
    pub(super) fn leap(
        &mut self,
        mechanics: Mechanics,
        end: Tick,
        on_event: &mut impl FnMut(Event),
    ) {
        let now = self.game.state().tick;
        let [left, right] = &mut self.seats;
        let until = end.min(left.next_decision).min(right.next_decision);
        self.game.leap_with(mechanics, &self.inputs, until - now, &mut |event| {
            if event != Event::Wall {
                (left.has_event, right.has_event) = (true, true);
            }
            on_event(event);
        });
    }

    #[inline(always)]
    pub(super) fn ask_those_due(&mut self, mechanics: Mechanics) {
        self.ask_if_due(mechanics, Side::Left);
        self.ask_if_due(mechanics, Side::Right);
    }

    #[inline(always)]
    fn ask_if_due(&mut self, mechanics: Mechanics, side: Side) {
        if std::mem::take(&mut self.seats[side].has_event) {
            self.decide(mechanics, side, Cue::Event);
        } else if self.seats[side].next_decision <= self.game.state().tick {
            self.decide(mechanics, side, Cue::Timer);
        }
    }

    #[inline(always)]
    fn decide(&mut self, mechanics: Mechanics, side: Side, cue: Cue) {
        let seen = Observation { mechanics, ..Observation::new(&self.game, side, cue) };
        self.seats[side].decide(&seen, &mut self.inputs[side]);
    }
}
