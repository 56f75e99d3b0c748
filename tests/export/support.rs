use std::ops::ControlFlow;

use ponglab::export::{Export, Options};
use ponglab::params::{Params, Players, Preset};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::Tick;

/// `changes` are like `ball.speed=900 look.trail=0`.
pub fn tuned(preset: &str, changes: &str) -> Params {
    let changes: Vec<_> = changes.split_whitespace().collect();
    Preset::built_in(preset).unwrap().params.with_text(&changes).unwrap()
}

pub fn ai_match(params: Params, ticks: Tick) -> Replay {
    let mut session = Session::recorded(params, 3, Players::AI);
    session.play_to(ticks);
    session.into_replay().unwrap()
}

pub fn bytes_of(export: &Export<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    export.write(&mut bytes, &mut |_| ControlFlow::Continue(())).unwrap();
    bytes
}

pub fn exported<'a>(replay: &'a Replay, options: Options<'a>) -> Vec<u8> {
    bytes_of(&Export::new(replay, options).unwrap())
}
