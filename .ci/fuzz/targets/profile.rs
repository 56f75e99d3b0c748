//! Any text is refused, or is a profile that can be played and saved.

#![no_main]

#[allow(dead_code)]
#[path = "../../../tests/engine/support/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(named) = ponglab::params::NamedProfile::from_ron(text) {
        exercise::exercise_profile(&named);
    }
});
