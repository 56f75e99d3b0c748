//! A replay that today's rules do not give fails, and says how.

use ponglab::replay::{Divergence, ParamTimeline, Replay};
use ponglab::sim::{Event, Phase, Side, State};

use crate::support::recording::{ai_match, fresh_run, sample};
use crate::support::{HOUR, changed, tuned};

fn fields(divergence: &Divergence) -> Vec<&str> {
    divergence.differences.iter().map(|difference| difference.field).collect()
}

/// A match as it would be if it had been recorded before the physics changed by `words`.
fn from_older_rules(words: &str) -> (Replay, Replay) {
    let recorded = ai_match(tuned(""), 3, HOUR);
    let tuning = ParamTimeline::new(changed(recorded.tuning.initial(), words));
    (Replay { tuning, ..recorded.clone() }, recorded)
}

#[test]
fn the_least_change_to_any_field_of_any_checkpoint_fails_and_names_it() {
    type Alter = fn(&mut State);
    let alterations: [(&str, Alter); 9] = [
        ("ball_x", |state| state.ball.x += 1),
        ("ball_y", |state| state.ball.y += 1),
        ("ball_vx", |state| state.ball.vx += 1),
        ("ball_vy", |state| state.ball.vy += 1),
        ("left_y", |state| state.paddles[0] += 1),
        ("right_y", |state| state.paddles[1] += 1),
        ("left_score", |state| state.score[0] += 1),
        ("right_score", |state| state.score[1] += 1),
        ("phase", |state| state.phase = Phase::Rally { returns: 999 }),
    ];
    let original = sample();
    for index in 0..=original.checkpoints.len() {
        for (field, alter) in alterations {
            let mut replay = original.clone();
            let state = replay.checkpoints.get_mut(index).map_or(&mut replay.end, |c| &mut c.state);
            alter(state);
            let tick = state.tick;
            let divergence = Replay::from_ron(&replay.to_ron()).unwrap().verify().unwrap_err();
            assert_eq!((divergence.tick, fields(&divergence)), (tick, vec![field]));
            assert_ne!(divergence.differences[0].recorded, divergence.differences[0].now);
        }
    }
}

#[test]
fn an_altered_event_or_offset_is_named() {
    let mut replay = sample();
    let Event::Hit { side, offset } = replay.checkpoints[1].events[0] else { panic!("no return") };
    replay.checkpoints[1].events[0] = Event::Hit { side, offset: offset + 1 };
    assert_eq!(fields(&replay.verify().unwrap_err()), ["hit_offset"]);
    replay.checkpoints[1].events[0] = Event::Point(Side::Left);
    assert_eq!(fields(&replay.verify().unwrap_err()), ["event"]);
}

#[test]
fn a_replay_that_lacks_any_one_checkpoint_fails_at_its_tick() {
    let original = sample();
    for index in 0..original.checkpoints.len() {
        let mut replay = original.clone();
        let lost = replay.checkpoints.remove(index);
        let divergence = replay.verify().unwrap_err();
        assert_eq!(divergence.tick, lost.state.tick);
        assert_eq!(divergence.event, format!("{}, which was not recorded", lost.events[0].name()));
    }
}

#[test]
fn a_report_gives_the_time_the_event_each_field_and_whether_the_outcome_changed() {
    let words = "serve.angles=[0] serve.mirror=false left.error=0 right.error=0 right.aim=0";
    let recorded = ai_match(tuned(words), 1, 300);
    let tuning = ParamTimeline::new(changed(recorded.tuning.initial(), "ball.speedup=10"));
    assert_eq!(
        Replay { tuning, ..recorded }.verify().unwrap_err().to_string(),
        "diverges at tick 215 (0:01.79), at hit_right\n  \
         ball_x       recorded 753.6875, now 753.625\n  \
         ball_vx      recorded -472.5, now -495\n  \
         the cause: how the ball leaves the paddle\n  \
         step by step: 1 of 3 contacts differs. It is a return under Aim, by at most 22.5 px/s. \
         Serves, flights and paddles are unchanged.\n  \
         only the path changed: the outcome is still 0-0, unfinished"
    );
    let divergence = from_older_rules("paddle.height=30").0.verify().unwrap_err();
    assert!(divergence.outcome_changed());
    assert!(divergence.to_string().contains("the outcome changed: recorded "), "{divergence}");
}

#[test]
fn a_diverging_replay_still_shows_the_recorded_ball_and_score_at_every_tick() {
    let (replay, recorded) =
        from_older_rules("bounce.model=Mirror ball.speedup=20 paddle.width=60");
    assert!(replay.verify().is_err());
    for state in fresh_run(&recorded) {
        assert_eq!(*replay.seek(state.tick).state(), state);
    }
}

#[test]
fn a_rerun_changes_only_the_results_and_then_verifies() {
    let (replay, _) = from_older_rules("paddle.height=30");
    let blessed = replay.clone().rerun().unwrap();
    assert_eq!(blessed.verify(), Ok(()));
    assert_eq!(
        Replay { checkpoints: replay.checkpoints.clone(), end: replay.end, ..blessed },
        replay
    );
}
