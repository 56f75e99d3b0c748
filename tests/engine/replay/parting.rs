//! Where two replays part.

use ponglab::params::Param;
use ponglab::replay::{FirstMismatch, Replay};
use ponglab::sim::{Input, Tick};

use crate::support::recording::{fresh_run, recording, sample};
use crate::support::{STILL, play, tuned};

fn names(first: Option<&FirstMismatch>) -> Option<(Tick, Vec<&str>)> {
    first.map(|first| (first.tick, first.mismatches.iter().map(|it| it.name).collect()))
}

/// Ten seconds, in which the left player presses Up from `tick`.
fn pressing_up_at(tick: Tick, seed: u64) -> Replay {
    let mut session = recording(tuned(""), seed);
    play(&mut session, STILL, tick);
    play(&mut session, [Input::Up, Input::Stay], 1200 - tick);
    session.into_replay().unwrap()
}

#[test]
fn the_header_does_not_count() {
    let mut renamed = sample();
    renamed.about.name = "Another".to_owned();
    assert_eq!(sample().parting(&renamed), None);
}

#[test]
fn an_edit_parts_the_parameters_at_its_tick_and_the_results_at_the_next_checkpoint() {
    let a = sample();
    let b = a.what_if("a", 700, &[(Param::BallSpeed, 800.0.into())]).unwrap();
    let parting = a.parting(&b).unwrap();
    assert_eq!(parting.tick, 700);
    assert_eq!(parting.to_string(), "the parameters differ: ball.speed is 900 against 800");
    assert_eq!(parting.inputs, None);
    let next = |replay: &Replay| replay.checkpoints[replay.checkpoints_to(700).len()].state.tick;
    assert_eq!(parting.results.unwrap().tick, next(&a).min(next(&b)));
    assert_eq!(fresh_run(&a)[..=700], fresh_run(&b)[..=700]);
    assert_eq!(b.parting(&a).unwrap().tick, 700);
}

#[test]
fn inputs_and_seeds_part_where_they_first_differ() {
    let parting = pressing_up_at(310, 1).parting(&pressing_up_at(300, 1)).unwrap();
    assert_eq!(parting.to_string(), "the inputs differ: left is Stay against Up");
    assert_eq!((parting.tick, parting.parameters), (300, None));
    let parting = pressing_up_at(300, 1).parting(&pressing_up_at(300, 2)).unwrap();
    assert_eq!(names(parting.parameters.as_ref()), Some((0, vec!["seed"])));
}

#[test]
fn a_shorter_copy_parts_at_its_end_and_in_its_length_alone() {
    let parting = sample().parting(&sample().up_to("a", 1000).unwrap()).unwrap();
    assert_eq!(names(parting.results.as_ref()), Some((1000, vec!["ticks"])));
    assert_eq!((parting.parameters, parting.inputs), (None, None));
}

#[test]
fn any_altered_result_parts_there() {
    let a = sample();
    for index in 0..=a.checkpoints.len() {
        let mut b = a.clone();
        let state = b.checkpoints.get_mut(index).map_or(&mut b.end, |it| &mut it.state);
        state.ball.y += 1;
        let tick = state.tick;
        assert_eq!(names(a.parting(&b).unwrap().results.as_ref()), Some((tick, vec!["ball_y"])));
    }
}
