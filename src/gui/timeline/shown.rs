use egui::Color32;

use super::Transport;
use crate::analysis::MatchStats;
use crate::replay::Replay;
use crate::sim::Tick;

/// The match that is on the court, as the timeline and the plots need it.
pub struct ShownMatch<'a> {
    pub replay: &'a Replay,
    pub stats: &'a MatchStats,
    pub transport: &'a Transport,
    pub flags: Vec<Flag>,
    pub fastest_speed: f64,
}

/// A labelled line across the timeline.
pub struct Flag {
    pub tick: Tick,
    pub label: &'static str,
    pub ink: Color32,
}

impl ShownMatch<'_> {
    /// The first and last tick in view.
    pub fn view(&self) -> (f64, f64) {
        self.transport.view(self.replay.ticks())
    }
}
