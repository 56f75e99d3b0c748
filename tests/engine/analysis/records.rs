//! Which matches count toward a person's records.

use ponglab::analysis::{MatchStats, Records, RuleSet};
use ponglab::params::{PlayerKind, Players, Side};
use ponglab::replay::Replay;
use ponglab::session::Session;

use crate::support::*;

/// A win for the left, which the header gives to a person. `edit` is made at tick 300.
fn won(edit: &str) -> Replay {
    let params = tuned("left.skill=100 right.skill=25");
    let mut session = Session::recorded(params.clone(), 1, Players::AI);
    session.play_to(300);
    session.retune(changed(&params, edit));
    session.play_to(HOUR);
    let mut replay = session.into_replay().unwrap();
    replay.about.players = Players::default().into();
    replay
}

#[test]
fn a_win_records_the_opponent_and_a_loss_only_the_rally() {
    let mut replay = won("look.trail=0");
    let longest_rally = MatchStats::of(&replay).longest_rally;
    let win = Records { ai_beaten: Some(25.0), follower_beaten: None, longest_rally };
    assert_eq!(
        (Records::of(&replay, Side::Left), Records::of(&replay, Side::Right)),
        (Some(win), None)
    );

    replay.about.players = Players::AI.with(Side::Right, PlayerKind::MOUSE).into();
    let loss = Records::of(&replay, Side::Right).unwrap();
    assert_eq!(loss, Records { ai_beaten: None, ..win });
    let other = Records { ai_beaten: Some(0.0), follower_beaten: Some(50.0), longest_rally: 999 };
    assert_eq!(loss.best(win).best(other), Records { ai_beaten: Some(25.0), ..other });
}

#[test]
fn a_match_that_was_retuned_retried_slowed_or_handed_over_does_not_count() {
    let plain = won("");
    let retried = plain.up_to("match", plain.ticks()).unwrap();
    let mut slowed = plain;
    slowed.about.slowed = true;
    let mut session = Session::recorded(tuned(""), 1, Players::AI);
    session.play_to(300);
    session.seat(Side::Left, PlayerKind::KEYS);
    session.play_to(HOUR);
    for replay in
        [won("right.skill=0"), won("ball.size=15"), retried, slowed, session.into_replay().unwrap()]
    {
        assert_eq!(Records::of(&replay, Side::Left), None);
    }
}

#[test]
fn records_are_kept_apart_by_any_rule_but_the_skills_and_the_look() {
    let rules = |words| RuleSet::of(&tuned(words));
    assert_eq!(rules(""), rules("right.skill=0 left.skill=9 look.sparks=5"));
    for words in ["right.error=50", "left.head_start=3", "paddle.height=97", "score.to_win=1"] {
        assert_ne!(rules(""), rules(words));
    }
}
