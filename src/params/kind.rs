//! The kinds of value that a parameter can take.

/// The steepest angle that a list may hold, from the horizontal. Past it the ball barely crosses.
pub const STEEPEST_DEGREES: f64 = 85.0;
/// The most items that a list may hold.
pub const MAX_LIST_LENGTH: usize = 64;

/// The values that a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A number in a range.
    Number(Range),
    /// A number, or `Auto`.
    NumberOrAuto(Range),
    /// True or false.
    Flag,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A list of numbers.
    List(ListOf),
    /// Red, green and blue.
    Colour,
}

/// The numbers that a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    /// The least that is allowed.
    pub min: f64,
    /// The most that is allowed.
    pub max: f64,
    /// The stretch that makes a playable game, which is all that a slider spans.
    pub playable: (f64, f64),
    /// Whether only whole numbers are.
    pub whole: bool,
}

/// What a list's items are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListOf {
    /// Any direction but near the vertical.
    ServeAngles,
    /// Away from the paddle; negative is up.
    BounceAngles,
    /// Places in a rally, counted from 1.
    ReturnNumbers,
}

impl Range {
    /// How finely a slider moves, and how round a value that is found is.
    pub fn steps_a_unit(&self) -> f64 {
        if self.whole || self.playable.1 - self.playable.0 >= 30.0 { 1.0 } else { 10.0 }
    }

    pub(super) fn holds(&self, number: f64) -> bool {
        (self.min..=self.max).contains(&number) && (!self.whole || number.fract() == 0.0)
    }

    pub(super) fn describe(&self, unit: &str) -> String {
        let whole = if self.whole { "a whole number " } else { "" };
        let text = format!("{whole}between {} and {} {unit}", self.min, self.max);
        text.trim_end().to_owned()
    }
}

impl ListOf {
    /// Whether such a list may hold `item`.
    pub fn holds(self, item: f64) -> bool {
        match self {
            Self::ServeAngles => {
                let off_vertical = (item.abs() % 180.0 - 90.0).abs();
                item.abs() <= 360.0 && off_vertical >= 90.0 - STEEPEST_DEGREES
            }
            Self::BounceAngles => item.abs() <= STEEPEST_DEGREES,
            Self::ReturnNumbers => (1.0..=1000.0).contains(&item) && item.fract() == 0.0,
        }
    }

    pub(super) fn describe(self) -> String {
        let items = match self {
            Self::ServeAngles => format!(
                "angles between -360 and 360 degrees and at least {} from vertical, like [15, 45]",
                90.0 - STEEPEST_DEGREES
            ),
            Self::BounceAngles => format!(
                "angles between -{STEEPEST_DEGREES} and {STEEPEST_DEGREES} degrees, like [-30, 0, 30]"
            ),
            Self::ReturnNumbers => "whole numbers between 1 and 1000, like [4, 12]".to_owned(),
        };
        format!("a list of 1 to {MAX_LIST_LENGTH} {items}")
    }
}
