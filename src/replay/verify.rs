//! Re-runs a replay from tick 0 on its inputs alone, and names the first thing that differs.

use std::fmt;

use super::difference::{Difference, differences, names};
use super::size::MAX_EVENTS;
use super::{ChangeKind, Changes, Playback, Replay};
use crate::format::text::count;
use crate::sim::{Event, Side, State, Tick, units};

/// The first tick at which today's rules part from a recording.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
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
    /// How many returns the recording has.
    pub recorded_returns: usize,
    /// How many the same inputs make now.
    pub returns_now: usize,
    /// Whether the serves, returns and points are no longer the same, in the same order.
    pub rallies_changed: bool,
    /// How each step fares when it is played from its own recorded start.
    pub changes: Changes,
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

    /// What it comes to, in one line: another outcome, other rallies, or only another path.
    pub fn consequence(&self) -> String {
        let Self { recorded, now, recorded_returns, returns_now, .. } = self;
        if self.outcome_changed() {
            format!("the outcome changed: recorded {recorded}; now {now}")
        } else if self.rallies_changed {
            let returns = count(*recorded_returns, "return");
            format!(
                "the rallies changed: recorded {returns}, now {returns_now}; the outcome is still {now}"
            )
        } else {
            format!("only the path changed: the outcome is still {now}")
        }
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tick, time) = (self.tick, units::clock(self.tick));
        writeln!(f, "diverges at tick {tick} ({time}), at {}", self.event)?;
        for Difference { field, recorded, now } in &self.differences {
            writeln!(f, "  {field:<12} recorded {recorded}, now {now}")?;
        }
        if let Some(kind) = self.changes.first_cause() {
            writeln!(f, "  the cause: {}", cause(kind))?;
            writeln!(f, "  step by step: {}", self.changes)?;
        }
        write!(f, "  {}", self.consequence())
    }
}

fn cause(kind: ChangeKind) -> &'static str {
    match kind {
        ChangeKind::Serve => "the serve",
        ChangeKind::Return => "how the ball leaves the paddle",
        ChangeKind::Wall => "a wall on the way there",
        ChangeKind::Flight => "the ball's flight on the way there",
        ChangeKind::Paddle => "a paddle's motion, size or place",
        ChangeKind::Point => "the scoring of a point",
    }
}

impl Replay {
    /// Checks that the inputs alone still give every checkpoint, and no others.
    pub fn verify(&self) -> Result<(), Box<Divergence>> {
        self.check().map(drop)
    }

    /// [`Self::verify`], which also counts what was checked in a replay that passes.
    pub fn check(&self) -> Result<Changes, Box<Divergence>> {
        let (mut playback, mut events) = (Playback::new(self), Vec::new());
        let (mut changes, opening) = (Changes::default(), *playback.game().state());
        let mut start = &opening;
        for (index, (recorded_events, recorded)) in self.steps().enumerate() {
            let mut meets_wall = false;
            events.clear();
            playback.leap(recorded.tick, &mut |event| match event {
                Event::Wall => meets_wall = true,
                _ => events.push(event),
            });
            if playback.game().state() != recorded || events != recorded_events {
                return Err(Box::new(self.divergence(index, playback, &events)));
            }
            changes.add_agreeing(start, meets_wall, recorded_events);
            start = recorded;
        }
        Ok(changes)
    }

    /// `playback` has just given `events`, in place of the checkpoint at `index` or of the end.
    #[cold]
    fn divergence(&self, index: usize, mut playback: Playback<'_>, events: &[Event]) -> Divergence {
        let (recorded_events, recorded) = self.steps().nth(index).unwrap_or((&[], &self.end));
        let now = *playback.game().state();
        let differences = if now.tick < recorded.tick && !events.is_empty() {
            // Something happens now, on a tick on which the recording has nothing.
            differences((&[], self.seek(now.tick).state()), (events, &now))
        } else {
            differences((recorded_events, recorded), (events, &now))
        };
        let event = match (now.tick == recorded.tick, recorded_events, events) {
            (true, [_, ..], _) => names(recorded_events),
            (_, _, [_, ..]) => format!("{}, which was not recorded", names(events)),
            _ => "the end".to_owned(),
        };

        let mut story = Story { recorded: self.events(), events: 0, returns: 0, differs: false };
        let agreed = self.checkpoints[..index].iter().flat_map(|checkpoint| &checkpoint.events);
        for &event in agreed.chain(events) {
            story.note(event);
        }
        // Inputs that give more events than a recording can hold have no outcome worth waiting for.
        while story.events < MAX_EVENTS && playback.leap(self.ticks(), &mut |it| story.note(it)) {}
        Divergence {
            tick: now.tick,
            event,
            differences,
            recorded: Outcome::of(&self.end),
            now: Outcome::of(playback.game().state()),
            recorded_returns: self.returns(),
            returns_now: story.returns,
            rallies_changed: story.differs || story.recorded.next().is_some(),
            changes: Changes::of(self),
        }
    }
}

/// Today's serves, returns and points, followed beside the recorded ones.
struct Story<I> {
    recorded: I,
    events: usize,
    returns: usize,
    differs: bool,
}

impl<I: Iterator<Item = Event>> Story<I> {
    fn note(&mut self, event: Event) {
        if event != Event::Wall {
            self.events += 1;
            self.returns += usize::from(event.is_hit());
            self.differs |= self.recorded.next().map(Event::name) != Some(event.name());
        }
    }
}
