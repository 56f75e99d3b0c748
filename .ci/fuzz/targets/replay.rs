//! Any text is refused, or is a replay that can be verified, sought and branched.

#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/engine/support/exercise.rs"]
mod exercise;

use ponglab::replay::Replay;

/// Longer matches would take the fuzzer's time and reach no other code.
const LONGEST: u32 = 20_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(replay) = Replay::from_ron(text) else { return };
    assert!(Replay::results_in(text).is_ok(), "it can be read but not blessed");
    let inputs = replay.inputs.iter().flat_map(|stream| stream.changes()).map(|(tick, _)| *tick);
    let edits = replay.tuning.edits().iter().map(|edit| edit.tick);
    if inputs.chain(edits).chain([replay.ticks()]).all(|tick| tick < LONGEST) {
        exercise::exercise_replay(&replay);
    }
});
