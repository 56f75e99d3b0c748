//! Playing one ball again.

use super::{LiveMatch, Play};
use crate::gui::timeline::Motion;
use crate::replay::{Checkpoint, Origin};
use crate::session::Session;
use crate::sim::{Event, Tick};

impl Play {
    /// Goes back to `tick` of the match in hand, and plays on from there as a branch. What is left
    /// behind is saved, unless the new branch replaces it.
    pub(super) fn retry(&mut self, tick: Tick) {
        let Some(live) = &mut self.current else { return };
        // What it goes back to is part of a replay already, so it fits in one.
        let Ok(mut session) = Session::take_over(live.replay(), "", tick, live.players()) else {
            return;
        };
        let mut misses = live.misses.clone();
        misses.retain(|miss| miss.lost <= tick);
        let (skills, taken_over_at) = (live.recorded_skills, live.taken_over_at);
        let origin = if live.is_replaced_by_try_from(tick) {
            live.autosave.discard();
            self.current.take().and_then(|live| live.replay().about.source.clone())
        } else {
            Some(Origin { replay: self.end_match().unwrap_or_default(), tick })
        };
        if let Some(about) = session.about_mut() {
            about.source = origin;
        }
        let live = self.begin(session, Motion::Forward);
        (live.misses, live.recorded_skills, live.taken_over_at) = (misses, skills, taken_over_at);
        live.retried_at = (taken_over_at != Some(tick)).then_some(tick);
        live.get_ready();
    }
}

impl LiveMatch {
    /// Where "Retry" goes back to: the ball that a person has just missed, or else the one that is
    /// being tried, until a point is scored.
    pub fn retry_tick(&self) -> Option<Tick> {
        let is_open =
            |from: &Tick| !self.checkpoints_since(*from).iter().any(Checkpoint::has_point);
        self.last_miss().map(|miss| miss.sent).or(self.retried_at.filter(is_open))
    }

    /// A try that goes on from a retry holds all of it but the ball that is tried.
    fn is_replaced_by_try_from(&self, tick: Tick) -> bool {
        !self.autosave.has_unsaved_notes
            && (self.retried_at.is_some_and(|from| from <= tick)
                || (self.branched_at() == Some(tick) && self.is_failed_try()))
    }

    /// Whether it is a branch in which no person has returned the ball, or met a second one.
    pub(super) fn is_failed_try(&self) -> bool {
        let Some(from) = self.branched_at() else { return false };
        let is_a_persons_return = |checkpoint: &Checkpoint| {
            let players = self.replay().about.players_at(checkpoint.state.tick - 1).stand_ins();
            let is_theirs = |event: &Event| matches!(event, Event::Hit { side, .. } if players.of(*side).is_person());
            checkpoint.events.iter().any(is_theirs)
        };
        let since = self.checkpoints_since(from);
        !since.iter().any(is_a_persons_return)
            && since.iter().filter(|it| it.has_point()).count() <= 1
    }

    pub(super) fn branched_at(&self) -> Option<Tick> {
        self.retried_at.or(self.taken_over_at)
    }

    fn checkpoints_since(&self, tick: Tick) -> &[Checkpoint] {
        self.replay().checkpoints_between(tick, self.replay().ticks())
    }
}
