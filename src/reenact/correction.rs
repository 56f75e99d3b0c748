//! Ways to change a player's inputs. Each has one amount, and a greater amount brings the paddle
//! lower. The simulation shows which amount is right; what is reckoned here is only a first guess.

use super::forecast::Meeting;
use super::goal::Goal;
use super::script::Script;
use crate::sim::units::{PIXEL, to_px_per_second};
use crate::sim::{Input, Length, Speed, TICKS_PER_SECOND, Tick};

/// A paddle gets between two pixels by gliding for this long, at a speed that is chosen for it.
const GLIDE_TICKS: Tick = 4;
const STEPS_IN_A_PIXEL: i64 = (TICKS_PER_SECOND / GLIDE_TICKS) as i64;

/// What a correction's amount counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    /// Ticks for which a key is held.
    KeyTicks,
    /// Whole pixels of a target.
    Pixels,
    /// Parts of a pixel, for two inputs more.
    Fractions,
}

impl Unit {
    /// About how far one of it moves the paddle.
    pub fn length(self, meeting: &Meeting) -> Length {
        match self {
            Self::KeyTicks => meeting.paddle.speed.max(1),
            Self::Pixels => PIXEL,
            Self::Fractions => PIXEL / STEPS_IN_A_PIXEL,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Correction {
    /// The last key press is longer or shorter.
    StretchPress,
    /// The targets are higher or lower, from the one that is held at `from`.
    ShiftTargets { from: Tick },
    /// From `from` the paddle goes to a place and waits. If it is to be moving at the meeting, it
    /// sets off again `run_up` ticks before.
    TakeOver { unit: Unit, from: Tick, run_up: Tick },
}

impl Correction {
    pub fn unit(self) -> Unit {
        match self {
            Self::StretchPress => Unit::KeyTicks,
            Self::ShiftTargets { .. } => Unit::Pixels,
            Self::TakeOver { unit, .. } => unit,
        }
    }

    /// `shortfall` is from where the recorded inputs bring the paddle to the goal.
    pub fn first_guess(self, meeting: &Meeting, goal: &Goal, shortfall: Length) -> i64 {
        let distance = match self {
            Self::StretchPress
            | Self::ShiftTargets { .. }
            | Self::TakeOver { unit: Unit::KeyTicks, .. } => shortfall as f64,
            Self::TakeOver { run_up, .. } => {
                let ticks = f64::from(run_up) - 1.0 + meeting.fraction;
                goal.y as f64 - goal.motion.unwrap_or(0) as f64 * ticks
            }
        };
        (distance / self.unit().length(meeting) as f64).round() as i64
    }

    /// The inputs that take over from `recorded`, or `None` if it has nothing to correct this way.
    pub fn script(
        self,
        amount: i64,
        recorded: &Script,
        meeting: &Meeting,
        goal: &Goal,
    ) -> Option<Script> {
        match self {
            Self::StretchPress => stretch_press(recorded, amount, meeting.tick - 1),
            Self::ShiftTargets { from } => shift_targets(recorded.held_from(from), amount, meeting),
            Self::TakeOver { unit, from, run_up } => {
                let set_off = meeting.tick.saturating_sub(run_up).max(from);
                let mut script = go_and_wait(unit, amount, from, set_off);
                if let Some(motion) = goal.motion.filter(|motion| *motion != 0) {
                    script.put(set_off, moving(unit, motion, meeting));
                }
                Some(script)
            }
        }
    }
}

fn key(direction: i64) -> Input {
    match direction {
        ..0 => Input::Up,
        0 => Input::Stay,
        1.. => Input::Down,
    }
}

fn pixel(number: i64) -> u16 {
    number.clamp(0, u16::MAX.into()) as u16
}

/// What is held in `last_tick` stays as it is, and with it the paddle's motion at the meeting.
fn stretch_press(recorded: &Script, amount: i64, last_tick: Tick) -> Option<Script> {
    let changes = recorded.changes();
    let is_press = |(tick, input): &(Tick, Input)| {
        *tick <= last_tick && matches!(input, Input::Up | Input::Down)
    };
    let index = changes.iter().rposition(is_press)?;
    let (start, key) = changes[index];
    let longer = if key == Input::Down { amount } else { -amount };
    let within = |tick: i64| tick.clamp(changes[0].0.into(), last_tick.into()) as Tick;

    let mut script = Script::default();
    script.put(start, Input::Stay);
    match changes.get(index + 1).filter(|(release, _)| *release <= last_tick) {
        None => script.put(within(i64::from(start) - longer), key),
        Some((release, _)) => {
            let wanted = i64::from(*release) + longer;
            let excess = (wanted - i64::from(last_tick)).max(0);
            script.put(within(i64::from(start) - excess), key);
            script.put(within(wanted).max(start), Input::Stay);
        }
    }
    Some(script)
}

fn shift_targets(changes: &[(Tick, Input)], amount: i64, meeting: &Meeting) -> Option<Script> {
    let mut script = Script::default();
    for &(tick, input) in changes {
        let Input::To(y) = input else { return None };
        let reachable = meeting.paddle.span.clamp(Length::from(y) * PIXEL);
        script.put(tick, Input::To(pixel((reachable + PIXEL / 2) / PIXEL + amount)));
    }
    Some(script)
}

fn go_and_wait(unit: Unit, amount: i64, from: Tick, until: Tick) -> Script {
    let mut script = Script::default();
    match unit {
        Unit::KeyTicks => {
            script.put(from, key(amount));
            script.put(from + amount.abs().min((until - from).into()) as Tick, Input::Stay);
        }
        Unit::Pixels => script.put(from, Input::To(pixel(amount))),
        Unit::Fractions => {
            let (y, steps) = (pixel(amount / STEPS_IN_A_PIXEL), pixel(amount % STEPS_IN_A_PIXEL));
            let glide = Input::Glide { y: y.saturating_add(2), px_per_second: steps };
            script.put(from, Input::To(y));
            script.put(until.saturating_sub(GLIDE_TICKS).max(from), glide);
            script.put(until, Input::Stay);
        }
    }
    script
}

fn moving(unit: Unit, motion: Speed, meeting: &Meeting) -> Input {
    let wall = if motion < 0 { 0 } else { pixel(meeting.paddle.span.bottom / PIXEL + 1) };
    if unit == Unit::KeyTicks {
        key(motion)
    } else if motion.abs() >= meeting.paddle.speed {
        Input::To(wall)
    } else {
        let px_per_second = to_px_per_second(motion.abs()).round().max(1.0) as u16;
        Input::Glide { y: wall, px_per_second }
    }
}
