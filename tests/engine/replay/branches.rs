//! Take-overs, what-ifs and clips.

use ponglab::params::{Change, Param};
use ponglab::replay::{Origin, Replay};
use ponglab::session::Session;
use ponglab::sim::{State, Tick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::arbitrary::{Step, cases, change, fitted, script, steps};
use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, fresh_run, play_steps, record, recording, sample};
use crate::support::{HOUR, PEOPLE, STILL, changed, play, tuned};
use crate::typed::Typed;

#[derive(Clone, Debug)]
enum Branch {
    TakeOver(Vec<Step>),
    WhatIf(Vec<Change>),
    ClipTo(Index),
}

fn branch() -> impl Strategy<Value = Branch> {
    prop_oneof![
        steps(6).prop_map(Branch::TakeOver),
        vec(change(), 1..12).prop_map(Branch::WhatIf),
        any::<Index>().prop_map(Branch::ClipTo),
    ]
}

fn tick_in(replay: &Replay, index: Index) -> Tick {
    index.index(replay.ticks() as usize + 1) as Tick
}

/// Makes a branch of `parent` at `tick`, and checks what it must share with it.
fn make(parent: &Replay, tick: Tick, branch: Branch) -> Replay {
    let (before, shared) = (fresh_run(parent), ..=tick as usize);
    match branch {
        Branch::TakeOver(steps) => {
            let mut session = Session::take_over(parent, "parent", tick, PEOPLE).unwrap();
            play_steps(&mut session, &steps);
            let mut game = parent.seek(tick);
            for step in steps {
                if !game.state().is_over() {
                    game.retune(fitted(game.params(), &step.edit));
                    game.advance(step.inputs, step.ticks);
                }
            }
            assert_eq!(session.replay().unwrap().end, *game.state());
            assert_eq!(fresh_run(session.replay().unwrap())[shared], before[shared]);
            session.into_replay().unwrap()
        }
        Branch::WhatIf(changes) => {
            let child = parent.what_if("parent", tick, &changes).unwrap();
            assert_eq!(fresh_run(&child)[shared], before[shared]);
            assert!((0..child.ticks()).all(|at| child.inputs_at(at) == parent.inputs_at(at)));
            let wanted = parent.tuning.at(tick).with(&changes);
            if let Some(wanted) = wanted.ok().filter(|_| tick < parent.ticks()) {
                let kept =
                    |(param, _): &Change| child.tuning.latest().get(*param) == wanted.get(*param);
                assert!(changes.iter().all(kept));
            }
            child
        }
        Branch::ClipTo(index) => {
            let to = tick_in(parent, index).max(tick);
            let (child, (first, last)) =
                (parent.clip("parent", tick, to).unwrap(), parent.whole_rallies(tick, to));
            assert!(first <= tick && last >= to);
            let moved = fresh_run(&child).into_iter().map(|s| State { tick: s.tick + first, ..s });
            assert_eq!(moved.collect::<Vec<_>>(), before[first as usize..=last as usize]);
            child
        }
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_order_of_seeks_edits_and_branches_equals_a_fresh_run(
        script in script(),
        moves in vec((any::<Index>(), branch(), vec(any::<Index>(), 20)), 1..6),
    ) {
        let mut replay = record(&script);
        for (at, branch, seeks) in moves {
            replay = make(&replay, tick_in(&replay, at), branch);
            assert_sound(&replay);
            let states = fresh_run(&replay);
            for tick in seeks.into_iter().map(|index| tick_in(&replay, index)) {
                prop_assert_eq!(*replay.seek(tick).state(), states[tick as usize]);
            }
        }
    }
}

#[test]
fn a_branch_names_its_source_and_the_tick_at_which_it_parts() {
    let origin = |tick| Some(Origin { replay: "final.ron".to_owned(), tick });
    let replay = sample();
    assert_eq!(
        Session::take_over(&replay, "final.ron", 700, PEOPLE)
            .unwrap()
            .replay()
            .unwrap()
            .about
            .source,
        origin(700)
    );
    assert_eq!(replay.what_if("final.ron", 800, &[]).unwrap().about.source, origin(800));
    let (first, _) = replay.whole_rallies(3000, 3000);
    assert_eq!(replay.clip("final.ron", 3000, 3000).unwrap().about.source, origin(first));
}

#[test]
fn a_clip_of_one_moment_is_one_rally_from_point_to_point() {
    let replay = ai_match(tuned(""), 1, HOUR);
    let clip = replay.clip("", 9000, 9000).unwrap();
    assert_eq!(clip.end.total_score(), clip.start.unwrap().total_score() + 1);
    assert_eq!(clip.checkpoints.last().unwrap().state, clip.end);
}

#[test]
fn a_what_if_keeps_later_edits_unless_they_contradict_it_or_no_longer_fit() {
    let mut session = recording(tuned(""), 1);
    for words in ["", "ball.speed=600 ball.size=30", "paddle.height=500", "bounce.spin=9"] {
        session.retune(changed(session.game().params(), words));
        play(&mut session, STILL, 100);
    }
    let changes = [(Param::BallSpeed, 200.0.into()), (Param::CourtHeight, 300.0.into())];
    let branch = session.replay().unwrap().what_if("", 50, &changes).unwrap();
    let expected = tuned("ball.speed=200 court.height=300 ball.size=30 bounce.spin=9");
    assert_eq!(*branch.tuning.latest(), expected);
}

#[test]
fn a_what_if_that_names_a_parameter_twice_takes_the_last_value() {
    let changes = [200.0, 300.0].map(|speed| (Param::BallSpeed, speed.into()));
    let branch = sample().what_if("", 50, &changes).unwrap();
    assert_eq!(branch.tuning.latest().number(Param::BallSpeed), 300.0);
    assert_sound(&branch);
}

#[test]
fn a_what_if_that_ends_the_match_early_keeps_the_inputs_that_follow() {
    let replay = sample();
    let branch = replay.what_if("", 0, &[(Param::ScoreToWin, 1.0.into())]).unwrap();
    assert!(branch.end.is_over() && branch.ticks() < replay.ticks());
    assert_eq!(branch.inputs, replay.inputs);
    assert_sound(&branch);
}
