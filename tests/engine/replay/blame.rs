//! Each kind of change to the rules gets its own blame, and no other.

use ponglab::params::BUILT_IN;
use ponglab::replay::ChangeKind::{self, Flight, Paddle, Point, Return, Serve, Wall};
use ponglab::replay::{Changes, Checkpoint, ParamTimeline, Replay};
use ponglab::sim::Event;
use proptest::prelude::*;

use crate::support::arbitrary::{cases, script};
use crate::support::recording::{ai_match, record, sample};
use crate::support::{HOUR, changed, preset, tuned};

/// `recorded`, as if the rules had since changed by `words`.
fn under(recorded: &Replay, words: &str) -> Replay {
    let tuning = ParamTimeline::new(changed(recorded.tuning.initial(), words));
    Replay { tuning, ..recorded.clone() }
}

fn changes(replay: &Replay) -> Changes {
    replay.check().unwrap_or_else(|divergence| divergence.changes)
}

fn blamed(changes: &Changes) -> Vec<ChangeKind> {
    ChangeKind::ALL.into_iter().filter(|kind| changes.count(*kind).differ > 0).collect()
}

#[test]
fn each_change_to_the_rules_is_blamed_on_its_own_kind_alone() {
    let cases = [
        ("bounce.max_angle=50.9", Return),
        ("bounce.max_angle=50.1", Return),
        ("bounce.model=Mirror", Return),
        ("ball.speedup=5.1", Return),
        ("ball.wall_gain=-1", Wall),
        ("ball.wall_gain=40", Wall),
        ("paddle.height=94", Paddle),
        ("paddle.height=140", Paddle),
        ("paddle.height=30", Paddle),
        ("paddle.width=15", Paddle),
        ("paddle.margin=10", Paddle),
        ("paddle.speed=300", Paddle),
        ("ball.speed=451", Serve),
        ("serve.angles=[10.5,20,30]", Serve),
        ("serve.delay=1.1", Serve),
        ("serve.delay=0.5", Serve),
        ("score.to_win=3", Point),
        ("score.to_win=8", Point),
    ];
    for (seed, base) in [(1, ""), (2, "bounce.spin=50"), (3, "ball.wall_gain=10"), (4, "")] {
        let recorded = ai_match(tuned(base), seed, HOUR);
        for (words, kind) in cases {
            let changes = changes(&under(&recorded, words));
            assert_eq!(blamed(&changes), [kind], "{words} on `{base}`: {changes}");
            assert_eq!(changes.first_cause(), Some(kind));
        }
    }
}

