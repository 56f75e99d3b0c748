//! Playing one ball again.

use super::{LiveMatch, Play};
use crate::gui::timeline::Motion;
use crate::replay::Origin;
use crate::session::Session;
use crate::sim::{Event, Tick};

impl Play {
    /// Goes back to `tick` of the match in hand, and plays on from there as a branch. What is left
    /// behind is saved, unless it was a failed try from that same tick.
    pub(super) fn retry(&mut self, tick: Tick) {
        let Some(live) = &mut self.current else { return };
        // What it goes back to is part of a replay already, so it fits in one.
        let Ok(mut session) = Session::take_over(live.replay(), "", tick, live.players()) else {
            return;
        };
        let (is_same_ball, skills) = (live.taken_over_at == Some(tick), live.recorded_skills);
        let earlier_origin = live.replay().about.source.clone();
        if is_same_ball && live.is_failed_try() {
            live.autosave.discard();
            self.current = None;
        }
        let saved = self.end_match().unwrap_or_default();
        if let Some(about) = session.about_mut() {
            let origin = Origin { replay: saved, tick };
            about.source = if is_same_ball { earlier_origin } else { Some(origin) };
        }
        let live = self.begin(session, Motion::Forward);
        (live.taken_over_at, live.recorded_skills) = (Some(tick), skills);
        live.get_ready();
    }
}

impl LiveMatch {
    /// Where "Retry" goes back to: the ball that a person has just missed, or else where this match
    /// was taken over.
    pub fn retry_tick(&self) -> Option<Tick> {
        self.last_miss().map(|miss| miss.sent).or(self.taken_over_at)
    }

    /// Whether it was taken over, and has seen no person's return, second point or new note since.
    pub(super) fn is_failed_try(&self) -> bool {
        let Some(from) = self.taken_over_at.filter(|_| !self.autosave.has_unsaved_notes) else {
            return false;
        };
        let (replay, players) = (self.replay(), self.players());
        let events =
            || replay.checkpoints_between(from, replay.ticks()).iter().flat_map(|it| &it.events);
        let is_theirs = |event: &Event| matches!(event, Event::Hit { side, .. } if players.of(*side).is_person());
        !events().any(is_theirs) && events().filter(|event| event.is_point()).count() <= 1
    }
}
