//! Any text is refused, or recovers as a replay that verifies and reads back.

#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/engine/support/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ponglab::replay::journal::recover(text).iter().for_each(exercise::assert_sound);
});
