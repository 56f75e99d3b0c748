//! A what-if, played on to its end.

use super::{Fork, Question, Turn};
use crate::params::{ParamError, PlayerKind, Players};
use crate::replay::Replay;
use crate::replay::limits::TooLarge;
use crate::session::Session;
use crate::sim::{Game, TICKS_PER_SECOND, Tick};

/// Players who never miss are stopped this long after the turn.
const LONGEST_PLAY: Tick = 3600 * TICKS_PER_SECOND;

/// Why a what-if has no answer.
#[derive(Debug, thiserror::Error)]
pub enum WhatIfError {
    /// The changes are not allowed at that tick.
    #[error(transparent)]
    Refused(#[from] ParamError),
    /// The match would not fit in a replay.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// One way that a match could have gone.
///
/// ```
/// use ponglab::params::{Params, PlayerKind};
/// use ponglab::what_if::{Question, WhatIf};
///
/// let recorded = ponglab::store::read_replay("replays/preset-default.ron".as_ref())?;
/// let question = Question { tick: 300, changes: vec![Params::parse_change("ball.speed=900")?] };
/// let what_if = WhatIf::new(&recorded, "default", question, [PlayerKind::Ai; 2], 0)?;
/// assert!(what_if.turn.is_some() && what_if.replay.end.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct WhatIf {
    /// What was asked, less any change to the value that was in force.
    pub question: Question,
    /// The whole match. An endless one stops where the recording does.
    pub replay: Replay,
    /// `None` if the match is won with every contact as recorded.
    pub turn: Option<Turn>,
    /// Who plays on from the turn.
    pub players: Players,
}

impl WhatIf {
    /// `name` is what `recorded` is called. After the turn, each of `stand_ins` plays for a person on
    /// its side, and `seed` decides the players' slips.
    pub fn new(
        recorded: &Replay,
        name: &str,
        mut question: Question,
        stand_ins: [PlayerKind; 2],
        seed: u64,
    ) -> Result<Self, WhatIfError> {
        question.tick = question.tick.min(recorded.ticks().saturating_sub(1));
        let before = recorded.tuning.at(question.tick + 1);
        question.changes = before.with(&question.changes)?.changes_from(&before);
        let mut replay = recorded.what_if(name, question.tick, &question.changes)?;
        let turn = Turn::find(recorded, &replay, &question);
        let seated = recorded.about.players_at(turn.map_or(question.tick, |it| it.tick));
        let players = seated.stand_ins().with_people_as(stand_ins);
        if let Some(turn) = turn {
            replay = play_on(&replay, turn.tick, players, seed, recorded.ticks())?;
        }
        replay.about.description = question.to_string();
        Ok(Self { question, replay, turn, players })
    }

    /// The two games that [`Fork::chances`] compares. They part where the change is made and not at
    /// the turn, whose ball is met by inputs that were meant for another.
    pub fn fork(&self, recorded: &Replay) -> Fork {
        let games = [&self.replay, recorded].map(|replay| game_after(replay, self.question.tick));
        Fork { games, players: self.players }
    }
}

/// `changed` up to `from`, and then as `players` play it. The later live edits keep their ticks.
fn play_on(
    changed: &Replay,
    from: Tick,
    players: Players,
    seed: u64,
    recorded_ticks: Tick,
) -> Result<Replay, TooLarge> {
    let mut session = Session::take_over(changed, "", from, players)?;
    session.reseat(players, seed);
    for edit in changed.tuning.edits().iter().filter(|edit| edit.tick >= from) {
        session.play_to(edit.tick);
        session.retune(changed.tuning.at(edit.tick + 1));
    }
    let longest = if session.game().params().is_endless() { 0 } else { from + LONGEST_PLAY };
    session.play_to(longest.max(recorded_ticks));
    let mut replay = session.into_replay().expect("a match that is taken over is recorded");
    replay.about.source.clone_from(&changed.about.source);
    Ok(replay)
}

/// The game at `tick`, with the edit that is made there.
fn game_after(replay: &Replay, tick: Tick) -> Game {
    let mut game = replay.seek(tick);
    game.retune(replay.tuning.at(tick + 1));
    game
}
