//! Replays to test with, and the plainest possible way to play one.

use ponglab::ai::Seats;
use ponglab::params::{Params, Players};
use ponglab::replay::{About, Recorder, Replay};
use ponglab::sim::{Advance, Input, Side, State, Tick};

use super::arbitrary::{Script, Step, fitted};
use super::{autoplay, changed, hold, tuned};

pub fn recorder(params: Params, seed: u64) -> Recorder {
    Recorder::new(About::default(), params, seed)
}

pub fn play_steps(recorder: &mut Recorder, steps: &[Step]) {
    for step in steps {
        recorder.retune(fitted(recorder.game().params(), &step.edit));
        hold(recorder, step.inputs, step.ticks);
    }
}

pub fn record(script: &Script) -> Replay {
    let mut recorder = recorder(script.params.clone(), script.seed);
    play_steps(&mut recorder, &script.steps);
    recorder.into_replay()
}

pub fn ai_match(params: Params, seed: u64, ticks: Tick) -> Replay {
    let mut recorder = recorder(params, seed);
    autoplay(&mut recorder, Players::AI, ticks);
    recorder.into_replay()
}

/// Plays 30 seconds of a pointer against the AI, with three live edits, and calls `each_second`.
pub fn play_sample(mut each_second: impl FnMut(&Replay)) -> Replay {
    let mut recorder = recorder(tuned("score.to_win=0 serve.delay=0.5 ball.speed=700"), 5);
    let mut seats = Seats::new(Players::default(), recorder.game());
    for tick in 0..3600 {
        if tick % 120 == 0 {
            each_second(recorder.replay());
        }
        let edit = match tick {
            500 => "ball.speed=900 paddle.height=140",
            1200 => "bounce.model=Segments",
            2500 => "serve.angles=[25,-40]",
            _ => "",
        };
        recorder.retune(changed(recorder.game().params(), edit));
        if tick % 300 < 6 || tick % 50 == 0 {
            seats.hold(Side::Left, Input::To((recorder.game().state().ball.y / 10_000) as u16));
        }
        seats.play(&mut recorder, tick + 1, &mut |_| {});
    }
    recorder.into_replay()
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
