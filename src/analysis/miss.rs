//! Why a player missed a ball.

use std::fmt;

use crate::replay::{Checkpoint, Replay};
use crate::sim::units::{to_px, to_seconds};
use crate::sim::{Event, Game, Input, Length, Side, TICKS_PER_SECOND, Tick};

/// The paddle's speed as the ball arrives is taken over this many ticks. A mouse does not report on
/// every one.
const LAST_TICKS: Tick = 4;
/// A paddle slower than one part in this many of its full speed was settling, not hurrying.
const HURRY_PART: Length = 4;
/// A paddle that passed the ball's place longer ago than this had time to come back.
const OVERSHOOT_TICKS: Tick = TICKS_PER_SECOND * 2 / 3;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissCause {
    /// The paddle was still on its way, or had not set off.
    Late,
    /// It had stopped in the wrong place, or was leaving the right one.
    Misjudged,
    /// It had just gone past the right place.
    Overshot,
    /// It could not have got there, had it set off as the ball did.
    OutOfReach,
}

impl MissCause {
    /// Every cause.
    pub const ALL: [Self; 4] = [Self::Late, Self::Misjudged, Self::Overshot, Self::OutOfReach];

    /// As it begins a sentence.
    pub fn label(self) -> &'static str {
        match self {
            Self::Late => "Late",
            Self::Misjudged => "Misjudged",
            Self::Overshot => "Overshot",
            Self::OutOfReach => "Out of reach",
        }
    }

    /// That of [`Miss::amount`].
    pub fn unit(self) -> &'static str {
        if self == Self::Late { "ms" } else { "px" }
    }
}

/// A ball that got past a paddle. It displays like `Late by 60 ms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    /// Who missed it.
    pub side: Side,
    /// The tick of the serve or return that sent it, or 0 if the replay starts after that.
    pub sent: Tick,
    /// The tick of the point.
    pub lost: Tick,
    /// What went wrong.
    pub cause: MissCause,
    /// By how much, rounded up: the time that the paddle still needed if it was late, and otherwise
    /// the gap between its end and the ball.
    pub amount: u32,
}

impl Miss {
    /// The misses of both sides after tick `from`, in order.
    pub fn all_after(replay: &Replay, from: Tick) -> impl DoubleEndedIterator<Item = Self> {
        let later = replay.checkpoints_between(from, replay.ticks());
        later.iter().filter_map(|checkpoint| Self::at(replay, checkpoint))
    }

    /// `None` if `checkpoint` has no point, or the ball was never seen on its way.
    fn at(replay: &Replay, checkpoint: &Checkpoint) -> Option<Self> {
        let [Event::Point(winner)] = checkpoint.events[..] else { return None };
        let (side, lost) = (winner.other(), checkpoint.state.tick);
        let sent = replay.checkpoints_to(lost.checked_sub(1)?).last().map_or(0, |it| it.state.tick);
        // From as late as can be, because a live edit may have turned the ball.
        let (arrives, ball_y) = (sent..lost).rev().find_map(|tick| {
            let arrival = replay.seek(tick).flight()?.arrival();
            (arrival.ticks > 0 || tick == sent).then_some((tick + arrival.ticks, arrival.y))
        })?;
        let (cause, amount) = Approach { replay, side, sent, arrives, ball_y }.verdict();
        Some(Self { side, sent, lost, cause, amount: (amount.ceil() as u32).max(1) })
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {} {}", self.cause.label(), self.amount, self.cause.unit())
    }
}

/// The cause that cost a player the most points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MainCause {
    /// Of two that cost as many, the one that came last.
    pub cause: MissCause,
    /// The points that it cost.
    pub points: usize,
    /// The median of their [`Miss::amount`]s.
    pub amount: u32,
}

impl MainCause {
    /// `None` if there are no misses.
    pub fn of(misses: &[Miss]) -> Option<Self> {
        let alike = |cause| misses.iter().filter(move |miss| miss.cause == cause);
        let cause = misses.iter().map(|miss| miss.cause).max_by_key(|it| alike(*it).count())?;
        let mut amounts: Vec<_> = alike(cause).map(|miss| miss.amount).collect();
        amounts.sort_unstable();
        Some(Self { cause, points: amounts.len(), amount: amounts[amounts.len() / 2] })
    }
}

/// The flight of a ball that was missed.
struct Approach<'a> {
    replay: &'a Replay,
    side: Side,
    sent: Tick,
    /// When the ball came level with the paddle's face, and at which height.
    arrives: Tick,
    ball_y: Length,
}

impl Approach<'_> {
    fn verdict(&self) -> (MissCause, f64) {
        let game = self.replay.seek(self.arrives);
        let (paddle_y, full_speed) =
            (game.state().paddles[self.side], game.rules().paddles[self.side].speed);
        let gap = ((self.ball_y - paddle_y).abs() - game.rules().reach(self.side)).max(0);
        let shortfall = self.shortfall_at_best(&game);
        if shortfall > 0 {
            return (MissCause::OutOfReach, to_px(shortfall));
        }

        // Positive is toward the ball, from where the paddle ended.
        let toward = (self.ball_y - paddle_y).signum();
        let before = |ticks: Tick| self.arrives.saturating_sub(ticks).max(self.sent);
        let was_beyond = |tick| (self.paddle_at(tick) - self.ball_y) * toward > 0;
        if (before(OVERSHOOT_TICKS)..self.arrives).any(was_beyond) {
            return (MissCause::Overshot, to_px(gap));
        }
        let late = |speed: Length| {
            (MissCause::Late, gap as f64 / speed.max(1) as f64 * to_seconds(1) * 1000.0)
        };
        let speed =
            (paddle_y - self.paddle_at(before(LAST_TICKS))) * toward / i64::from(LAST_TICKS);
        if speed * HURRY_PART > full_speed {
            return late(speed);
        }
        let has_moved = [self.sent, self.sent.midpoint(self.arrives)]
            .into_iter()
            .any(|tick| self.paddle_at(tick) != paddle_y);
        let is_against_a_wall =
            matches!(self.replay.inputs_at(self.arrives)[self.side], Input::Up | Input::Down)
                && speed == 0;
        if has_moved || is_against_a_wall {
            (MissCause::Misjudged, to_px(gap))
        } else {
            late(full_speed)
        }
    }

    /// The gap that would have been left by a paddle that went for the ball from the moment that it
    /// was sent. It is negative if there would have been none.
    fn shortfall_at_best(&self, at_arrival: &Game) -> Length {
        let (rules, start) = (at_arrival.rules(), *self.replay.seek(self.sent).state());
        let (y, speed) = (start.paddles[self.side], start.paddle_speeds[self.side]);
        let furthest = |input| {
            rules.paddles[self.side].height_after(y, speed, input, self.arrives - self.sent)
        };
        let beyond = (furthest(Input::Up) - self.ball_y).max(self.ball_y - furthest(Input::Down));
        beyond - rules.reach(self.side)
    }

    fn paddle_at(&self, tick: Tick) -> Length {
        self.replay.seek(tick).state().paddles[self.side]
    }
}
