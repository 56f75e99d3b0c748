use std::fmt;

use crate::replay::limits::TooLarge;
use crate::replay::{Outcome, Replay};
use crate::sim::{Event, Side, Tick, units};

/// What came of playing a replay again.
#[derive(Clone, Debug, PartialEq)]
pub struct Reenactment {
    /// It holds today's results, so it verifies.
    pub replay: Replay,
    /// Where the story could not be kept, in order. Empty if it is whole.
    pub losses: Vec<Loss>,
    /// How many returns and misses needed other inputs than the recorded ones.
    pub corrections: usize,
    /// The ball can now come so near a wall that the paddle cannot meet it with the recorded place.
    /// That return is then made as near to it as the wall allows.
    pub moved_by_walls: Vec<WallMove>,
}

/// A return that a wall has kept from being made as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallMove {
    /// Its tick in the recording.
    pub tick: Tick,
    /// Its place on the paddle, as in [`Event::Hit`].
    pub recorded: i8,
    /// Its place now.
    pub now: i8,
}

impl WallMove {
    /// A move of more than this is listed by `bless`. Under Aim, where the place is what steers the
    /// ball, it is a loss if it crosses the paddle's centre.
    pub const FAR: u8 = 25;

    /// In hundredths of half a paddle.
    pub fn distance(self) -> u8 {
        self.now.abs_diff(self.recorded)
    }
}

/// Why a replay cannot be played again at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    /// It has been altered since it was read or recorded.
    #[error("its checkpoints and its end are out of order")]
    OutOfOrder,
    /// The result would be too large.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// A part of the story that today's rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// Its tick in the recording.
    pub tick: Tick,
    /// The recorded serve, return or point. `None` is the ending.
    pub event: Option<Event>,
    /// Why it is lost.
    pub reason: Reason,
    /// How many recorded returns are not made at all because of it.
    pub returns: usize,
}

/// Why a part of a story is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This paddle cannot return the ball.
    OutOfReach(Side),
    /// This paddle cannot miss the ball.
    InTheWay(Side),
    /// The ball heads for this side, and the recording has it go to the other.
    OtherSide(Side),
    /// The ball can be returned, but no nearer to the recorded place on the paddle than this.
    Elsewhere {
        /// As in [`Event::Hit`].
        offset: i8,
    },
    /// The ball can be returned, but not by a paddle that moves as it did.
    OtherMotion,
    /// Other returns share its tick, and one of those cannot be made where it was.
    SharedTick,
    /// The match ends before it gets there.
    EndsEarly(Outcome),
    /// The recording ends with another winner, or with one where there now is none.
    OtherEnding(Outcome),
    /// No inputs lead to it from the contact before.
    DoesNotFollow,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfReach(side) => write!(f, "the {} paddle cannot reach the ball", side.name()),
            Self::InTheWay(side) => write!(f, "the {} paddle cannot miss the ball", side.name()),
            Self::OtherSide(side) => write!(f, "the ball now heads for the {}", side.name()),
            Self::Elsewhere { offset } => {
                write!(f, "the paddle can only return the ball at {offset}%")
            }
            Self::OtherMotion => f.write_str("the paddle cannot be moving as it was"),
            Self::SharedTick => {
                f.write_str("a later return in the same tick cannot keep its place")
            }
            Self::EndsEarly(outcome) => write!(f, "the match is already over: {outcome}"),
            Self::OtherEnding(outcome) => write!(f, "the match now stands at {outcome}"),
            Self::DoesNotFollow => f.write_str("it does not follow from what comes before"),
        }
    }
}

/// Like `hit_left (64%) at tick 221 (0:01.84): the left paddle cannot reach the ball`.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.event.map_or("the ending", Event::name))?;
        if let Some(Event::Hit { offset, .. }) = self.event {
            write!(f, " ({offset}%)")?;
        }
        write!(f, " at tick {} ({}): {}", self.tick, units::clock(self.tick), self.reason)
    }
}
