use std::fmt;

use super::expected::{Bound, Expected, name_of};
use crate::format::prose::rounded;
use crate::format::text::count;
use crate::replay::{Contact, Replay};
use crate::sim::units::clock;
use crate::sim::{Event, Tick};

/// Whether a scenario got the events that it expects. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether it did.
    pub passed: bool,
    /// Where it went wrong. For one that passes, the tick of its last event, or else its end.
    pub tick: Tick,
    /// What happened there, if it is a serve, a return or a point.
    pub event: Option<Event>,
    /// Like `expected HitLeft, but got PointRight`.
    pub message: String,
}

impl Verdict {
    pub(super) fn of(expect: &[Expected], replay: &Replay) -> Self {
        let mut contacts = replay.contacts();
        let mut last = None;
        let failure = |contact, message| Self::new(false, replay, contact, message);
        for (index, expected) in expect.iter().enumerate() {
            let name = match expect.len() {
                1 => expected.name.to_owned(),
                all => format!("{} (event {} of {all})", expected.name, index + 1),
            };
            let Some(contact) = contacts.next() else {
                let why =
                    if replay.end.is_over() { "the match is over" } else { "the ticks ran out" };
                return failure(None, format!("expected {name}, but {why}"));
            };
            last = Some(contact);
            let found = name_of(contact.event);
            if found != expected.name {
                return failure(last, format!("expected {name}, but got {found}"));
            }
            if let Some(breach) = expected.bounds.iter().find_map(|bound| breach(*bound, &contact))
            {
                return failure(last, format!("{name} {breach}"));
            }
        }
        if let Some(extra) = contacts.next() {
            let expected = if expect.is_empty() { "nothing" } else { "nothing more" };
            return failure(
                Some(extra),
                format!("expected {expected}, but got {}", name_of(extra.event)),
            );
        }
        Self::new(true, replay, last, format!("{}, as expected", count(expect.len(), "event")))
    }

    fn new(passed: bool, replay: &Replay, contact: Option<Contact>, message: String) -> Self {
        let tick = contact.map_or(replay.ticks(), |contact| contact.state.tick);
        Self { passed, tick, event: contact.map(|contact| contact.event), message }
    }
}

fn breach(bound: Bound, contact: &Contact) -> Option<String> {
    let Bound { measure, least, most } = bound;
    let (name, unit) = (measure.name(), measure.unit());
    match measure.of(contact) {
        Some(value) if bound.holds(value) => None,
        Some(value) => {
            let value = rounded(value);
            Some(format!("has the {name} {value}{unit}, but it must be between {least} and {most}"))
        }
        None => {
            Some(format!("has no {name} to check, because another return follows in the same tick"))
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.passed {
            write!(f, "passes: {}", self.message)
        } else {
            write!(f, "fails at tick {} ({}): {}", self.tick, clock(self.tick), self.message)
        }
    }
}
