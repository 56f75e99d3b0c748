//! Computer players play the same match however it is driven.

use ponglab::ai::Seats;
use ponglab::params::{Players, Who};
use ponglab::sim::{Game, Input, Side};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::arbitrary::{cases, fitted, script};
use crate::support::tuned;

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn players_play_the_same_in_leaps_and_tick_by_tick(
        script in script(),
        left in select(&Who::ALL[..]),
        right in select(&Who::ALL[1..]),
    ) {
        let [leaps, ticks] = [u32::MAX, 1].map(|stride| {
            let mut game = Game::new(script.params.clone(), script.seed);
            let mut seats = Seats::new(Players { left, right }, &game);
            let (mut states, mut events) = (Vec::new(), Vec::new());
            for step in &script.steps {
                if !step.edit.is_empty() {
                    game.retune(fitted(game.params(), &step.edit));
                    seats.retune(&game);
                }
                Side::BOTH.into_iter().for_each(|side| seats.hold(side, step.inputs[side]));
                let stride = stride.min(step.ticks);
                for _ in 0..step.ticks / stride {
                    let end = game.state().tick + stride;
                    seats.play(&mut game, end, &mut |event| events.push(event));
                }
                states.push(*game.state());
            }
            (states, events)
        });
        prop_assert_eq!(leaps, ticks);
    }
}

#[test]
fn only_a_persons_seat_takes_an_input() {
    let mut seats = Seats::new(Players::default(), &Game::new(tuned(""), 1));
    Side::BOTH.into_iter().for_each(|side| seats.hold(side, Input::Up));
    assert_eq!(seats.inputs(), [Input::Up, Input::Stay]);
}
