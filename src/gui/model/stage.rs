use super::{Live, MatchStats, Scene, Transport, Viewer};
use crate::replay::Replay;

/// The match that is on the court.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// The unrecorded match behind the title screen.
    Title(&'a Live),
    Live(&'a Live),
    Viewer(&'a Viewer),
}

impl<'a> Stage<'a> {
    pub fn replay(self) -> &'a Replay {
        match self {
            Self::Title(live) | Self::Live(live) => live.replay(),
            Self::Viewer(viewer) => &viewer.replay,
        }
    }

    pub fn transport(self) -> &'a Transport {
        match self {
            Self::Title(live) | Self::Live(live) => &live.transport,
            Self::Viewer(viewer) => &viewer.transport,
        }
    }

    pub fn figures(self) -> &'a MatchStats {
        match self {
            Self::Title(live) | Self::Live(live) => &live.figures,
            Self::Viewer(viewer) => &viewer.figures,
        }
    }

    pub fn scene(self) -> Scene {
        match self {
            Self::Title(live) | Self::Live(live) => Scene::live(live),
            Self::Viewer(viewer) => Scene::recorded(&viewer.replay, &viewer.transport),
        }
    }

    /// The first and last tick that the timeline and the plots show.
    pub fn view(self) -> (f64, f64) {
        self.transport().view(self.replay().ticks())
    }
}
