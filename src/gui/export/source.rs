use crate::export::{Effects, Export, ExportError, Format, Ghost, GhostKind, Options, rally_ticks};
use crate::gui::timeline::Transport;
use crate::replay::Replay;
use crate::sim::Tick;

/// A copy of what is on the court, so that the export does not depend on its staying there.
#[derive(Debug)]
pub struct ExportSource {
    pub replay: Replay,
    /// What the replay is called.
    pub name: String,
    pub playhead: Tick,
    pub selection: Option<(Tick, Tick)>,
    effects: Effects,
    ghosts: Vec<OwnedGhost>,
}

#[derive(Debug)]
struct OwnedGhost {
    replay: Replay,
    kind: GhostKind,
    from: Tick,
}

/// What a person chooses of how an export looks. It is offered again for the next.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub format: Format,
    /// `None` is the usual size.
    pub width: Option<u32>,
}

impl ExportSource {
    pub fn new(
        replay: &Replay,
        name: String,
        transport: &Transport,
        ghosts: &[Ghost<'_>],
        effects: Effects,
    ) -> Self {
        let owned =
            |it: &Ghost<'_>| OwnedGhost { replay: it.replay.clone(), kind: it.kind, from: it.from };
        Self {
            replay: replay.clone(),
            name,
            playhead: transport.tick().min(replay.ticks()),
            selection: transport.range,
            effects,
            ghosts: ghosts.iter().map(owned).collect(),
        }
    }

    pub(super) fn has_ghost(&self) -> bool {
        !self.ghosts.is_empty()
    }

    /// The rally at the playhead. It goes on for as long as that of a what-if does.
    pub(super) fn rally(&self) -> (Tick, Tick) {
        let (from, mut to) = rally_ticks(&self.replay, self.playhead);
        for ghost in &self.ghosts {
            if ghost.kind == GhostKind::WhatIf && ghost.from < to {
                to = to.max(rally_ticks(&ghost.replay, self.playhead).1);
            }
        }
        (from, to.min(self.replay.ticks()))
    }

    /// A PNG shows the playhead, whatever the ticks.
    pub(super) fn export(
        &self,
        Style { format, width }: Style,
        (from, to): (Tick, Tick),
    ) -> Result<Export<'_>, ExportError> {
        let to = if format == Format::Png { self.playhead } else { to };
        let ghosts = self.ghosts.iter();
        let ghosts = ghosts.map(|it| Ghost { replay: &it.replay, kind: it.kind, from: it.from });
        let (ghosts, effects) = (ghosts.collect(), self.effects);
        Export::new(&self.replay, Options { format, from, to, width, ghosts, effects })
    }
}
