//! Every trait of a profile, declared once.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::format::text::unknown;
use crate::params::Device;

struct Spec {
    name: &'static str,
    device: Option<Device>,
    range: RangeInclusive<i16>,
    usual: i16,
    meaning: &'static str,
}

macro_rules! traits {
    ($($variant:ident $name:literal $device:expr, $range:expr, $usual:literal, $meaning:literal;)+) => {
        /// One number of a [`Profile`](super::Profile).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Trait { $(#[doc = $meaning] $variant),+ }

        impl Trait {
            /// In the order in which files have them.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            const fn spec(self) -> Spec {
                match self {
                    $(Self::$variant => Spec {
                        name: $name, device: $device, range: $range, usual: $usual, meaning: $meaning,
                    }),+
                }
            }
        }
    };
}

const BOTH: Option<Device> = None;
const KEYS: Option<Device> = Some(Device::Keys);
const MOUSE: Option<Device> = Some(Device::Mouse);

traits! {
    Reaction "reaction_ms" BOTH, 0..=2000, 260, "From a serve or a return to the first move.";
    Lapses "lapses_percent" BOTH, 0..=100, 4, "The share of balls that are noticed up to 0.8 s later still.";
    Misjudging "misjudging_px" BOTH, 0..=1000, 55, "How far off a guess is, for a ball one second away at 600 px/s.";
    SpeedPenalty "speed_penalty_percent" BOTH, 0..=300, 110, "How much more a ball of twice that speed is misjudged.";
    WallPenalty "wall_penalty_percent" BOTH, 0..=1000, 50, "How much more a ball is misjudged while it has yet to bounce.";
    Persistence "persistence_percent" BOTH, 0..=100, 50, "How much of a wrong guess stays from one look to the next.";
    Blunders "blunders_percent" BOTH, 0..=50, 3, "The share of guesses that are three times as far off.";
    Blur "blur_px" BOTH, 0..=300, 6, "How far off even a guess at the last moment is.";
    Chasing "chasing_percent" BOTH, 0..=100, 5, "How far the paddle goes to where the ball is, and not to where it will be.";
    Lead "lead_ms" BOTH, -300..=1000, 100, "How far ahead of the ball it is when it chases.";
    WallBlindness "wall_blindness_percent" BOTH, 0..=100, 0, "How far a bounce is ignored until it has been seen.";
    Aim "aim_percent" BOTH, 0..=100, 10, "How far toward its end the paddle is meant to meet the ball.";
    Tolerance "tolerance_percent" BOTH, 0..=150, 35, "The gap that is not worth a move, as a share of half the paddle.";
    Pause "pause_ms" BOTH, 20..=2000, 160, "From the end of one move to the next look.";
    Steering "steering_percent" BOTH, 0..=100, 30, "How long into a move its goal is still corrected.";
    Scatter "scatter_percent" BOTH, 0..=100, 8, "How much the length of a move varies.";
    Overshoot "overshoot_percent" BOTH, -80..=80, 0, "How much too far a move goes as a rule. Below 0 it falls short.";
    Timing "timing_ms" KEYS, 0..=500, 20, "How much the moment of letting a key go varies.";
    LateRelease "late_release_ms" KEYS, -200..=500, 0, "How much too long a key is held as a rule.";
    ShortestPress "shortest_press_ms" KEYS, 0..=500, 50, "The briefest tap.";
    LongestPress "longest_press_ms" KEYS, 20..=2000, 2000, "A key is let go after this long, and pressed again if need be.";
    Stroke "stroke_ms" MOUSE, 0..=2000, 280, "How long the hand takes for a stroke of 200 px.";
    Recentring "recentring_percent" BOTH, 0..=100, 80, "How far the paddle goes back to the middle after a return.";
    Shadowing "shadowing_percent" BOTH, 0..=100, 0, "How far it then follows the ball that goes away.";
}

impl Trait {
    /// As files have it, with its unit.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    /// One sentence.
    pub const fn meaning(self) -> &'static str {
        self.spec().meaning
    }

    /// The values that are allowed.
    pub const fn range(self) -> RangeInclusive<i16> {
        self.spec().range
    }

    /// Its value in a profile that does not name it.
    pub const fn usual(self) -> i16 {
        self.spec().usual
    }

    /// The traits that someone who plays with `device` has.
    pub fn of(device: Device) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |it| it.applies_to(device))
    }

    pub(super) fn applies_to(self, device: Device) -> bool {
        self.spec().device.is_none_or(|only| only == device)
    }
}

impl FromStr for Trait {
    type Err = TraitError;

    fn from_str(name: &str) -> Result<Self, TraitError> {
        let refusal = || TraitError::Unknown(name.to_owned());
        Self::ALL.into_iter().find(|it| it.name() == name).ok_or_else(refusal)
    }
}

/// Why a trait cannot take a value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TraitError {
    /// No trait has this name.
    #[error("{}", unknown("trait", .0, &Trait::ALL.map(Trait::name)))]
    Unknown(String),
    /// The value is not a whole number in the trait's range.
    #[error(
        "{} is {}, but must be a whole number between {} and {}",
        .0.name(), .1, .0.range().start(), .0.range().end()
    )]
    OutOfRange(Trait, f64),
    /// The trait belongs to another device than this one.
    #[error("{} is no trait of someone who plays with the {}; leave it out", .0.name(), .1.name())]
    OtherDevice(Trait, Device),
}
