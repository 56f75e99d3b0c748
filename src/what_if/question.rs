use std::fmt;

use crate::params::{Change, describe};
use crate::sim::Tick;

/// What if these values had been set at this tick?
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// They act from the tick after this.
    pub tick: Tick,
    /// With none, the match is played on afresh from that tick.
    pub changes: Vec<Change>,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.changes[..] {
            [] => write!(f, "Played on afresh from tick {}", self.tick),
            changes => write!(f, "What if {}, from tick {}", describe(changes), self.tick),
        }
    }
}
