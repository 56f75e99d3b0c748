//! The report on a replay that today's rules do not give.

use std::fmt;

use super::{ChangeKind, Changes, Difference};
use crate::format::text::count;
use crate::sim::{Side, State, Tick, units};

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
