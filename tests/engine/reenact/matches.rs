//! Recordings of ordinary play, and the same recordings under other rules.

use ponglab::params::{Param, Params, PlayerKind, Players, Side, Value};
use ponglab::reenact::reenact;
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::{TICKS_PER_SECOND, Tick};

use super::people::Person;
use crate::support::changed;
use crate::support::recording::recording;

pub const MINUTE: Tick = 60 * TICKS_PER_SECOND;

/// Plays up to `ticks`, with modelled people in people's seats. `each_tick` may edit or reseat.
pub fn play_with(
    params: Params,
    seed: u64,
    players: Players,
    ticks: Tick,
    mut each_tick: impl FnMut(&mut Session, Tick),
) -> Replay {
    let mut session = Session::recorded(params, seed, players);
    let mut people = Side::BOTH.map(|side| Person::new(session.game(), side));
    for tick in 0..ticks {
        each_tick(&mut session, tick);
        for side in Side::BOTH {
            match session.lineup().of(side).stand_in() {
                PlayerKind::KEYS => session.hold(side, people[side].keys(session.game())),
                PlayerKind::MOUSE => session.hold(side, people[side].mouse(session.game())),
                _ => {}
            }
        }
        session.play_to(tick + 1);
    }
    session.into_replay().unwrap()
}

pub fn play(params: Params, seed: u64, players: Players, ticks: Tick) -> Replay {
    play_with(params, seed, players, ticks, |_, _| {})
}

/// `params` with one of them times `factor`, unless that is refused or changes nothing.
pub fn scaled(params: &Params, param: Param, factor: f64) -> Option<Params> {
    let value = match params.get(param) {
        // A parameter that is at 0 goes up by as many percentage points.
        Value::Number(0.0) => Value::Number(100.0 * (factor - 1.0)),
        Value::Number(number) => Value::Number(number * factor),
        Value::List(list) => list.iter().map(|it| it * factor).collect::<Vec<_>>().into(),
        _ => return None,
    };
    params.with_value(param, value).ok().filter(|_| params.uses(param))
}

/// `replay` as if its file had been given `params` by hand. To a replay, that is a change of rules.
pub fn under(replay: &Replay, params: &Params) -> Replay {
    let place = |text: &str| {
        let start = text.find("    params: (").unwrap();
        start..start + text[start..].find("\n    ),").unwrap()
    };
    let (mut text, other) =
        (replay.to_ron(), recording(params.clone(), 0).into_replay().unwrap().to_ron());
    text.replace_range(place(&text), &other[place(&other)]);
    Replay::from_ron(&text).unwrap()
}

/// `replay` with `NAME=VALUE` words changed in its file.
pub fn with(replay: &Replay, words: &str) -> Replay {
    under(replay, &changed(replay.tuning.initial(), words))
}

/// `replay` blessed after a change that must leave it its story.
#[track_caller]
pub fn blessed(replay: &Replay, words: &str) -> Replay {
    let again = reenact(&with(replay, words)).unwrap();
    assert_eq!(again.losses, [], "{words}");
    again.replay
}
