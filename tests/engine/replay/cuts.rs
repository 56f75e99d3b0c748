//! A cut runs from checkpoint to checkpoint, and holds what was recorded there.

use ponglab::replay::{ParamTimeline, Replay};
use ponglab::sim::State;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::arbitrary::{cases, script};
use crate::support::exercise::assert_sound;
use crate::support::recording::{ai_match, fresh_run, record, sample};
use crate::support::{HOUR, tuned};

#[test]
fn a_cut_widens_to_the_checkpoints_on_either_side_and_no_further() {
    let replay = sample();
    let tick = |index: usize| replay.checkpoints[index].state.tick;
    let span = |from, to| {
        let cut = replay.cut("whole", from, to)?;
        let start = cut.about.source.as_ref().unwrap().tick;
        Some((start, start + cut.ticks()))
    };
    assert_eq!(span(tick(2), tick(4)), Some((tick(2), tick(4))));
    assert_eq!(span(tick(2) - 1, tick(4) + 1), Some((tick(1), tick(5))));
    assert_eq!(span(1, u32::MAX), Some((0, replay.ticks())));
    assert_eq!(span(tick(2), tick(2)), None);
}

#[test]
fn a_cut_of_a_replay_that_diverges_still_diverges() {
    let recorded = ai_match(tuned(""), 3, HOUR);
    let tuning = ParamTimeline::new(tuned("bounce.max_angle=51"));
    let cut = Replay { tuning, ..recorded.clone() }.cut("", 1000, 3000).unwrap();
    assert_eq!(cut.checkpoints, recorded.cut("", 1000, 3000).unwrap().checkpoints);
    assert!(cut.verify().is_err());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_cut_verifies_and_plays_as_that_part_of_the_whole(script in script(), ends in any::<[Index; 2]>()) {
        let replay = record(&script);
        let from = ends[0].index(replay.ticks() as usize);
        let to = from + 1 + ends[1].index(replay.ticks() as usize - from);
        let cut = replay.cut("whole", from as u32, to as u32).unwrap();
        assert_sound(&cut);
        let (start, whole) = (cut.about.source.as_ref().unwrap().tick, fresh_run(&replay));
        for state in fresh_run(&cut) {
            let tick = state.tick + start;
            prop_assert_eq!(State { tick, ..state }, whole[tick as usize]);
        }
    }
}
