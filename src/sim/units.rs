//! The simulation's fixed-point units, and the way to and from the ones that people read.

/// A count of ticks, or the moment after that many.
pub type Tick = u32;
/// A distance or a position, in ten-thousandths of a pixel.
pub type Length = i64;
/// A [`Length`] for each tick.
pub type Speed = i64;
/// A change of [`Speed`] for each tick.
pub type Acceleration = i64;

/// The simulation's rate.
pub const TICKS_PER_SECOND: Tick = 120;
/// One pixel of the court.
pub const PIXEL: Length = 10_000;

/// The nearest integer, with halves going away from zero so that opposite directions round alike.
#[inline]
pub(crate) fn round(value: f64) -> i64 {
    (value + 0.5_f64.copysign(value)) as i64
}

/// The nearest length to `px` pixels.
#[inline]
pub fn from_px(px: f64) -> Length {
    round(px * PIXEL as f64)
}

/// A length in pixels.
#[inline]
pub fn to_px(length: Length) -> f64 {
    length as f64 / PIXEL as f64
}

/// The nearest speed to `px_per_second`.
#[inline]
pub fn from_px_per_second(px_per_second: f64) -> Speed {
    from_px(px_per_second / f64::from(TICKS_PER_SECOND))
}

/// A speed in pixels a second.
#[inline]
pub fn to_px_per_second(speed: Speed) -> f64 {
    to_px(speed.saturating_mul(TICKS_PER_SECOND.into()))
}

/// The nearest acceleration to so many px/s². They come in steps of 1.44.
pub fn from_px_per_second_squared(px_per_second_squared: f64) -> Acceleration {
    from_px_per_second(px_per_second_squared / f64::from(TICKS_PER_SECOND))
}

/// An acceleration in px/s².
pub fn to_px_per_second_squared(acceleration: Acceleration) -> f64 {
    to_px_per_second(acceleration.saturating_mul(TICKS_PER_SECOND.into()))
}

/// The nearest count of ticks.
pub fn from_seconds(seconds: f64) -> Tick {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as Tick
}

/// Ticks as seconds.
pub fn to_seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// Game time as `1:07.25`, with hours in front once there are any.
pub fn clock(tick: Tick) -> String {
    let hundredths = tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    format!("{}.{hundredths:02}", whole_clock(tick))
}

/// Game time to the second, as `1:07`.
pub fn whole_clock(tick: Tick) -> String {
    let total = tick / TICKS_PER_SECOND;
    match (total / 3600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The length of a vector. A square root is exact on every machine; `hypot` is not.
#[inline]
pub(super) fn magnitude(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

/// The two parts of `speed` along a path `degrees` below the horizontal: across, then down.
#[inline]
pub(super) fn split(speed: f64, degrees: f64) -> (f64, f64) {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    (speed * cos, speed * sin)
}
