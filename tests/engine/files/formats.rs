//! The files under `tests/formats` are never edited or blessed. Each must always open whole.

use ponglab::params::{Param, Params, PlayerKind, Players, Preset, Side};
use ponglab::replay::journal::recover;
use ponglab::replay::{About, Origin, PlayerId, Replay, Scenario};
use ponglab::sim::{Ball, Event, Input, Phase, State};

use super::{PRESET, REPLAY};
use crate::support::{changed, tuned};

const NAME: &str = "Format 1 \"whole\"";
const DESCRIPTION: &str = "Uses every construct of the format.\nВсё на месте.";

#[test]
fn a_version_1_preset_opens_with_every_value() {
    let params = tuned(
        "court.width=900 court.height=500.5 ball.speed=600 ball.size=9 ball.speedup=2.5 \
         ball.max_speed=2000 ball.speedup_when=ListedReturns ball.speedup_returns=[2,5] \
         ball.speedup_points=3 paddle.height=70 paddle.speed=800 paddle.width=8 paddle.margin=0 \
         serve.angles=[-15,170.5] serve.mirror=false serve.delay=0.5 serve.toward=Winner \
         serve.recentre=true bounce.model=Nudge bounce.angles=[-20,20] bounce.max_angle=60 \
         bounce.nudge=90 bounce.max_vertical=700 bounce.spin=30 bounce.steer=true score.to_win=11 \
         score.win_by=2 left.skill=10 left.reaction=100 left.error=5 left.aim=20 \
         left.paddle_height=150 left.paddle_speed=50 right.skill=90 right.reaction=300 \
         right.error=15 right.aim=80 right.paddle_height=75 right.paddle_speed=200 \
         look.ball_shape=Square look.court=#112233 look.ball=#ff8800 look.left=#0f0 look.right=#00f \
         look.score=#808080 look.score_place=Middle look.net=#404040 look.net_width=5 \
         look.net_dash=6 look.net_gap=0",
    );
    let players = Some(Players { left: PlayerKind::Follower, right: PlayerKind::MOUSE });
    let expected = Preset { name: NAME.into(), description: DESCRIPTION.into(), players, params };
    assert_eq!(Preset::from_ron(PRESET), Ok(expected));
}

#[test]
fn a_version_1_replay_opens_with_its_header_and_edits() {
    let replay = Replay::from_ron(REPLAY).unwrap();
    let about = About {
        name: NAME.into(),
        description: DESCRIPTION.into(),
        recorded: jiff::Timestamp::from_second(1_798_912_800).ok(),
        preset: "Default".into(),
        players: Players { left: PlayerKind::MOUSE, right: PlayerKind::Follower }.into(),
        earlier_players: Vec::new(),
        source: Some(Origin { replay: "long match.ron".into(), tick: 86 }),
        ..About::default()
    };
    assert_eq!((&replay.about, replay.seed), (&about, u64::MAX));

    let ticks: Vec<_> = replay.tuning.edits().iter().map(|edit| edit.tick).collect();
    assert_eq!(ticks, [40, 150, 200, 230, 260]);
    let edits = "ball.speed=1000.5 paddle.height=130 bounce.model=Segments \
                 bounce.angles=[-35,0,35.5] serve.mirror=false left.reaction=Auto look.ball=#f80";
    assert_eq!(*replay.tuning.latest(), changed(replay.tuning.initial(), edits));
}

/// The file names every parameter of version 1, and all but four had their defaults. Presets name
/// only what they change, so a default is part of the format.
#[test]
fn the_defaults_are_those_of_version_1() {
    let initial = Replay::from_ron(REPLAY).unwrap().tuning.initial().clone();
    let back = "ball.speed=450 serve.delay=1 score.to_win=7 left.reaction=Auto";
    assert_eq!(changed(&initial, back), Params::default());
    let differing = initial.changes_from(&Params::default()).into_iter().map(|(param, _)| param);
    let expected = [Param::BallSpeed, Param::ServeDelay, Param::ScoreToWin, Param::LeftReaction];
    assert_eq!(differing.collect::<Vec<_>>(), expected);
}

