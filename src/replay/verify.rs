//! Re-runs a replay from tick 0 on its inputs alone, and names the first thing that differs.

use std::fmt;

use super::rows::PhaseText;
use super::size::MAX_EVENTS;
use super::{Playback, Replay};
use crate::sim::fields::FIELDS;
use crate::sim::{Event, Side, State, Tick, units};

/// The first tick at which today's rules part from a recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Divergence {
    /// The first tick that differs.
    pub tick: Tick,
    /// What was recorded at this tick, like `hit_left`, or else what happens there now.
    pub event: String,
    /// The fields that differ there.
    pub differences: Vec<Difference>,
    /// How the recording ends.
    pub recorded: Outcome,
    /// Where the same inputs lead now.
    pub now: Outcome,
}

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

/// How a match stands at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The left's points, then the right's.
    pub score: [u32; 2],
    /// `None` if it is unfinished.
    pub winner: Option<Side>,
}

impl Outcome {
    /// The outcome of a match that ends in `state`.
    pub fn of(state: &State) -> Self {
        Self { score: state.score, winner: state.winner() }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = self.score;
        match self.winner {
            Some(side) => write!(f, "{left}-{right}, {} wins", side.name()),
            None => write!(f, "{left}-{right}, unfinished"),
        }
    }
}

impl Divergence {
    /// Whether the final score or the winner differs.
    pub fn outcome_changed(&self) -> bool {
        self.recorded != self.now
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tick, time) = (self.tick, units::clock(self.tick));
        writeln!(f, "diverges at tick {tick} ({time}), at {}", self.event)?;
        for Difference { field, recorded, now } in &self.differences {
            writeln!(f, "  {field:<12} recorded {recorded}, now {now}")?;
        }
        if self.outcome_changed() {
            write!(f, "  the outcome changed: recorded {}; now {}", self.recorded, self.now)
        } else {
            write!(f, "  only the path changed: the outcome is still {}", self.now)
        }
    }
}

impl Replay {
    /// Checks that the inputs alone still give every checkpoint, and no others.
    pub fn verify(&self) -> Result<(), Box<Divergence>> {
        let checkpoints = self.checkpoints.iter().map(|c| (&c.events[..], &c.state));
        let (mut playback, mut events) = (Playback::new(self), Vec::new());
        for (recorded_events, recorded) in checkpoints.chain([(&[][..], &self.end)]) {
            playback.leap_to_checkpoint(recorded.tick, &mut events);
            let now = *playback.game().state();
            if now == *recorded && events == recorded_events {
                continue;
            }
            let differences = if now.tick < recorded.tick && !events.is_empty() {
                // Something happens now, on a tick on which the recording has nothing.
                differences((&[], self.seek(now.tick).state()), (&events, &now))
            } else {
                differences((recorded_events, recorded), (&events, &now))
            };
            let event = match (now.tick == recorded.tick, recorded_events, &events[..]) {
                (true, [_, ..], _) => names(recorded_events),
                (_, _, [_, ..]) => format!("{}, which was not recorded", names(&events)),
                _ => "the end".to_owned(),
            };
            return Err(Box::new(Divergence {
                tick: now.tick,
                event,
                differences,
                recorded: Outcome::of(&self.end),
                now: play_out(playback, self.ticks()),
            }));
        }
        Ok(())
    }
}

/// Inputs that give more events than a recording can hold have no outcome worth waiting for.
fn play_out(mut playback: Playback<'_>, end: Tick) -> Outcome {
    let mut events = 0;
    while events < MAX_EVENTS
        && playback.leap(end, &mut |e| events += usize::from(e != Event::Wall))
    {}
    Outcome::of(playback.game().state())
}

fn names(events: &[Event]) -> String {
    let names: Vec<_> = events.iter().map(|event| event.name()).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(" ") }
}

fn differences(recorded: (&[Event], &State), now: (&[Event], &State)) -> Vec<Difference> {
    let same_events = names(recorded.0) == names(now.0);
    let fields = |(events, state): (&[Event], &State)| {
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
