//! Why a ball was missed.

use ponglab::analysis::{MainCause, Miss, MissCause};
use ponglab::params::{Params, Side};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::units::from_px;
use ponglab::sim::{Input, Tick};
use proptest::prelude::*;

use crate::support::recording::ai_match;
use crate::support::*;

/// A level ball at height `ball_y`, which reaches the left paddle's face after 120 ticks. The paddle
/// starts at 300, reaches 55 px either way, and by default moves 5 px a tick.
fn sent(params: Params, ball_y: f64) -> Session {
    let start = *rally(params.clone(), [495.0, ball_y, -450.0, 0.0], [300.0; 2]).state();
    let unplayed = Session::recorded(params, 0, PEOPLE).into_replay().unwrap();
    Session::take_over(&Replay { start: Some(start), ..unplayed }, "", 0, PEOPLE).unwrap()
}

fn miss_after(words: &str, ball_y: f64, moves: &[(Input, Tick)]) -> String {
    let mut session = sent(tuned(words), ball_y);
    for &(input, ticks) in moves.iter().chain(&[(Input::Stay, 0)]) {
        play(&mut session, [input, Input::Stay], ticks);
    }
    session.play_to(200);
    let misses: Vec<_> = Miss::all_after(session.replay().unwrap(), 0).collect();
    assert_eq!((misses.len(), misses[0].side, misses[0].sent), (1, Side::Left, 0));
    misses[0].to_string()
}

#[test]
fn a_paddle_that_is_still_on_its_way_is_late_by_the_time_that_it_needed() {
    // It covers 100 px of the 145, and the other 45 would take 75 ms.
    assert_eq!(miss_after("", 500.0, &[(Input::Stay, 100), (Input::Down, 21)]), "Late by 75 ms");
}

#[test]
fn a_paddle_that_never_sets_off_is_late_by_the_whole_way() {
    assert_eq!(miss_after("", 505.0, &[]), "Late by 250 ms");
}

#[test]
fn a_paddle_that_stops_short_or_goes_the_wrong_way_misjudged() {
    assert_eq!(miss_after("", 500.0, &[(Input::Down, 25)]), "Misjudged by 20 px");
    assert_eq!(miss_after("", 400.0, &[(Input::Stay, 110), (Input::Up, 11)]), "Misjudged by 95 px");
}

#[test]
fn a_paddle_that_is_held_against_the_far_wall_misjudged() {
    let mut replay = sent(tuned("paddle.height=400"), 500.0).into_replay().unwrap();
    replay.start.as_mut().unwrap().paddles[0] = from_px(200.0);
    let mut session = Session::take_over(&replay, "", 0, PEOPLE).unwrap();
    play(&mut session, [Input::Up; 2], 200);
    let miss = Miss::all_after(session.replay().unwrap(), 0).next().unwrap();
    assert_eq!(miss.to_string(), "Misjudged by 93 px");
}

#[test]
fn a_paddle_that_goes_past_the_ball_overshot_even_on_its_way_back() {
    let past = [(Input::Stay, 60), (Input::Down, 40)];
    assert_eq!(miss_after("", 400.0, &past), "Overshot by 45 px");
    let back = [past[0], past[1], (Input::Stay, 15), (Input::Up, 5)];
    assert_eq!(miss_after("", 400.0, &back), "Overshot by 20 px");
}

#[test]
fn a_paddle_that_passed_the_place_long_before_misjudged() {
    assert_eq!(miss_after("", 400.0, &[(Input::Down, 35)]), "Misjudged by 20 px");
}

#[test]
fn a_ball_that_no_start_could_reach_is_out_of_reach_whatever_was_done() {
    for moves in [&[][..], &[(Input::Down, 121)], &[(Input::Up, 50)]] {
        assert_eq!(miss_after("paddle.speed=120", 500.0, moves), "Out of reach by 25 px");
    }
}

#[test]
fn the_main_cause_is_the_commonest_with_its_median() {
    let miss = |cause, amount| Miss { side: Side::Left, sent: 0, lost: 1, cause, amount };
    let misses = [
        (MissCause::Late, 90),
        (MissCause::Overshot, 5),
        (MissCause::Late, 10),
        (MissCause::Late, 40),
    ];
    let main = MainCause::of(&misses.map(|(cause, amount)| miss(cause, amount)));
    assert_eq!(main, Some(MainCause { cause: MissCause::Late, points: 3, amount: 40 }));
    assert_eq!(MainCause::of(&[]), None);
}

proptest! {
    #![proptest_config(arbitrary::cases(24))]

    #[test]
    fn every_point_has_a_miss_and_only_those_out_of_reach_cannot_be_saved(
        seed in 0..1000_u64,
        id in prop::sample::select(vec!["default", "lob", "ice", "pocket"]),
    ) {
        let params = changed(&preset(id), "paddle.speed=260 paddle.accel_time=0 paddle.stop_time=0");
        let replay = ai_match(params, seed, 7200);
        let misses: Vec<_> = Miss::all_after(&replay, 0).collect();
        prop_assert_eq!(misses.len() as u64, replay.end.total_score());
        for miss in misses {
            let mut session = Session::new(replay.seek(miss.sent), PEOPLE);
            let arrival = session.game().flight().unwrap().arrival();
            let best = Input::To((arrival.y / from_px(1.0)) as u16);
            // As far as the paddle's face. Its end may still catch the ball after that.
            let is_saved = play(&mut session, [best; 2], arrival.ticks + 1).iter().any(|it| it.is_hit());
            let is_close_call = miss.cause == MissCause::OutOfReach && miss.amount <= 3;
            prop_assert!(is_close_call || is_saved == (miss.cause != MissCause::OutOfReach), "{miss:?}");
        }
    }
}
