//! A story that cannot be kept is never lost silently.

use std::sync::LazyLock;

use ponglab::params::{Change, Param, Params, Players, Side};
use ponglab::reenact::{Reason, Reenactment, reenact};
use ponglab::replay::Replay;
use ponglab::sim::Event;
use ponglab::store::{Overwrite, write_replay};
use proptest::collection::vec;
use proptest::prelude::*;

use super::matches::{MINUTE, play, under, with};
use crate::damage::{alteration, altered};
use crate::files::REPLAY;
use crate::support::arbitrary::{Script, cases, change, fitted, script};
use crate::support::exercise::assert_sound;
use crate::support::recording::{record, sample};
use crate::support::tuned;

fn to_three() -> Replay {
    play(tuned("score.to_win=3"), 1, Players::AI, 10 * MINUTE)
}

fn forced(replay: &Replay, words: &str) -> Reenactment {
    let again = reenact(&with(replay, words)).unwrap();
    assert_sound(&again.replay);
    again
}

fn names(replay: &Replay) -> Vec<&'static str> {
    replay.events().map(Event::name).collect()
}

/// What holds for any replay at all.
fn assert_honest(replay: &Replay) {
    let Ok(again) = reenact(replay) else { return };
    assert_sound(&again.replay);
    if again.losses.is_empty() {
        assert_eq!(names(&again.replay), names(replay));
        assert_eq!(again.replay.tuning.latest(), replay.tuning.latest());
        assert_eq!(again.replay.end.winner(), replay.end.winner());
    }
}

#[test]
fn a_paddle_that_cannot_get_there_is_named_with_its_contact() {
    let replay = to_three();
    let again = forced(&replay, "right.paddle_speed=10");
    let loss = again.losses.iter().find(|it| it.reason == Reason::OutOfReach(Side::Right)).unwrap();
    let checkpoint = replay.checkpoints_to(loss.tick).last().unwrap();
    assert_eq!((checkpoint.state.tick, checkpoint.events[0]), (loss.tick, loss.event.unwrap()));
    assert!(loss.to_string().ends_with("the right paddle cannot reach the ball"), "{loss}");
    assert!(loss.returns > 0 && again.replay.returns() < replay.returns());
}

#[test]
fn after_a_lost_rally_the_story_is_taken_up_at_the_next_serve() {
    let replay = play(tuned("score.to_win=0"), 1, Players::AI, 3 * MINUTE);
    let again = forced(&replay, "paddle.speed=60");
    let serves = |replay: &Replay| replay.events().filter(|it| *it == Event::Serve).count();
    assert!(again.losses.len() > 3);
    assert_eq!(serves(&again.replay), serves(&replay));
    assert!(
        again.replay.returns() > 2 * with(&replay, "paddle.speed=60").rerun().unwrap().returns()
    );
}

#[test]
fn a_paddle_that_fills_its_side_cannot_miss() {
    let again = forced(&to_three(), "paddle.height=600");
    assert!(again.losses.iter().any(|it| matches!(it.reason, Reason::InTheWay(_))), "{again:?}");
}

#[test]
fn a_serve_to_the_other_side_is_a_loss() {
    let replay = play(tuned("serve.angles=[20] serve.mirror=false"), 1, Players::AI, MINUTE);
    assert_eq!(
        forced(&replay, "serve.angles=[160]").losses[0].reason,
        Reason::OtherSide(Side::Left)
    );
}

#[test]
fn a_match_that_now_ends_sooner_or_later_is_a_loss() {
    let replay = to_three();
    let sooner = forced(&replay, "score.to_win=2");
    assert!(matches!(sooner.losses[..], [loss] if matches!(loss.reason, Reason::EndsEarly(_))));
    assert_eq!(sooner.replay.returns() + sooner.losses[0].returns, replay.returns());

    let later = forced(&replay, "score.to_win=4");
    assert!(matches!(later.losses[..], [loss] if matches!(loss.reason, Reason::OtherEnding(_))));
    assert_eq!(names(&later.replay), names(&replay));
}

#[test]
fn a_match_that_was_forced_to_end_sooner_still_holds_the_inputs_for_the_rest() {
    let replay = to_three();
    let sooner = forced(&replay, "score.to_win=2").replay;
    let back = forced(&sooner, "score.to_win=3").replay;
    assert_eq!(back.inputs, replay.inputs);
    assert!(names(&back).len() + 2 >= names(&replay).len());
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_replay_under_any_rules_keeps_its_contacts_or_says_that_it_does_not(
        script in script(),
        changes in vec(change(), 1..8),
    ) {
        let replay = record(&Script { params: Params::default(), ..script.clone() });
        // Its edits must still fit in the court.
        let is_size = |change: &&Change| ["court", "paddle"].contains(&change.0.group()) || change.0 == Param::BallSize;
        let changes: Vec<_> = changes.iter().filter(|it| !is_size(it)).cloned().collect();
        assert_honest(&under(&replay, &fitted(&Params::default(), &changes)));

        let extreme = record(&script);
        assert_honest(&Replay { seed: !extreme.seed, ..extreme });
    }

    #[test]
    fn a_damaged_replay_keeps_its_contacts_or_says_that_it_does_not(
        alterations in vec(alteration(), 1..4),
    ) {
        static SAMPLE: LazyLock<String> = LazyLock::new(|| sample().to_ron());
        for text in [REPLAY, &SAMPLE] {
            if let Ok(replay) = Replay::from_ron(&altered(text, &alterations)) {
                assert_honest(&replay);
                let rerun = replay.clone().rerun().unwrap();
                let text = rerun.rewrite(&replay, &altered(text, &alterations)).unwrap();
                prop_assert!(Replay::from_ron(&text).unwrap() == rerun);
            }
        }
    }
}

#[test]
fn under_aim_no_return_goes_to_the_other_half_of_the_paddle_without_a_loss() {
    let hour = play(tuned("score.to_win=0"), 0, Players::AI, 60 * MINUTE);
    let again = forced(&hour, "bounce.max_angle=51");
    assert_eq!(names(&again.replay), names(&hour));
    for (then, now) in hour.checkpoints.iter().zip(&again.replay.checkpoints) {
        if let [Event::Hit { offset: was, .. }, Event::Hit { offset: is, .. }] =
            [then.events[0], now.events[0]]
        {
            let has_crossed = was.abs_diff(is) > 25 && was.signum() != is.signum();
            let is_lost = again.losses.iter().any(|loss| loss.tick == then.state.tick);
            assert!(is_lost || !has_crossed, "from {was} to {is} at {}", then.state.tick);
        }
    }
}

#[test]
fn a_replay_that_was_put_out_of_order_is_neither_played_again_nor_written() {
    let folder = tempfile::tempdir().unwrap();
    let alterations: [fn(&mut Replay); 3] =
        [|it| it.end.tick = 1000, |it| it.end.tick = u32::MAX, |it| it.checkpoints.reverse()];
    for alter in alterations {
        let mut replay = to_three();
        alter(&mut replay);
        assert!(write_replay(&folder.path().join("a.ron"), &replay, Overwrite::Replace).is_err());
        assert!(reenact(&replay).is_err());
    }
}
