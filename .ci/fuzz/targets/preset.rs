//! Any text is refused, or is a preset that can be played and saved.

#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/engine/support/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ponglab::params::Preset::from_ron(text).iter().for_each(exercise::exercise_preset);
});
