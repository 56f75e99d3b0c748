//! Parameters that cannot bear on play.

use ponglab::analysis::MatchStats;
use ponglab::balance::MatchBatch;
use ponglab::params::{Param, Params, PlayerKind, Players};
use ponglab::session::Session;
use ponglab::sim::TICKS_PER_SECOND;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::support::{batch, run};
use crate::support::arbitrary::{cases, params};
use crate::support::tuned;

#[test]
fn each_reason_is_given_where_it_holds_and_not_otherwise() {
    let (ai, follower, person) = (PlayerKind::Ai, PlayerKind::Follower, PlayerKind::KEYS);
    let set = "left.reaction=200 left.error=5";
    for (name, words, left, reason) in [
        ("look.net_width", "", ai, Some("only changes the look")),
        ("bounce.nudge", "", ai, Some("unless bounce.model is Nudge")),
        ("bounce.nudge", "bounce.model=Nudge", ai, None),
        ("left.aim", "", follower, Some("a follower plays on the left")),
        ("right.aim", "", follower, None),
        ("left.reaction", "", follower, None),
        ("left.skill", "", person, Some("a person plays on the left")),
        ("left.paddle_speed", "", person, None),
        ("left.skill", "left.reaction=200", follower, Some("none is Auto")),
        ("left.skill", set, ai, None),
        ("left.skill", &format!("{set} left.aim=0"), ai, Some("none is Auto")),
        ("left.skill", &format!("{set} bounce.model=Mirror"), ai, Some("none is Auto")),
        ("left.aim", "bounce.model=Mirror", ai, Some("under Mirror")),
        ("ball.speedup_when", "ball.speedup=0", ai, Some("while ball.speedup is 0")),
        ("ball.max_speed", "ball.speedup=0", ai, Some("while ball.speedup is 0")),
        ("ball.max_speed", "ball.speedup=0 ball.wall_gain=20", ai, None),
        ("ball.speedup", "ball.speed=2000", ai, Some("ball.max_speed is above ball.speed")),
        ("ball.speedup", "ball.speed=2000 bounce.model=Nudge", ai, None),
        ("bounce.spin", "paddle.speed=0", ai, Some("while paddle.speed is 0")),
        (
            "left.error",
            "paddle.height=300 left.paddle_height=200",
            ai,
            Some("as tall as the court"),
        ),
        ("ball.max_speed", "ball.speedup=0 ball.gravity=500", ai, None),
        ("ball.speedup", "ball.speed=2000 ball.curve=50", ai, None),
        ("left.aim", "bounce.model=Mirror ball.curve=50", ai, None),
        ("ball.curve", "paddle.speed=0", ai, Some("while paddle.speed is 0")),
        ("paddle.stop_time", "paddle.speed=0", ai, Some("while paddle.speed is 0")),
        ("paddle.catch_up", "paddle.height=600", ai, Some("as tall as the court")),
        ("score.win_by", "score.to_win=0", ai, Some("while score.to_win is 0")),
    ] {
        let why = tuned(words).why_no_effect(name.parse().unwrap(), Players { left, right: ai });
        match (why.map(|why| why.to_string()), reason) {
            (Some(why), Some(reason)) => {
                assert!(why.starts_with(name) && why.contains(reason), "{why}");
            }
            (why, reason) => assert_eq!(why.as_deref(), reason, "{name} with {words}"),
        }
    }
}

const SWITCHES: &[&str] = &[
    "ball.speedup=0",
    "ball.max_speed=400",
    "ball.wall_gain=-20",
    "ball.wall_gain=20",
    "ball.speedup_when=Points ball.speedup_points=1",
    "bounce.model=Nudge",
    "bounce.model=Mirror",
    "bounce.model=Segments bounce.angles=[20]",
    "bounce.spin=50",
    "ball.gravity=600",
    "ball.curve=60",
    "paddle.accel_time=150 paddle.stop_time=100",
    "paddle.catch_up=30",
    "right.head_start=3",
    "paddle.speed=0",
    "paddle.height=600",
    "paddle.height=300 left.paddle_height=200",
    "score.to_win=0",
    "left.reaction=100",
    "left.error=5",
    "left.aim=50",
];

/// Whether the ball stays within 1 px/s of `ball.speed` for a minute.
fn keeps_speed(params: &Params, players: Players) -> bool {
    let mut session = Session::recorded(params.clone(), 40, players);
    session.play_to(60 * TICKS_PER_SECOND);
    let served = params.get(Param::BallSpeed).as_number().unwrap();
    let speeds = MatchStats::of(&session.into_replay().unwrap()).speeds;
    speeds.iter().all(|(_, speed)| *speed == 0.0 || (speed - served).abs() < 1.0)
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_parameter_that_is_said_to_have_no_effect_changes_no_match(
        switches in subsequence(SWITCHES, 0..6),
        left in select(&PlayerKind::ALL[..]),
        others in params(),
    ) {
        let (base, players) = (tuned(&switches.join(" ")), Players { left, right: PlayerKind::Ai });
        let batch = MatchBatch { players, max_ticks: 60 * TICKS_PER_SECOND, ..batch(2) };
        let stats = run(batch, &base);
        for &param in Param::ALL {
            if let Some(why) = base.why_no_effect(param, players) {
                let changed = base.with_value(param, others.get(param).clone()).unwrap();
                // Meeting the top speed rounds the ball's speed another way, which is no effect.
                if param.group() == "ball" && keeps_speed(&base, players) && keeps_speed(&changed, players) {
                    continue;
                }
                prop_assert_eq!(run(batch, &changed), stats, "{}, at {}", why, others.get(param));
            }
        }
    }
}
