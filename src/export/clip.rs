//! The clip that a picture carries.

use super::ExportError;
use crate::params::{BUILT_IN, Preset};
use crate::replay::{About, EarlierLineup, Lineup, PlayerId, Replay};
use crate::sim::Tick;
use crate::store::clip_comment;

/// The comment that carries `from..to` of `replay`, widened to checkpoints.
pub fn comment_for(replay: &Replay, from: Tick, to: Tick) -> Result<String, ExportError> {
    let mut clip = replay.cut("", from, to).ok_or(ExportError::NoPlay { from, to })?;
    clip.about = anonymous(&clip.about);
    clip_comment(&clip.to_ron()).ok_or(ExportError::ClipTooLarge)
}

/// Lists what is kept, so that no date, path or typed text goes out, even from a field added later.
fn anonymous(about: &About) -> About {
    let mut built_in = BUILT_IN.iter().filter_map(|(id, _)| Preset::built_in(id));
    let earlier =
        |it: &EarlierLineup| EarlierLineup { until: it.until, players: unnamed(&it.players) };
    About {
        preset: built_in.find(|it| it.name == about.preset).map(|it| it.name).unwrap_or_default(),
        players: unnamed(&about.players),
        slowed: about.slowed,
        earlier_players: about.earlier_players.iter().map(earlier).collect(),
        ..About::default()
    }
}

fn unnamed(players: &Lineup) -> Lineup {
    let of = |player: &PlayerId| match player {
        PlayerId::BuiltIn(kind) => PlayerId::BuiltIn(*kind),
        PlayerId::Bot(_) => PlayerId::Bot("unnamed".to_owned()),
    };
    Lineup { left: of(&players.left), right: of(&players.right) }
}
