//! The fields in which two moments of a match differ.

use super::rows::PhaseText;
use crate::sim::fields::FIELDS;
use crate::sim::{Event, State};

/// One field, in the units and under the name that `trace` gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Like `ball_y`.
    pub field: &'static str,
    /// Its value in the recording.
    pub recorded: String,
    /// Its value under today's rules.
    pub now: String,
}

/// A tick's events, and the state after it.
pub(super) type Moment<'a> = (&'a [Event], &'a State);

pub(super) fn names(events: &[Event]) -> String {
    let names: Vec<_> = events.iter().map(|event| event.name()).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(" ") }
}

pub(super) fn differences(recorded: Moment<'_>, now: Moment<'_>) -> Vec<Difference> {
    let same_events = names(recorded.0) == names(now.0);
    let fields = |(events, state): Moment<'_>| {
        let offsets = events.iter().filter_map(|event| match event {
            Event::Hit { offset, .. } if same_events => Some(format!("{offset}%")),
            _ => None,
        });
        let mut fields = vec![
            ("tick", state.tick.to_string()),
            ("event", names(events)),
            ("hit_offset", offsets.collect::<Vec<_>>().join(" ")),
        ];
        fields.extend(FIELDS.iter().map(|field| (field.name, field.show(state).to_string())));
        fields.push(("phase", PhaseText(state.phase).to_string()));
        fields
    };
    let pairs = fields(recorded).into_iter().zip(fields(now));
    pairs
        .filter(|(recorded, now)| recorded != now)
        .map(|((field, recorded), (_, now))| Difference { field, recorded, now })
        .collect()
}
