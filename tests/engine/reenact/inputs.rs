//! The recorded inputs are changed as little as will do.

use ponglab::params::{Params, PlayerKind, Players, Side};
use ponglab::reenact::reenact;
use ponglab::replay::Replay;
use ponglab::sim::Input;
use proptest::prelude::*;

use super::matches::{MINUTE, blessed, play, with};
use super::story::{TOLERANCE, compare};
use crate::support::arbitrary::{cases, script};
use crate::support::recording::record;
use crate::support::{PEOPLE, preset, tuned};

const MOUSE: Players = Players { left: PlayerKind::MOUSE, right: PlayerKind::Ai };

fn inputs(replay: &Replay, side: Side) -> Vec<Input> {
    replay.inputs[side].changes().iter().map(|(_, input)| *input).collect()
}

fn is_key(input: &Input) -> bool {
    matches!(input, Input::Stay | Input::Up | Input::Down)
}

#[test]
fn inputs_that_still_work_only_move_with_their_contacts() {
    for players in [PEOPLE, MOUSE] {
        let replay = play(Params::default(), 1, players, 2 * MINUTE);
        // The paddles rest in each countdown, so more of it changes nothing else.
        let again = reenact(&with(&replay, "serve.delay=1.05")).unwrap();
        assert_eq!(again.corrections, 0);
        assert_eq!(again.replay.events().collect::<Vec<_>>(), replay.events().collect::<Vec<_>>());
        assert!(again.replay.ticks() > replay.ticks());
        for side in Side::BOTH {
            assert_eq!(inputs(&again.replay, side), inputs(&replay, side));
        }
    }
}

#[test]
fn all_that_comes_before_the_divergence_stays_as_it_is() {
    let replay = play(Params::default(), 3, MOUSE, 3 * MINUTE);
    let changed = with(&replay, "ball.max_speed=650");
    let tick = changed.verify().unwrap_err().tick;
    let before = replay.checkpoints_to(tick - 1);
    assert!(before.len() > 6);
    assert_eq!(
        reenact(&changed).unwrap().replay.checkpoints_to(before.last().unwrap().state.tick),
        before
    );
}

#[test]
fn keys_stay_keys_where_keys_can_do_it() {
    // A key moves this paddle by a twentieth of its half, and the offset does not turn the ball.
    let params = tuned("bounce.model=Mirror paddle.height=160 paddle.speed=480 ball.speedup=0");
    let replay = play(params, 4, PEOPLE, MINUTE);
    let again = reenact(&with(&replay, "court.width=816")).unwrap();
    assert!(again.corrections > 10 && again.losses.is_empty());
    assert!(Side::BOTH.iter().all(|side| inputs(&again.replay, *side).iter().all(is_key)));

    let replay = play(Params::default(), 4, Players::default(), 3 * MINUTE);
    let left = inputs(&blessed(&replay, "bounce.max_angle=51"), Side::Left);
    assert!(left.iter().filter(|it| is_key(it)).count() * 100 >= left.len() * 98);
}

#[test]
fn a_blessed_replay_is_about_as_small_as_it_was() {
    for (id, words) in [("default", "bounce.max_angle=49"), ("arcade", "court.width=381")] {
        for players in [PEOPLE, MOUSE, Players::AI] {
            let replay = play(preset(id), 5, players, 3 * MINUTE);
            let (before, after) = (replay.to_ron().len(), blessed(&replay, words).to_ron().len());
            assert!(after * 100 <= before * 110, "{id}: {before} bytes became {after}");
        }
    }
}

#[test]
fn under_mirror_the_paddles_go_and_meet_a_ball_that_has_drifted_far() {
    let replay = play(preset("smooth"), 6, Players::AI, 5 * MINUTE);
    let again = blessed(&replay, "court.height=576");
    compare(&replay, &again, TOLERANCE).unwrap();
    let pairs = replay.checkpoints.iter().zip(&again.checkpoints);
    let drift = pairs.map(|(old, new)| (old.state.ball.y - new.state.ball.y).abs()).max();
    assert!(drift.unwrap() > replay.opening().rules().height / 3);
}

#[test]
fn under_aim_earlier_returns_lean_to_keep_the_ball_clear_of_the_walls() {
    let replay = play(tuned("score.to_win=0"), 7, Players::AI, 20 * MINUTE);
    let at_walls = compare(&replay, &blessed(&replay, "bounce.max_angle=51"), TOLERANCE).unwrap();
    assert!(replay.returns() > 500 && at_walls == 0, "{at_walls}");
}

#[test]
fn a_miss_stays_a_miss_when_the_paddle_grows() {
    let replay =
        play(tuned("score.to_win=0 left.skill=0 right.skill=0"), 8, Players::AI, 3 * MINUTE);
    let changed = with(&replay, "paddle.height=130");
    compare(&replay, &blessed(&replay, "paddle.height=130"), TOLERANCE).unwrap();
    assert_ne!(changed.rerun().unwrap().end.score, replay.end.score);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_replay_that_verifies_comes_back_as_it_is(script in script()) {
        let replay = record(&script);
        prop_assume!(replay.ticks() > 0);
        let again = reenact(&replay).unwrap();
        prop_assert_eq!((&again.losses[..], again.corrections), (&[][..], 0));
        prop_assert!(again.replay == replay);
    }
}
