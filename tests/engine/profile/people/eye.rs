//! Ways to judge where the ball will arrive. Units are px and seconds.

use super::noise::{Noise, STEP};

/// A ball on its way to the person, as it was a moment ago.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// To the paddle's face.
    pub distance: f64,
    pub y: f64,
    pub across: f64,
    pub down: f64,
    pub gravity: f64,
    /// The least and the greatest height of the ball.
    pub walls: (f64, f64),
}

impl Sighting {
    fn seconds(&self) -> f64 {
        self.distance / self.across
    }

    /// Where it would arrive with no walls, if it fell at `down`.
    fn unfolded(&self, down: f64) -> f64 {
        self.y + (down + 0.5 * self.gravity * self.seconds()) * self.seconds()
    }

    fn folded(&self, y: f64) -> f64 {
        let (top, height) = (self.walls.0, self.walls.1 - self.walls.0);
        top + height - ((y - top).rem_euclid(2.0 * height) - height).abs()
    }
}

#[derive(Clone, Copy)]
pub enum Eye {
    /// Extends the ball's line, whose direction it sees with an error that drifts.
    Line { degrees: f64, reads_bounces: bool },
    /// Goes for where the ball will be a fixed time after it was seen.
    Chase { lead: f64, wobble: f64 },
    /// Guesses anew each time that the ball has come `every` px nearer, now and then wildly.
    Glance { every: f64, share_of_distance: f64 },
    /// Learns the ball's height and slope from blurred sightings, and so is slow to see a bounce.
    Filter { blur: f64, gain: f64 },
}

/// What an eye keeps during one approach.
#[derive(Default)]
pub struct Memory {
    has_looked: bool,
    error: f64,
    place: f64,
    slope: f64,
    next_glance: f64,
}

impl Eye {
    pub fn target(self, ball: &Sighting, memory: &mut Memory, noise: &mut Noise) -> f64 {
        let is_first = !std::mem::replace(&mut memory.has_looked, true);
        memory.error = if is_first { noise.normal() } else { noise.drift(memory.error, 0.5) };
        match self {
            Self::Line { degrees, reads_bounces } => {
                let angle =
                    libm::atan2(ball.down, ball.across) + degrees.to_radians() * memory.error;
                let y = ball.unfolded(ball.across * libm::tan(angle.clamp(-1.5, 1.5)));
                if reads_bounces { ball.folded(y) } else { y }
            }
            Self::Chase { lead, wobble } => {
                ball.y + ball.down * lead.min(ball.seconds()) + wobble * memory.error
            }
            Self::Glance { every, share_of_distance } => {
                if is_first || ball.distance < memory.next_glance {
                    let wildness = if noise.even() < 0.08 { 3.0 } else { 1.0 };
                    let error = share_of_distance * (ball.distance + 60.0) * wildness;
                    memory.place = ball.folded(ball.unfolded(ball.down)) + error * noise.normal();
                    memory.next_glance = ball.distance - every;
                }
                memory.place
            }
            Self::Filter { blur, gain } => {
                if is_first {
                    (memory.place, memory.slope) = (ball.y, 0.0);
                }
                memory.place += memory.slope * STEP;
                let surprise = ball.y + blur * noise.normal() - memory.place;
                memory.place += gain * surprise;
                memory.slope += gain * gain / (2.0 - gain) * surprise / STEP;
                ball.folded(Sighting { y: memory.place, ..*ball }.unfolded(memory.slope))
            }
        }
    }
}
