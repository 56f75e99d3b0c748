//! Makes the last few contacts a little differently, so that the next one can be made.
//!
//! Each return is a little off its recorded place, so the ball strays from its recorded way. Now
//! and then that brings it too near a wall, or too far from the paddle. Leaning the returns before
//! it up or down the paddle brings it back.

use super::approach::Manner;
use super::goal::OFFSET_TOLERANCE;
use super::leg::Leg;
use super::path::Path;
use crate::params::BounceModel;
use crate::replay::Replay;
use crate::sim::Event;

/// How many legs it goes back.
const MOST_LEGS_BACK: usize = 7;
/// The furthest that a return is aimed from its place, so that rounding keeps it in the tolerance.
const LEAN: i8 = OFFSET_TOLERANCE as i8 - 1;
const SMALL_LEANS: [i8; 9] = [0, -1, 1, -2, 2, -3, 3, -LEAN, LEAN];
/// All going back may take this many leaps, and so many more for each recorded input and checkpoint.
const SPARE_LEAPS: usize = 200_000;
const SPARE_LEAPS_AN_INPUT: usize = 10;
const SPARE_LEAPS_A_CHECKPOINT: usize = 20;
/// A story that is about to be lost gets this many times as much.
const LOSS_FACTOR: usize = 4;

/// Which leans are tried in the legs that are made again.
#[derive(Clone, Copy)]
enum Strategy {
    /// As far as the tolerance allows, each way. Players on keys do not lean, because that mostly
    /// takes an input that is not a key.
    SpareKeys,
    /// Whatever sends the ball nearest to where it was recorded, and all for the last return.
    Retrace,
    /// As far as the tolerance allows, each way, for everyone.
    Extremes,
}

impl Strategy {
    /// The least change first.
    const ALL: [Self; 3] = [Self::SpareKeys, Self::Retrace, Self::Extremes];
}

/// One try at the legs before a contact.
#[derive(Clone, Copy)]
struct Retry {
    contact: usize,
    strategy: Strategy,
    allows_wall: bool,
}

pub(super) struct Backtracker {
    spare_leaps: usize,
    spent_leaps: usize,
    /// The try in hand gives up when the path's work reaches this.
    last_leap: usize,
}

impl Backtracker {
    pub fn new(replay: &Replay) -> Self {
        let inputs: usize = replay.inputs.iter().map(|stream| stream.changes().len()).sum();
        let spare_leaps = SPARE_LEAPS
            + SPARE_LEAPS_AN_INPUT * inputs
            + SPARE_LEAPS_A_CHECKPOINT * replay.checkpoints.len();
        Self { spare_leaps, spent_leaps: 0, last_leap: 0 }
    }

    /// Makes the next return in its place, from which a wall keeps the paddle as things are. False
    /// if `path` stays as it was.
    pub fn clear_wall(&mut self, path: &mut Path<'_>) -> bool {
        let sets_way = |leg: &&Leg| {
            leg.events.iter().any(|event| event.is_hit())
                && leg.moved_by_wall.is_none()
                && matches!(leg.game.rules().model, BounceModel::Aim | BounceModel::Nudge)
        };
        let legs = path.legs[1..].iter().rev().take(MOST_LEGS_BACK).take_while(sets_way).count();
        self.go_back(path, legs, false, self.spare_leaps)
    }

    /// Makes the next contact, which cannot be made at all as things are. False if `path` stays as
    /// it was.
    pub fn avert_loss(&mut self, path: &mut Path<'_>) -> bool {
        let legs = MOST_LEGS_BACK.min(path.legs.len() - 1);
        self.go_back(path, legs, true, LOSS_FACTOR * self.spare_leaps)
    }

    fn go_back(
        &mut self,
        path: &mut Path<'_>,
        most_legs: usize,
        allows_wall: bool,
        spare_leaps: usize,
    ) -> bool {
        let (contact, first_leap) = (path.last().next_contact, path.work.leaps());
        self.last_leap = first_leap + spare_leaps.saturating_sub(self.spent_leaps);
        let is_made = Strategy::ALL.into_iter().any(|strategy| {
            let retry = Retry { contact, strategy, allows_wall };
            (1..=most_legs).any(|legs| self.redo(path, legs, retry))
        });
        self.spent_leaps += path.work.leaps() - first_leap;
        is_made
    }

    /// Makes the last `legs` again.
    fn redo(&self, path: &mut Path<'_>, legs: usize, retry: Retry) -> bool {
        let undone = path.legs.split_off(path.legs.len() - legs);
        let is_made = self.retry(path, retry, true);
        if !is_made {
            path.legs.extend(undone);
        }
        is_made
    }

    /// A search in depth, up to and including the contact that `retry` is for.
    fn retry(&self, path: &mut Path<'_>, retry: Retry, is_first: bool) -> bool {
        let index = path.last().next_contact;
        if index > retry.contact {
            return true;
        }
        let is_spent = |path: &Path<'_>| path.work.leaps() >= self.last_leap;
        if is_spent(path) || path.last().game.state().is_over() {
            return false;
        }
        for lean in leans(path, retry) {
            // Made as before, the first leg would lead to what has been tried.
            if is_spent(path) || is_first && lean.is_none() {
                break;
            }
            let manner = Manner { lean, allows_wall: retry.allows_wall };
            let Ok(extension) = path.find(manner) else { continue };
            let replaced = path.extend(extension);
            if self.retry(path, retry, false) {
                return true;
            }
            path.retract(replaced);
        }
        false
    }
}

/// The leans to try for the next contact of `path`.
fn leans(path: &Path<'_>, retry: Retry) -> Vec<Option<i8>> {
    let index = path.last().next_contact;
    let each = |leans: &[i8]| leans.iter().copied().map(Some).collect();
    match (path.story.contacts[index].event, retry.strategy) {
        _ if index == retry.contact => vec![None],
        (Event::Hit { side, .. }, Strategy::SpareKeys) if path.story.is_on_keys(index, side) => {
            vec![None]
        }
        (Event::Hit { .. }, Strategy::Retrace) if index + 1 == retry.contact => each(&SMALL_LEANS),
        (Event::Hit { .. }, Strategy::Retrace) => vec![retracing_lean(path, retry.allows_wall)],
        (Event::Hit { .. } | Event::Point(_), _) => each(&[-LEAN, LEAN]),
        (Event::Serve | Event::Wall, _) => vec![None],
    }
}

/// The lean of the next return that sends the ball nearest to where the contact after it was.
fn retracing_lean(path: &Path<'_>, allows_wall: bool) -> Option<i8> {
    let recorded = path.story.contacts[path.last().next_contact + 1].state.ball;
    let stray = |lean: i8| {
        let extension = path.find(Manner { lean: Some(lean), allows_wall }).ok()?;
        Some(((extension.leg.game.flight()?.arrival().y - recorded.y).abs(), lean))
    };
    SMALL_LEANS.into_iter().filter_map(stray).min_by_key(|(stray, _)| *stray).map(|(_, lean)| lean)
}
