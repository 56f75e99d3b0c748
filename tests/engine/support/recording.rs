//! Replays to test with, and the plainest possible way to play one.

use ponglab::params::{Params, PlayerKind, Players};
use ponglab::replay::{Note, Replay};
use ponglab::session::Session;
use ponglab::sim::{Input, Side, State, Tick};

use super::arbitrary::{Script, Step, fitted};
use super::{PEOPLE, changed, play, tuned};

pub fn recording(params: Params, seed: u64) -> Session {
    Session::recorded(params, seed, PEOPLE)
}

pub fn play_steps(session: &mut Session, steps: &[Step]) {
    for step in steps {
        session.retune(fitted(session.game().params(), &step.edit));
        play(session, step.inputs, step.ticks);
    }
}

pub fn record(script: &Script) -> Replay {
    let mut session = recording(script.params.clone(), script.seed);
    play_steps(&mut session, &script.steps);
    session.into_replay().unwrap()
}

pub fn ai_match(params: Params, seed: u64, ticks: Tick) -> Replay {
    let mut session = Session::recorded(params, seed, Players::AI);
    session.play_to(ticks);
    session.into_replay().unwrap()
}

/// Plays 30 seconds of a pointer against the AI, with three live edits, and calls `each_second`.
pub fn play_sample(mut each_second: impl FnMut(&Replay)) -> Replay {
    let mut session = recording(tuned("score.to_win=0 serve.delay=0.5 ball.speed=700"), 5);
    session.seat(Side::Right, PlayerKind::Ai);
    for tick in 0..3600 {
        if tick % 120 == 0 {
            each_second(session.replay().unwrap());
        }
        let edit = match tick {
            500 => "ball.speed=900 paddle.height=140",
            1200 => "bounce.model=Segments",
            2500 => "serve.angles=[25,-40]",
            _ => "",
        };
        session.retune(changed(session.game().params(), edit));
        if tick % 300 < 6 || tick % 50 == 0 {
            session.hold(Side::Left, Input::To((session.game().state().ball.y / 10_000) as u16));
        }
        session.play_to(tick + 1);
    }
    session.into_replay().unwrap()
}

pub fn sample() -> Replay {
    play_sample(|_| {})
}

/// The state at each tick from 0 to the end, by single ticks and without the checkpoints.
pub fn fresh_run(replay: &Replay) -> Vec<State> {
    let mut game = replay.opening();
    let mut states = vec![*game.state()];
    for tick in 0..replay.ticks() {
        if let Some(edit) = replay.tuning.edits().iter().find(|edit| edit.tick == tick) {
            game.retune(game.params().with(&edit.changes).unwrap());
        }
        game.advance(replay.inputs_at(tick), 1);
        states.push(*game.state());
    }
    states
}

pub fn note(tick: Tick, text: &str) -> Note {
    Note { tick, text: text.to_owned() }
}

/// `replay` with a note at each of `ticks`, whose text is that tick.
pub fn noted(mut replay: Replay, ticks: impl IntoIterator<Item = Tick>) -> Replay {
    for tick in ticks {
        replay.about.notes.add(note(tick, &tick.to_string())).unwrap();
    }
    replay
}
