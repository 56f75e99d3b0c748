//! What-ifs, with players who react.

use ponglab::analysis::MatchStats;
use ponglab::balance::Progress;
use ponglab::params::{Device, Params, PlayerKind, Players, Profile, Side};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::{Event, Tick};
use ponglab::what_if::{Chances, Question, Reason, StandIn, WhatIf, WhatIfError};
use proptest::prelude::*;

use crate::support::recording::{ai_match, sample};
use crate::support::*;

fn question(tick: Tick, words: &str) -> Question {
    let changes = words.split_whitespace().map(|word| Params::parse_change(word).unwrap());
    Question { tick, changes: changes.collect() }
}

fn ask(recorded: &Replay, tick: Tick, words: &str) -> WhatIf {
    let stand_ins = Side::BOTH.map(|side| StandIn::seat(StandIn::modelled(recorded, side)));
    WhatIf::new(recorded, "match", question(tick, words), stand_ins, 0).unwrap()
}

fn chances(recorded: &Replay, what_if: &WhatIf) -> Chances {
    what_if.fork(recorded).chances(&Progress::default()).unwrap()
}

/// The tick of the serve or return that the left missed first.
fn first_left_miss(replay: &Replay) -> Tick {
    let lost = replay.checkpoints.iter().position(|it| it.events == [Event::Point(Side::Right)]);
    replay.checkpoints[lost.unwrap() - 1].state.tick
}

#[test]
fn the_rallies_after_a_change_are_real_ones() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let what_if = ask(&recorded, 200, "ball.speed=500");
    let mean = MatchStats::of(&what_if.replay).mean_rally().unwrap();
    assert!(what_if.replay.end.is_over() && mean > 4.0, "{mean} returns a rally");
    let source = what_if.replay.about.source.as_ref().unwrap();
    assert_eq!((source.replay.as_str(), source.tick), ("match", 200));
}

#[test]
fn a_longer_paddle_saves_the_ball_and_raises_the_chance_of_winning() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let what_if = ask(&recorded, first_left_miss(&recorded), "left.paddle_height=250");
    assert_eq!(
        what_if.turn.unwrap().to_string(),
        "With the same moves, the left returns the ball that was missed"
    );
    let Chances { with_change, without, .. } = chances(&recorded, &what_if);
    assert!(with_change.unwrap().low > 0.98 && without.unwrap().high < 0.95);
}

#[test]
fn a_change_to_the_bounce_turns_at_the_return_that_it_bends() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let turn = ask(&recorded, 130, "ball.speedup=20").turn.unwrap();
    assert_eq!(turn.tick, recorded.checkpoints[1].state.tick);
    assert!(turn.to_string().ends_with("still returns the ball, at 540 px/s (was 472)"), "{turn}");
}

#[test]
fn a_change_to_the_computer_takes_effect_at_once_and_one_to_a_persons_skill_never() {
    let mut recorded = ai_match(tuned(""), 1, HOUR);
    recorded.about.players = Players::default().into();
    let harder = ask(&recorded, 130, "right.skill=100");
    assert_eq!(
        harder.turn.map(|it| (it.tick, it.reason)),
        Some((130, Reason::Computer(Side::Right)))
    );
    let Chances { with_change, without, .. } = chances(&recorded, &harder);
    assert!(with_change.unwrap().high < without.unwrap().low);

    let idle = ask(&recorded, 130, "left.skill=100");
    assert_eq!((idle.turn, &idle.replay.checkpoints), (None, &recorded.checkpoints));
}

#[test]
fn a_higher_score_to_win_plays_on_past_the_recording() {
    let recorded = ai_match(tuned("score.to_win=2"), 1, HOUR);
    let what_if = ask(&recorded, 0, "score.to_win=9");
    assert!(what_if.turn.unwrap().to_string().ends_with("but the match goes on"));
    assert_eq!(what_if.replay.end.score.into_iter().max(), Some(9));
}

#[test]
fn a_ball_that_stale_inputs_miss_does_not_count_for_the_change() {
    let recorded = ai_match(tuned(""), 7, HOUR);
    let what_if = ask(&recorded, 700, "ball.speed=400");
    assert!(what_if.turn.unwrap().to_string().ends_with("misses the ball that was returned"));
    let Chances { with_change, without, .. } = chances(&recorded, &what_if);
    assert!((with_change.unwrap().value - without.unwrap().value).abs() < 0.07);
}

