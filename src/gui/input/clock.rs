/// Turns the time of each frame into the seconds that play should move on.
#[derive(Debug, Default)]
pub struct Clock {
    last: Option<f64>,
}

/// A gap this long is a hidden window or a sleeping machine, not a slow frame.
const ABSENCE_SECONDS: f64 = 1.0;
/// No one can follow a longer jump, so a frame that stalls slows the game instead.
const LONGEST_STEP_SECONDS: f64 = 0.25;

impl Clock {
    pub fn seconds_to(&mut self, now: f64) -> f64 {
        match self.last.replace(now).map(|last| now - last) {
            Some(gap) if gap < ABSENCE_SECONDS => gap.clamp(0.0, LONGEST_STEP_SECONDS),
            _ => 0.0,
        }
    }

    /// Nothing is moving, so the time until the next frame does not count.
    pub fn stop(&mut self) {
        self.last = None;
    }
}
