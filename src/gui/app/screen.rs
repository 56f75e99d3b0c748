use crate::gui::play::{LiveMatch, Play};
use crate::gui::viewer::{OpenReplay, OpenedFrom, Viewer};
use crate::replay::Replay;
use crate::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Replays,
    Balance,
}

impl Tab {
    /// The tab that shows a replay which was opened from there.
    pub fn showing(from: OpenedFrom) -> Self {
        match from {
            OpenedFrom::Match => Self::Play,
            OpenedFrom::Library | OpenedFrom::Sweep => Self::Replays,
        }
    }
}

/// What the middle of the window shows.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    /// With the match that plays behind it.
    Title(&'a LiveMatch),
    Match(&'a LiveMatch),
    Replay(&'a OpenReplay),
    Library,
    Balance,
}

impl<'a> Screen<'a> {
    pub fn of(tab: Tab, play: &'a Play, viewer: &'a Viewer) -> Self {
        match (tab, viewer.replay()) {
            (_, Some(open)) if Tab::showing(open.from) == tab => Self::Replay(open),
            (Tab::Play, _) => play.current().map_or(Self::Title(play.demo()), Self::Match),
            (Tab::Replays, _) => Self::Library,
            (Tab::Balance, _) => Self::Balance,
        }
    }

    /// The match whose timeline shows, and the tick that it is at.
    pub fn playhead(self) -> Option<(&'a Replay, Tick)> {
        match self {
            Self::Match(live) => Some((live.replay(), live.replay().ticks())),
            Self::Replay(open) => Some((&open.replay, open.transport.tick())),
            Self::Title(_) | Self::Library | Self::Balance => None,
        }
    }

    pub fn has_court(self) -> bool {
        !matches!(self, Self::Library | Self::Balance)
    }

    pub fn is_moving(self) -> bool {
        match self {
            Self::Title(live) | Self::Match(live) => live.is_running(),
            Self::Replay(open) => open.transport.is_moving(),
            Self::Library | Self::Balance => false,
        }
    }
}
