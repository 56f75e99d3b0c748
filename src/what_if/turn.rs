//! Where a what-if leaves the recording, and what happens to the ball there.

use std::fmt;

use super::Question;
use crate::params::Side;
use crate::replay::{Checkpoint, Contact, Departure, Replay};
use crate::sim::units::to_seconds;
use crate::sim::{Event, Tick};

/// The moment up to which the recorded inputs are kept. It displays as a sentence about the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// In the what-if.
    pub tick: Tick,
    /// Why there.
    pub reason: Reason,
}

/// Why the recorded inputs are kept no further.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a what-if has one")]
pub enum Reason {
    /// A serve, a return or a point is not as recorded.
    Contact {
        /// As it was.
        recorded: Contact,
        /// As it is with the change and the same inputs.
        changed: Contact,
    },
    /// The change is to the computer on this side, whose inputs would have been others at once.
    Computer(Side),
    /// Nothing is changed, so the question is what else could have happened.
    NoChange,
    /// The recording stops before the ball's next contact.
    RecordingEnds,
}

impl Turn {
    /// `changed` has the inputs of `recorded`, under the values that `question` asks about. `None` if
    /// the match is won with every contact as recorded.
    pub(super) fn find(recorded: &Replay, changed: &Replay, question: &Question) -> Option<Self> {
        let from = question.tick;
        if let Some(side) =
            Side::BOTH.into_iter().find(|it| changes_computer(recorded, question, *it))
        {
            return Some(Self { tick: from, reason: Reason::Computer(side) });
        }
        if question.changes.is_empty() {
            return Some(Self { tick: from, reason: Reason::NoChange });
        }
        let [old, new] = [recorded, changed].map(|it| it.checkpoints_between(from, it.ticks()));
        let Some((old, new)) = old.iter().zip(new).find(|(old, new)| !is_same(old, new)) else {
            let turn = Self { tick: changed.ticks(), reason: Reason::RecordingEnds };
            return (!changed.end.is_over()).then_some(turn);
        };
        let reason = Reason::Contact {
            recorded: recorded.contacts_at(old).last()?,
            changed: changed.contacts_at(new).last()?,
        };
        Some(Self { tick: new.state.tick, reason })
    }
}

fn changes_computer(recorded: &Replay, question: &Question, side: Side) -> bool {
    let (own, kind) = (side.params(), recorded.about.players_at(question.tick).of(side).stand_in());
    let traits = [own.skill, own.reaction, own.error, own.aim];
    kind.has_skill() && question.changes.iter().any(|(param, _)| traits.contains(param))
}

/// Where the other paddle stands meanwhile is no part of a contact.
fn is_same(old: &Checkpoint, new: &Checkpoint) -> bool {
    let result = |Checkpoint { state, .. }: &Checkpoint| (state.tick, state.ball, state.is_over());
    old.events == new.events && result(old) == result(new)
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (recorded, changed) = match self.reason {
            Reason::Contact { recorded, changed } => (recorded, changed),
            Reason::Computer(side) => {
                return write!(f, "The computer on the {} plays differently at once", side.name());
            }
            Reason::NoChange => return f.write_str("The players play on afresh"),
            Reason::RecordingEnds => {
                return f.write_str("No contact differs before the recording ends");
            }
        };
        f.write_str("With the same moves, the ")?;
        match (changed.event, recorded.event) {
            (Event::Hit { side, .. }, Event::Point(_)) => {
                write!(f, "{} returns the ball that was missed", side.name())
            }
            (Event::Point(winner), Event::Hit { .. }) => {
                write!(f, "{} misses the ball that was returned", winner.other().name())
            }
            (Event::Point(winner), _) => {
                write!(f, "{} still misses the ball", winner.other().name())?;
                match (changed.state.is_over(), recorded.state.is_over()) {
                    (true, false) => f.write_str(", and that ends the match"),
                    (false, true) => f.write_str(", but the match goes on"),
                    _ => Ok(()),
                }
            }
            (Event::Hit { side, .. }, _) => {
                write!(f, "{} still returns the ball{}", side.name(), how(changed, recorded))
            }
            (Event::Serve | Event::Wall, _) => {
                write!(f, "ball is served{}", how(changed, recorded))
            }
        }
    }
}

/// Like `, at 900 px/s (was 450), 0.25 s sooner`, with only what differs.
fn how(changed: Contact, recorded: Contact) -> String {
    let mut parts = Vec::new();
    if changed.state.ball.heading() != recorded.state.ball.heading() {
        parts.push(format!("to the {}", changed.state.ball.heading().name()));
    }
    if let (Some(now), Some(was)) = (changed.departure, recorded.departure) {
        let speed = |it: Departure| it.px_per_second.round();
        if speed(now) != speed(was) {
            parts.push(format!("at {} px/s (was {})", speed(now), speed(was)));
        }
        if slope(now) != slope(was) {
            parts.push(format!("{} (was {})", slope(now), slope(was)));
        }
    }
    let (now, was) = (changed.state.tick, recorded.state.tick);
    if now != was {
        let when = if now < was { "sooner" } else { "later" };
        parts.push(format!("{:.2} s {when}", to_seconds(now.abs_diff(was))));
    }
    if parts.is_empty() {
        parts.push("a little differently".to_owned());
    }
    format!(", {}", parts.join(", "))
}

fn slope(departure: Departure) -> String {
    match departure.degrees.round() as i32 {
        0 => "level".to_owned(),
        degrees @ 1.. => format!("{degrees}° down"),
        degrees => format!("{}° up", -degrees),
    }
}