#[test]
fn under_gravity_curve_and_weight_each_change_is_blamed_on_its_own_kind_alone() {
    let base = "ball.gravity=400 ball.curve=60 paddle.accel_time=120 paddle.stop_time=120 \
                paddle.catch_up=10 left.skill=80";
    let mut wrong = Vec::new();
    for seed in 1..=4 {
        let recorded = ai_match(tuned(base), seed, HOUR);
        for (words, kind) in [
            ("ball.gravity=408", Flight),
            ("ball.gravity=0", Flight),
            ("ball.curve=62", Return),
            ("ball.curve=10", Return),
            ("bounce.max_angle=50.9", Return),
            ("ball.wall_gain=-2", Wall),
            ("paddle.accel_time=130", Paddle),
            ("paddle.stop_time=130", Paddle),
            ("paddle.catch_up=14", Paddle),
            ("paddle.height=94", Paddle),
            ("ball.speed=451", Serve),
            ("score.to_win=3", Point),
        ] {
            let changes = changes(&under(&recorded, words));
            if blamed(&changes) != [kind] {
                wrong.push(format!("{words}, seed {seed}: {changes}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_change_to_walls_or_paddles_is_never_blamed_on_any_bounce_model() {
    for (id, _) in BUILT_IN {
        let recorded = ai_match(preset(id), 7, HOUR / 10);
        for (words, kind) in [
            ("ball.wall_gain=-2", Wall),
            ("left.paddle_height=98 right.paddle_height=110", Paddle),
            ("paddle.speed=30", Paddle),
        ] {
            let changes = changes(&under(&recorded, words));
            assert_eq!(blamed(&changes), [kind], "{words} on {id}: {changes}");
        }
    }
}

#[test]
fn a_ball_that_flew_otherwise_is_blamed_on_flight_and_not_on_the_walls_on_its_way() {
    // Each return and point is recorded a tick later.
    let mut replay = ai_match(tuned("paddle.speed=0 paddle.height=400"), 1, HOUR / 20);
    for (delay, checkpoint) in (1..).zip(&mut replay.checkpoints) {
        checkpoint.state.tick += delay;
    }
    replay.end = replay.checkpoints.last().unwrap().state;
    // That makes the serves a tick late as well, which a longer countdown gives.
    let replay = under(&replay, "serve.delay=1.008");
    let changes = changes(&replay);
    assert_eq!(blamed(&changes), [Flight], "{changes}");
    assert!(changes.count(Wall).hidden > 0, "{changes}");
    assert!(changes.to_string().contains("cannot be checked"), "{changes}");
}

#[test]
fn one_change_does_not_hide_another() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    for (words, kinds) in [
        ("ball.speed=460 bounce.max_angle=51 score.to_win=9", &[Serve, Return, Point][..]),
        ("ball.wall_gain=3 bounce.max_angle=52", &[Return, Wall]),
        ("paddle.height=95 bounce.max_angle=55", &[Return, Paddle]),
    ] {
        assert_eq!(blamed(&changes(&under(&recorded, words))), kinds, "{words}");
    }
}

#[test]
fn the_summary_says_how_many_under_which_model_by_how_much_and_what_is_unchanged() {
    let recorded = ai_match(tuned(""), 3, HOUR);
    let changes = changes(&under(&recorded, "bounce.max_angle=50.9"));
    assert_eq!(
        changes.to_string(),
        format!(
            "{} of {} contacts differ. All are returns under Aim, by at most 0.9 degrees. \
             Serves, walls, flights, paddles and points are unchanged.",
            recorded.returns(),
            recorded.checkpoints.len()
        )
    );
}

#[test]
fn a_suite_adds_up_its_replays_and_lends_its_evidence_to_a_short_one() {
    let recorded = ai_match(tuned(""), 1, HOUR);
    let words = "paddle.height=95.8";
    let one_return = |pair: &[Checkpoint]| {
        changes(&under(&recorded.cut("", pair[0].state.tick, pair[1].state.tick).unwrap(), words))
    };
    let mut shorts = recorded.checkpoints.windows(2).map(one_return);
    let mut short = shorts.find(|it| blamed(it) == [Return]).expect("one cannot tell alone");
    let (mut whole, mut passing) = (changes(&under(&recorded, words)), changes(&recorded));
    let differing = whole.differing() + 1;

    let suite = Changes::of_suite(&mut [&mut short, &mut whole, &mut passing]);
    assert_eq!((blamed(&suite), blamed(&short)), (vec![Paddle], vec![Paddle]));
    assert_eq!((suite.differing(), suite.contacts()), (differing, 2 * passing.contacts() + 1));
}

#[test]
fn a_fault_at_a_wall_is_named_as_one() {
    let report = under(&ai_match(tuned(""), 3, HOUR), "ball.wall_gain=1").verify().unwrap_err();
    assert!(report.to_string().contains("the cause: a wall"), "{report}");
    assert!(report.to_string().contains("All are walls, by at most"), "{report}");
}

#[test]
fn a_lost_return_is_never_only_a_change_of_path() {
    // The recording stops on a return near a paddle's end, before a miss can become a point.
    let whole = ai_match(tuned(""), 3, HOUR);
    let near_end = whole.contacts().find(|it| matches!(it.event, Event::Hit { offset: 60.., .. }));
    let tick = near_end.unwrap().state.tick;
    let cut = whole.cut("", tick - 1, tick).unwrap();
    let divergence = under(&cut, "paddle.height=20").verify().unwrap_err();
    assert!(!divergence.outcome_changed());
    assert!(divergence.consequence().starts_with("the rallies changed: recorded 1 return, now 0"));
    assert!(!divergence.to_string().contains("only the path"), "{divergence}");
}

#[test]
fn a_passing_replay_counts_what_it_holds() {
    let replay = sample();
    let changes = replay.check().unwrap();
    let events = |is: fn(&Event) -> bool| replay.events().filter(is).count();
    let checked = |kind| changes.count(kind).checked;
    assert_eq!(checked(Serve), events(|event| *event == Event::Serve));
    assert_eq!((checked(Return), checked(Point)), (replay.returns(), events(|it| it.is_point())));
    assert_eq!(
        checked(Wall) + checked(Flight) + checked(Serve),
        changes.contacts() - usize::from(!replay.end.in_rally())
    );
    assert!(checked(Wall) > 0 && checked(Flight) > 0 && changes.differing() == 0);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn in_any_match_only_the_step_to_an_altered_end_differs(script in script()) {
        let mut replay = record(&script);
        let passing = replay.check().unwrap();
        replay.end.score[0] += 1;
        let changes = replay.verify().unwrap_err().changes;
        prop_assert_eq!((changes.differing(), blamed(&changes)), (1, vec![Point]));
        prop_assert_eq!(changes.count(Serve), passing.count(Serve));
    }
}