#[test]
fn a_version_1_replay_opens_with_its_inputs_and_results() {
    let replay = Replay::from_ron(REPLAY).unwrap();
    let left = [4, 5, 10, 15, 24, 29, 30, 797].map(|tick| replay.inputs_at(tick)[0]);
    assert_eq!(left[..4], [Input::Stay, Input::Up, Input::Down, Input::Stay]);
    assert_eq!(left[4..], [324, 328, 300, 359].map(Input::To));
    assert_eq!(replay.inputs_at(50)[1], Input::Glide { y: 600, px_per_second: 174 });

    let start = State {
        tick: 0,
        ball: Ball { x: 70_000, y: 4_430_429, vx: -70_477, vy: 25_652, spin: 0 },
        paddle_speeds: [0; 2],
        paddles: [3_000_000, 4_026_640],
        score: [0, 1],
        phase: Phase::Countdown { waited: 0, loser: Some(Side::Left) },
    };
    assert_eq!(replay.start, Some(start));
    let events: Vec<_> = replay.checkpoints.iter().flat_map(|c| c.events.clone()).collect();
    let hit = |side, offset| Event::Hit { side, offset };
    let rally =
        [Event::Serve, hit(Side::Right, 35), hit(Side::Left, -65), Event::Point(Side::Left)];
    assert_eq!((events.len(), &events[4..8]), (13, &rally[..]));
    assert_eq!(replay.seek(500).state().phase, Phase::Rally { returns: 2 });
    assert_eq!((replay.ticks(), replay.end.score), (798, [2, 3]));
    assert_eq!(replay.seek(798).state().winner(), Some(Side::Right));
}

#[test]
fn a_version_1_replay_that_names_no_parameter_opens_with_the_defaults() {
    let replay = Replay::from_ron(include_str!("../../formats/replay-1-least.ron")).unwrap();
    assert_eq!(*replay.tuning.latest(), Params::default());
    assert_eq!(replay.end.phase, Phase::Countdown { waited: 10, loser: None });
}

#[test]
fn a_version_2_preset_opens_with_every_value() {
    let params = tuned(
        "ball.wall_gain=-12.5 ball.gravity=-640 ball.curve=35 paddle.accel_time=90 \
         paddle.stop_time=240.5 paddle.catch_up=20 left.head_start=1 right.head_start=6 \
         look.trail=200 look.flash=50 look.sparks=9 look.squash=30 look.shake=5 look.hit_stop=40 \
         look.pitch_rise=100",
    );
    assert_eq!(
        Preset::from_ron(include_str!("../../formats/preset-2.ron")).unwrap().params,
        params
    );
}

#[test]
fn a_version_2_replay_opens_with_its_spin_paddle_speeds_and_players() {
    let replay = Replay::from_ron(include_str!("../../formats/replay-2.ron")).unwrap();
    let start = replay.start.unwrap();
    assert_eq!((start.ball.spin, start.paddle_speeds), (-110, [-41_666, -13_416]));
    assert_eq!((replay.end.ball.spin, replay.end.paddle_speeds), (-2, [0, -583]));
    assert_eq!(replay.about.players.left, PlayerId::Bot("mine".into()));
    assert_eq!(replay.about.earlier_players[0].until, 100);
    assert_eq!(*replay.tuning.latest(), changed(replay.tuning.initial(), "ball.gravity=-250.5"));
}

#[test]
fn a_version_2_scenario_opens_with_its_spin_and_paddle_speeds() {
    let scenario = Scenario::from_ron(include_str!("../../formats/scenario-2.ron")).unwrap();
    let (replay, verdict) = scenario.play();
    let start = replay.start.unwrap();
    assert_eq!((start.ball.spin, start.paddle_speeds), (-200, [50_000, -10_000]));
    assert_eq!(verdict.to_string(), "passes: 1 event, as expected");
    assert_eq!(Scenario::from_ron(&scenario.to_ron()), Ok(scenario));
}

#[test]
fn a_version_2_journal_is_recovered_to_its_last_line() {
    let replay = recover(include_str!("../../formats/journal-2.txt")).unwrap();
    assert_eq!((replay.ticks(), replay.start.unwrap().ball.spin), (260, -110));
    assert_eq!(replay.inputs_at(259), [Input::Up, Input::To(250)]);
    assert_eq!((replay.tuning.edits()[0].tick, replay.about.earlier_players.len()), (180, 1));
}

#[test]
fn a_file_of_a_newer_version_is_refused_as_that_whatever_else_it_holds() {
    let newer = |text: &str| text.replace("version: 1,", "version: 99, wind: (speed: 3),");
    let errors = [
        Replay::from_ron(&newer(REPLAY)).unwrap_err(),
        Preset::from_ron(&newer(PRESET)).unwrap_err(),
        Preset::from_ron("(wind: (speed: 3), version: 99)").unwrap_err(),
    ];
    for error in errors {
        assert!(error.message.contains("version 99, from a newer Pong Lab"), "{error}");
    }
}
