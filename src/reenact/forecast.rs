//! When and where the next contact will be, and so when the edits before it must come.

use std::ops::Range;

use super::leg::{Leg, Plan, TimedEdit};
use super::script::Script;
use super::story::Story;
use crate::params::BounceModel;
use crate::replay::Edit;
use crate::replay::limits::MAX_TICKS;
use crate::sim::{Event, Game, Length, PaddleRules, Side, Tick};

/// The ball as it comes level with the face of a paddle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub side: Side,
    /// The tick in which it does.
    pub tick: Tick,
    /// How much of that tick has passed by then.
    pub fraction: f64,
    pub y: Length,
    pub paddle: PaddleRules,
    pub radius: Length,
    pub model: BounceModel,
}

impl Meeting {
    fn ahead_of(game: &Game) -> Option<Self> {
        let (rules, arrival) = (game.rules(), game.flight()?.arrival());
        let (side, gap) =
            (arrival.ball.heading(), rules.to_goal(&arrival.ball) - rules.paddle_face);
        let (ticks, fraction) = match gap {
            ..=0 if arrival.ticks > 0 => (arrival.ticks, 1.0),
            _ => {
                (arrival.ticks.saturating_add(1), gap.max(0) as f64 / arrival.ball.vx.abs() as f64)
            }
        };
        Some(Self {
            side,
            tick: game.state().tick.saturating_add(ticks).min(MAX_TICKS + 1),
            fraction,
            // A wall in that last part of a tick reflects it.
            y: 2 * rules.ball_span.clamp(arrival.y) - arrival.y,
            paddle: rules.paddles[side],
            radius: rules.radius,
            model: rules.model,
        })
    }
}

/// The recorded inputs and edits of a leg, fitted to the time that it takes today.
pub(super) struct Forecast {
    pub plan: Plan,
    /// `None` between rallies.
    pub meeting: Option<Meeting>,
}

impl Forecast {
    /// For the leg that follows `last`, which is to end by tick `limit`.
    pub fn after(last: &Leg, story: &Story<'_>, limit: Tick) -> Self {
        let (start, recorded) = (last.end(), story.ticks_to(last.next_contact));
        let contact = story.contacts.get(last.next_contact);
        let is_return = contact.is_some_and(|it| matches!(it.event, Event::Hit { .. }));
        let end_of = |game: &Game, meeting: Option<Meeting>| {
            let tick = match meeting {
                Some(meeting) if is_return => meeting.tick,
                _ => unopposed_contact(game),
            };
            tick.min(limit).max(game.state().tick + 1)
        };

        let mut meeting = Meeting::ahead_of(&last.game);
        let mut end = end_of(&last.game, meeting);
        let mut edits: Vec<TimedEdit> = Vec::new();
        let due = edits_due(last, story, recorded.end);
        if !due.is_empty() {
            let (mut unedited, mut game) = (last.game.clone(), last.game.clone());
            for (count, edit) in due.iter().enumerate() {
                let (now, number) = (game.state().tick, last.next_edit + count);
                let wanted = start + edit.tick.saturating_sub(recorded.start);
                let latest = end.saturating_sub((due.len() - count) as Tick);
                let tick = wanted.min(latest).max(now + Tick::from(count > 0)).min(end - 1);
                let params = edit.applied_to(game.params());
                let first = match edits.pop_if(|earlier| earlier.tick == tick) {
                    Some(earlier) => earlier.recorded.start,
                    None => {
                        game.coast(Default::default(), tick - now);
                        unedited = game;
                        number
                    }
                };
                game = unedited.clone();
                game.retune(params.clone());
                edits.push(TimedEdit { tick, params, recorded: first..number + 1 });
                if meeting.is_some_and(|meeting| tick < meeting.tick) {
                    meeting = Meeting::ahead_of(&game);
                }
                end = end_of(&game, meeting);
            }
        }
        Self { plan: Plan { inputs: inputs(story, &recorded, &(start..end)), edits }, meeting }
    }
}

/// The inputs and edits of the `recorded` ticks at their own pace, to follow `last`.
pub(super) fn as_recorded(last: &Leg, story: &Story<'_>, recorded: &Range<Tick>) -> Plan {
    let start = last.end();
    let mut edits: Vec<TimedEdit> = Vec::new();
    for (number, edit) in (last.next_edit..).zip(edits_due(last, story, recorded.end)) {
        let (params, earliest) = match edits.last() {
            Some(earlier) => (&earlier.params, earlier.tick + 1),
            None => (last.game.params(), start),
        };
        let tick = earliest.max(start + edit.tick.saturating_sub(recorded.start));
        edits.push(TimedEdit {
            tick,
            params: edit.applied_to(params),
            recorded: number..number + 1,
        });
    }
    let new = start..start + (recorded.end - recorded.start);
    Plan { inputs: inputs(story, recorded, &new), edits }
}

fn inputs(story: &Story<'_>, recorded: &Range<Tick>, new: &Range<Tick>) -> [Script; 2] {
    let seat_change = story.last_seat_change(recorded.end);
    story.replay.inputs.each_ref().map(|stream| Script::retimed(stream, recorded, new, seat_change))
}

/// The edits that are still to be made and were recorded before `tick`.
fn edits_due<'a>(last: &Leg, story: &Story<'a>, tick: Tick) -> &'a [Edit] {
    let tuning = &story.replay.tuning;
    &tuning.edits()[last.next_edit..tuning.count_before(tick).max(last.next_edit)]
}

/// The tick of the coming serve, or of the point if no paddle is in the way.
fn unopposed_contact(game: &Game) -> Tick {
    let ticks = match game.flight() {
        Some(flight) => {
            let arrival = flight.arrival();
            let rest = game.rules().to_goal(&arrival.ball).unsigned_abs();
            arrival.ticks.saturating_add(rest.div_ceil(arrival.ball.vx.unsigned_abs()) as Tick)
        }
        None => game.coming_serve().map_or(0, |(_, ticks)| ticks),
    };
    game.state().tick.saturating_add(ticks)
}
