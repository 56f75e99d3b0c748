//! The short stop of the picture at a return. It holds the playhead, so it changes no tick.

use super::{Motion, Transport};
use crate::params::Param;
use crate::replay::Replay;
use crate::sim::{TICKS_PER_SECOND, Tick};

impl Transport {
    /// Lets a stop run out, and gives what is left of `seconds` for play.
    pub fn after_hit_stop(&mut self, seconds: f64) -> f64 {
        let held = seconds.min(self.hit_stop);
        self.hit_stop -= held;
        seconds - held
    }

    /// If `replay` has a return with a stop after tick `from`, and by the playhead, goes back to that
    /// and holds there. Tells whether it did.
    pub fn stop_at_hit(&mut self, replay: &Replay, from: Tick) -> bool {
        if self.motion != Motion::Forward || self.speed > 1.0 || self.tick() <= from {
            return false;
        }
        let passed = replay.checkpoints_between(from, self.tick());
        let Some(hit) = passed.iter().find(|it| it.events.iter().any(|event| event.is_hit()))
        else {
            return false;
        };
        let tick = hit.state.tick;
        let wanted = replay.tuning.at(tick).number(Param::LookHitStop) / 1000.0;
        // No longer than the flight before it, or a fast rally would crawl.
        let flight = tick - replay.checkpoints_to(from).last().map_or(0, |it| it.state.tick);
        if wanted > 0.0 {
            self.at = tick.into();
            self.hit_stop =
                wanted.min(f64::from(flight) / f64::from(TICKS_PER_SECOND)) / self.speed;
        }
        wanted > 0.0
    }
}
