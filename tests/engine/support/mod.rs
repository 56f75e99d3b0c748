//! What the tests share: tunings from text, games set up in mid-rally, and random matches.

pub mod arbitrary;
pub mod exercise;
pub mod recording;

use ponglab::params::{Params, Players, Preset, Side};
use ponglab::session::Session;
use ponglab::sim::units::{from_px, from_px_per_second, to_px_per_second};
use ponglab::sim::{Ball, Event, Game, Input, Inputs, Phase, State, TICKS_PER_SECOND, Tick};

pub use exercise::PEOPLE;

pub const STILL: Inputs = [Input::Stay; 2];

/// `params` changed by `NAME=VALUE` words.
#[track_caller]
pub fn changed(params: &Params, words: &str) -> Params {
    params.with_text(&words.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// The defaults changed by `NAME=VALUE` words.
#[track_caller]
pub fn tuned(words: &str) -> Params {
    changed(&Params::default(), words)
}

pub fn preset(id: &str) -> Params {
    Preset::built_in(id).unwrap().params
}

/// A rally with no returns yet. The ball is `[x, y, vx, vy]`; all is in px and px/s, by centres.
pub fn rally(params: Params, [x, y, vx, vy]: [f64; 4], paddles: [f64; 2]) -> Game {
    let [vx, vy] = [vx, vy].map(from_px_per_second);
    let state = State {
        tick: 0,
        ball: Ball { x: from_px(x), y: from_px(y), vx, vy, spin: 0 },
        paddles: paddles.map(from_px),
        paddle_speeds: [0; 2],
        score: [0, 0],
        phase: Phase::Rally { returns: 0 },
    };
    Game::resume(params, 1, state)
}

/// Holds `inputs` for `ticks`, or until play cannot go on, and gives all that happened.
pub fn hold(game: &mut Game, inputs: Inputs, ticks: Tick) -> Vec<Event> {
    let (end, mut events) = (game.state().tick + ticks, Vec::new());
    while game.leap(&inputs, end - game.state().tick, &mut |event| events.push(event)) > 0 {}
    events
}

/// Has the people in `session` hold `inputs` for `ticks`, and gives all that happened.
pub fn play(session: &mut Session, inputs: Inputs, ticks: Tick) -> Vec<Event> {
    let (end, mut events) = (session.game().state().tick + ticks, Vec::new());
    for side in Side::BOTH {
        session.hold(side, inputs[side]);
    }
    session.play_to_with(end, &mut |event| events.push(event));
    events
}

/// Plays through the next tick with a serve, a return or a point, and gives the first of those.
#[track_caller]
pub fn next_event(game: &mut Game, inputs: Inputs) -> Event {
    let mut events = Vec::new();
    game.leap(&inputs, 1_000_000, &mut |event| events.push(event));
    events.into_iter().find(|event| *event != Event::Wall).expect("something happens")
}

/// In px/s.
pub fn velocity(game: &Game) -> [f64; 2] {
    [game.state().ball.vx, game.state().ball.vy].map(to_px_per_second)
}

pub fn speed(game: &Game) -> f64 {
    game.state().ball.px_per_second()
}

/// The ball's angle below the horizontal, whichever side it heads for.
pub fn degrees_down(game: &Game) -> f64 {
    let [vx, vy] = velocity(game);
    libm::atan2(vy, vx.abs()).to_degrees()
}

/// Equal but for the rounding of speeds, which come in steps of 0.012 px/s.
#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.05, "found {found}, expected {expected}");
}

/// An hour of play, which any match that can be won ends well within.
pub const HOUR: Tick = 3600 * TICKS_PER_SECOND;

/// Lets computer players play until tick `end`, and gives all that happened.
pub fn autoplay(game: &mut Game, players: Players, end: Tick) -> Vec<Event> {
    let (mut session, mut events) = (Session::new(game.clone(), players), Vec::new());
    session.play_to_with(end, &mut |event| events.push(event));
    *game = session.game().clone();
    events
}