#[test]
fn a_value_that_is_in_force_already_is_no_change() {
    let recorded = ai_match(tuned(""), 7, HOUR);
    let what_if = ask(&recorded, 700, "right.skill=50 look.trail=0");
    assert_eq!((what_if.question.changes.len(), what_if.turn), (1, None));
    assert!(chances(&recorded, &what_if).describe(Side::Left).ends_with("% either way"));
}

#[test]
fn an_endless_match_stops_with_its_recording_and_still_has_a_chance() {
    let recorded = sample();
    let what_if = ask(&recorded, 100, "paddle.speed=300");
    assert_eq!(what_if.replay.ticks(), recorded.ticks());
    assert_eq!(
        what_if.replay.tuning.latest(),
        &changed(recorded.tuning.latest(), "paddle.speed=300")
    );
    let usual = PlayerKind::Profile(Profile::usual(Device::Keys));
    assert_eq!(what_if.players, Players::AI.with(Side::Left, usual));
    assert!(chances(&recorded, &what_if).describe(Side::Left).ends_with("to 11 more points)"));
}

#[test]
fn players_who_never_miss_get_no_chance_and_do_not_hang() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let what_if = ask(&recorded, 130, "paddle.height=600");
    assert!(!what_if.replay.end.is_over());
    let chances = chances(&recorded, &what_if);
    assert!(chances.with_change.is_none() && chances.without.is_some());
}

#[test]
fn a_value_that_does_not_fit_is_refused() {
    let asked =
        WhatIf::new(&sample(), "", question(5, "paddle.height=900"), [PlayerKind::Ai; 2], 0);
    assert!(matches!(asked, Err(WhatIfError::Refused(_))));
}

#[test]
fn the_seed_changes_how_it_is_played_on_and_nothing_before() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let [a, b, again] = [1, 2, 1].map(|seed| {
        WhatIf::new(&recorded, "", question(2000, ""), [PlayerKind::Ai; 2], seed).unwrap().replay
    });
    assert_eq!(a.checkpoints_to(2000), b.checkpoints_to(2000));
    assert!(a == again && a.checkpoints != b.checkpoints);
}

#[test]
fn a_person_is_fitted_where_there_is_enough_play_and_else_modelled() {
    let keys = PlayerKind::Profile(Profile::usual(Device::Keys));
    let mut session = Session::recorded(tuned(""), 1, Players::AI.with(Side::Left, keys));
    let mut stand_in_by = |tick| {
        session.play_to(tick);
        let mut replay = session.replay().unwrap().clone();
        replay.about.players = Players::default().into();
        assert_eq!(StandIn::fitted(&replay, Side::Right), None);
        StandIn::fitted(&replay, Side::Left).unwrap()
    };
    assert_eq!(stand_in_by(1200), StandIn::Modelled(Device::Keys));
    assert!(matches!(stand_in_by(HOUR), StandIn::Fitted(_)));
}

proptest! {
    #![proptest_config(arbitrary::cases(32))]

    #[test]
    fn a_what_if_verifies_and_keeps_the_inputs_and_contacts_up_to_its_turn(
        seed in 0..100_u64,
        tick in 0..6000_u32,
        words in prop::sample::select(vec![
            "ball.speed=520", "paddle.height=60", "ball.gravity=300", "serve.delay=0.2",
            "paddle.accel_time=200", "left.head_start=2", "court.width=900", "look.trail=0",
        ]),
    ) {
        let recorded = ai_match(tuned("score.to_win=3"), seed, 6000);
        let WhatIf { replay, turn, question, .. } = ask(&recorded, tick, words);
        prop_assert!(replay.verify().is_ok() && replay.end.is_over());
        prop_assert_eq!(&Replay::from_ron(&replay.to_ron()).unwrap(), &replay);
        let until = turn.map_or(replay.ticks(), |it| it.tick);
        prop_assert!(until >= question.tick);
        for tick in 0..until {
            prop_assert_eq!(replay.inputs_at(tick), recorded.inputs_at(tick));
        }
        let before = replay.checkpoints_to(until.saturating_sub(1));
        for (new, old) in before.iter().zip(&recorded.checkpoints) {
            prop_assert_eq!((&new.events, new.state.tick), (&old.events, old.state.tick));
        }
    }
}
